import { jsonLine } from "@crestline/foundation/escape";
import { citerFor } from "@crestline/service/citations";
import type { Topic } from "@crestline/summarize";
import { planTopics, summarizeTopics, type TopicPlan } from "@crestline/summarize/adapters";
import type { Command } from "commander";
import type { ExitStatus } from "../exit-status.ts";
import { addLibraryFlags, flagFor, libraryOptions } from "../flags.ts";
import { addCiteFlag, addFormatFlags, type Format, formatOf } from "../format-flags.ts";
import { addInputFlags, Input } from "../input.ts";
import { addOutputFlag, writeOutput } from "../output.ts";
import { addQueueFlags, queueOptions } from "../queue-flags.ts";
import { renderTopics } from "../render/topics.ts";
import { plural, tell, tellIfNotNative, tellOfIdleFlags } from "../terminal/messages.ts";
import { showProgress } from "../terminal/progress.ts";

interface Flags {
  top?: number;
  format: Format;
  cite?: boolean;
}

const EXAMPLES = `
Examples:
  crestline topics articles/ --words 60 --top 10
  crestline topics reviews.csv --sentences 3 --json

The budget is for each topic.`;

export { inputPaths } from "../supervisor.ts";

export function declare(command: Command): void {
  addLibraryFlags(command);
  addInputFlags(command);
  command.addOption(
    flagFor("top", {
      group: "Output",
      schema: { type: "integer", minimum: 1 },
      help: "Only this many of the largest topics.",
    }),
  );
  addFormatFlags(command, ["text", "json", "html"]);
  addCiteFlag(command);
  addOutputFlag(command);
  addQueueFlags(command);
  command.addHelpText("after", EXAMPLES);
}

type Summarizer = (plan: TopicPlan) => Promise<Topic[]>;

/** A queue is tried before any input is read, so that a wrong address costs no time. */
async function summarizerFor(command: Command): Promise<Summarizer> {
  const queue = queueOptions(command);
  if (queue === undefined) return summarizeTopics;
  return (await import("@crestline/service/queue/topics")).queueSummarizer(queue);
}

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
function tellWarnings(topics: readonly Topic[]): void {
  const counts = new Map<string, number>();
  for (const { message } of topics.flatMap(({ summary }) => summary.warnings))
    counts.set(message, (counts.get(message) ?? 0) + 1);
  for (const [message, count] of counts) tell(`In ${plural(count, "topic")}: ${message}`);
}

async function resultFor(
  plan: TopicPlan,
  input: Input,
  summarize: Summarizer,
  { top, format, cite = false }: Flags,
): Promise<{ topics: Topic[]; output: Iterable<string> }> {
  if (format === "html") {
    const { reportPage, topicReport } = await import("@crestline/report");
    const { topics, report } = await topicReport(plan, input.documents, top);
    return { topics, output: reportPage(report, input.status !== 0) };
  }
  const topics = await summarize({ ...plan, topics: plan.topics.slice(0, top) });
  if (format === "json") return { topics, output: jsonLine(topics, 2) };
  return { topics, output: renderTopics(topics, citerFor(input.documents), cite) };
}

export async function run(command: Command): Promise<ExitStatus> {
  const input = new Input(command);
  const options = libraryOptions(command);
  tellOfIdleFlags(options);
  const flags = { ...command.opts(), format: formatOf(command) };
  tellIfNotNative(options);
  const summarize = await summarizerFor(command);
  const plan = await planTopics(input.main(), {
    ...options,
    known: input.known(),
    onProgress: showProgress,
  });
  const { topics, output } = await resultFor(plan, input, summarize, flags);
  await writeOutput(command, output, input.files);
  tellWarnings(topics);
  tell(describeSplit(plan));
  return input.status;
}
