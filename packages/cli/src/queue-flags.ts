import { DEFAULT_QUEUE_SIZE } from "@crestline/service";
import type { SubmitterOptions } from "@crestline/service/queue";
import { type Command, Option } from "commander";
import { flagFor } from "./flags.ts";
import { tell } from "./terminal/messages.ts";

const group = "Queue";

/** It has no parser, since a parser's refusal would print the password. */
export function queueFlag(help: string): Option {
  return new Option("--queue <url>", `${help}, as redis://host:port.`).helpGroup(`${group}:`);
}

/** The flags of a command that can hand its work to workers. */
export function addQueueFlags(command: Command): void {
  command.addOption(queueFlag("Hand the work to each `crestline worker` of this Redis")).addOption(
    flagFor("queueSize", {
      group,
      schema: { type: "integer", minimum: 1, maximum: 10_000 },
      default: DEFAULT_QUEUE_SIZE,
      help: "The most jobs in the queue at once. Allow four for each thread of the workers.",
    }),
  );
}

/** Where to submit, if the flags name a queue. */
export function queueOptions(command: Command): SubmitterOptions | undefined {
  const { queue, queueSize } = command.opts<{ queue?: string; queueSize?: number }>();
  return queue === undefined ? undefined : { address: queue, size: queueSize, onNotice: tell };
}
