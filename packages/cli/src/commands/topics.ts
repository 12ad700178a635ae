import type { Topic } from "@crestline/summarize";
import { planTopics, summarizeTopics, type TopicPlan } from "@crestline/summarize/adapters";
import { addQueueFlags, queueOptions } from "../queue-flags.ts";
import type { TopicsResult } from "../render/topics/briefing.ts";
import { renderTopicsCsv } from "../render/topics/csv.ts";
import { renderTopicsMarkdown } from "../render/topics/markdown.ts";
import { renderTopicsText } from "../render/topics/text.ts";
import { plural } from "../terminal/messages.ts";
import { operationCommand } from "./operation.ts";

const EXAMPLES = `
Examples:
  crestline topics reviews.csv --where 'rating<=2'
  crestline topics tickets.csv --count 12 -o topics.csv
  crestline topics articles/ --words 60 --top 10 -o briefing.md

The budget is for each topic.`;

function describeSplit({ corpus, outlines, unassigned }: TopicPlan): string {
  if (corpus.size === 0) return "The input holds no text, so there are no topics.";
  if (outlines.length === 0)
    return "No two documents share a topic. To summarize them together, leave out `topics`.";
  const left = unassigned.length > 0 ? `; ${unassigned.length} in no topic` : "";
  return `${plural(outlines.length, "topic")} in ${plural(corpus.documents.length, "document")}${left}.`;
}

/** Each warning once, however many topics have it. */
function warningsOf(topics: readonly Topic[]): string[] {
  const counts = new Map<string, number>();
  for (const { message } of topics.flatMap(({ summary }) => summary.warnings))
    counts.set(message, (counts.get(message) ?? 0) + 1);
  return Array.from(counts, ([message, count]) => `In ${plural(count, "topic")}: ${message}`);
}

export const { declare, inputPaths, run } = operationCommand<TopicsResult>("topics", {
  declare(command) {
    addQueueFlags(command);
    command.addHelpText("after", EXAMPLES);
  },
  async runner(command) {
    const queue = queueOptions(command);
    const summarize = queue
      ? await (await import("@crestline/service/queue")).queueSummarizer(queue)
      : summarizeTopics;
    return async (documents, options) => {
      const plan = await planTopics(documents, options);
      return { plan, topics: await summarize(plan) };
    };
  },
  result: ({ topics }) => topics,
  formats: {
    text: (result, cite, isCited) => [...renderTopicsText(result, cite, isCited)].join(""),
    markdown: (result, cite) => [...renderTopicsMarkdown(result, cite)].join(""),
    csv: ({ plan }) => [...renderTopicsCsv([{ plan }])].join(""),
  },
  groupedFormats: {
    csv: (groups, results) =>
      [
        ...renderTopicsCsv(
          results.map(({ plan }, place) => ({ plan, value: groups[place].group })),
        ),
      ].join(""),
  },
  cites: true,
  report: async () => (await import("@crestline/report")).topicReport,
  notes: ({ plan, topics }) => [...warningsOf(topics), describeSplit(plan)],
});
