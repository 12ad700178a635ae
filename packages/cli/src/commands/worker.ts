import { startQueueWorker } from "@crestline/service/queue";
import type { Command } from "commander";
import { ExitStatus } from "../exit-status.ts";
import { addOperatorFlags, libraryOptions } from "../flags.ts";
import { queueFlag } from "../queue-flags.ts";
import { stopSignal } from "../stop-signal.ts";
import { plural, tell, warnIfNotNative } from "../terminal/messages.ts";

const NOTES = `
Example:
  crestline worker --queue redis://127.0.0.1:6379

A job can use only the models named here, and only if they are copies of its submitter's.
CRESTLINE_REDIS_PASSWORD keeps a password off the command line.`;

export function declare(command: Command): void {
  command.addOption(queueFlag("The Redis to take jobs from").makeOptionMandatory());
  addOperatorFlags(command);
  command.addHelpText("after", NOTES);
}

export async function run(command: Command): Promise<ExitStatus> {
  const operator = libraryOptions(command);
  warnIfNotNative(operator);
  const worker = await startQueueWorker({
    address: command.opts().queue,
    operator,
    onNotice: tell,
  });
  const stopped = stopSignal();
  tell(`Taking jobs from ${worker.server}, on ${plural(worker.threads, "thread")}.`);
  await stopped;
  tell("Stopping after the jobs in hand.");
  await worker.stop();
  return ExitStatus.Done;
}
