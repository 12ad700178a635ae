import type { SourceDocument } from "@crestline/ingest";
import type { Topic } from "@crestline/summarize";
import { planTopics, summarizeTopics, type TopicPlan } from "@crestline/summarize/adapters";
import { flagFor } from "../flags.ts";
import { addQueueFlags, queueOptions } from "../queue-flags.ts";
import { renderTopics } from "../render/topics.ts";
import { plural } from "../terminal/messages.ts";
import { operationCommand } from "./operation.ts";

interface Outcome {
  plan: TopicPlan;
  topics: Topic[];
}

const EXAMPLES = `
Examples:
  crestline topics articles/ --words 60 --top 10
  crestline topics reviews.csv --sentences 3 --json

The budget is for each topic.`;

function describeSplit({ corpus, topics }: TopicPlan): string {
  if (corpus.size === 0) return "The input holds no text, so there are no topics.";
  if (topics.length === 0)
    return "No two documents share a topic. To summarize them together, leave out `topics`.";
  const count = corpus.documents.length;
  const strays = topics.reduce((rest, { documents }) => rest - documents.length, count);
  const left = strays > 0 ? `; ${strays} in no topic` : "";
  return `${plural(topics.length, "topic")} in ${plural(count, "document")}${left}.`;
}

/** Each warning once, however many topics have it. */
function warningsOf(topics: readonly Topic[]): string[] {
  const counts = new Map<string, number>();
  for (const { message } of topics.flatMap(({ summary }) => summary.warnings))
    counts.set(message, (counts.get(message) ?? 0) + 1);
  return Array.from(counts, ([message, count]) => `In ${plural(count, "topic")}: ${message}`);
}

let top: number | undefined;

export const { declare, inputPaths, run } = operationCommand<Outcome>("topics", {
  declare(command) {
    const help = "Only this many of the largest topics.";
    command.addOption(
      flagFor("top", { group: "Output", schema: { type: "integer", minimum: 1 }, help }),
    );
    addQueueFlags(command);
    command.addHelpText("after", EXAMPLES);
  },
  async runner(command) {
    top = command.opts().top;
    const queue = queueOptions(command);
    const summarize = queue
      ? await (await import("@crestline/service/queue")).queueSummarizer(queue)
      : summarizeTopics;
    return async (documents, options) => {
      const plan = await planTopics(documents, options);
      return { plan, topics: await summarize({ ...plan, topics: plan.topics.slice(0, top) }) };
    };
  },
  result: ({ topics }) => topics,
  formats: {
    text: ({ topics }, cite, isCited) => [...renderTopics(topics, cite, isCited)].join(""),
  },
  cites: true,
  async report(documents, options) {
    const sources: SourceDocument[] = [];
    for await (const document of documents) sources.push(document);
    const plan = await planTopics(sources, options);
    const { topics, report } = await (await import("@crestline/report")).topicReport(
      plan,
      sources,
      top,
    );
    return [{ plan, topics }, report];
  },
  notes: ({ plan, topics }) => [...warningsOf(topics), describeSplit(plan)],
});
