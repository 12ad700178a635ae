import type { Options } from "@crestline/summarize";
import { type Chunk, chunkOf } from "../batch/chunks.ts";
import { summarizeLines } from "../batch/summarize-lines.ts";
import { summarizeTopicBatch, type TopicBatch } from "./topic-batches.ts";

/** What a job may ask for: how the submitter writes its input, and how a worker reads it. */
export const JOBS = {
  lines: {
    write: ({ first, lines }: Chunk) => [first, ...lines].join("\n"),
    run(input: string, options: Options) {
      const [first, ...lines] = input.split("\n");
      return summarizeLines(chunkOf(Number(first), lines), options);
    },
  },
  topics: {
    write: (batch: TopicBatch) => JSON.stringify(batch),
    run: (input: string, options: Options) => summarizeTopicBatch(JSON.parse(input), options),
  },
};

export type JobKind = keyof typeof JOBS;
export type JobInput<K extends JobKind> = Parameters<(typeof JOBS)[K]["write"]>[0];
export type JobResult<K extends JobKind> = Awaited<ReturnType<(typeof JOBS)[K]["run"]>>;
