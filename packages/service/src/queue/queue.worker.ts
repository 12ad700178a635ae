import type { Options } from "@crestline/summarize";
import { becomeWorker } from "../pool.ts";
import { JOBS, type JobKind } from "./jobs.ts";

becomeWorker();

/** From the bytes of a job's input to those of its result. */
export async function run(task: {
  kind: JobKind;
  bytes: Uint8Array;
  options: Options;
}): Promise<Uint8Array> {
  const input = new TextDecoder().decode(task.bytes);
  const result = await JOBS[task.kind].run(input, { ...task.options, threads: 1 });
  return new TextEncoder().encode(JSON.stringify(result));
}
