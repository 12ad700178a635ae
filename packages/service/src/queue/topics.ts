import { inOrder, toDocument } from "@crestline/foundation";
import type { DocumentInput, Summary, Topic } from "@crestline/summarize";
import { type TopicPlan, topicOf } from "@crestline/summarize/adapters";
import { recipeOf } from "../fingerprints.ts";
import { loadQueuePackage, RedisServer } from "./redis.ts";
import { Submitter, type SubmitterOptions } from "./submitter.ts";
import { bare, batchesOf, type TopicBatch } from "./topic-batches.ts";

async function summarizeOnQueue(plan: TopicPlan, options: SubmitterOptions): Promise<Topic[]> {
  const { corpus, settings } = plan;
  const known = (settings.known as DocumentInput[] | undefined)?.map(toDocument).map(bare);
  const submitter = await Submitter.open(await recipeOf({ ...settings, known }), options);
  const submit = (batch: TopicBatch): Promise<Summary[]> => submitter.run("topics", batch);
  const topics: Topic[] = [];
  try {
    for await (const summaries of inOrder(batchesOf(plan), submit, submitter.window)) {
      for (const summary of summaries)
        topics.push(topicOf(corpus, plan.topics[topics.length], summary));
      settings.onProgress?.({ stage: "summaries", done: topics.length, total: plan.topics.length });
    }
  } finally {
    await submitter.close();
  }
  return topics;
}

/** Checks that the queue can be used, and gives a `summarizeTopics` that runs on its workers. */
export async function queueSummarizer(
  options: SubmitterOptions,
): Promise<(plan: TopicPlan) => Promise<Topic[]>> {
  const server = new RedisServer(options.address);
  loadQueuePackage("bullmq");
  (await server.connect()).disconnect();
  return (plan) => summarizeOnQueue(plan, options);
}
