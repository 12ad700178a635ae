import { closeSync, openSync } from "node:fs";
import { devNull } from "node:os";
import type { Options } from "@crestline/summarize";
import { summarizeLines } from "../batch/summarize-lines.ts";
import { answerRequest } from "../http/endpoints.ts";
import { runJob } from "../queue/jobs.ts";

// A terminal or a service manager signals every process, but the parent decides when these stop.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);
process.on("disconnect", () => process.exit());
// What V8 prints as it aborts would reach the parent's log. An open takes the lowest free number.
closeSync(2);
openSync(devNull, "w");

/** The pool has a worker for each core already, so each task keeps to one thread. */
function onOneThread<Input, Result>(work: (input: Input, options: Options) => Promise<Result>) {
  return ({ input, options }: { input: Input; options: Options }): Promise<Result> =>
    work(input, { ...options, threads: 1 });
}

export const lines = onOneThread(summarizeLines);
export const job = onOneThread(runJob);
export const request = onOneThread(answerRequest);
