import type { Options } from "@crestline/summarize";
import { becomeWorker } from "../pool.ts";
import type { Chunk } from "./chunks.ts";
import { type Results, summarizeLines } from "./summarize-lines.ts";

becomeWorker();

export const run = (task: { chunk: Chunk; options: Options }): Promise<Results> =>
  summarizeLines(task.chunk, { ...task.options, threads: 1 });
