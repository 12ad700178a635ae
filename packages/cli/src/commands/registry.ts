import { OPERATIONS, type OperationName } from "@crestline/summarize/adapters";
import type { CommandModule } from "./command.ts";
import { operationCommand } from "./operation.ts";

interface Entry {
  summary: string;
  load(): Promise<CommandModule>;
}

/** The operations that have formats of their own. Any other prints JSON. */
const PRESENTED: Partial<Record<OperationName, Entry["load"]>> = {
  summarize: () => import("./summarize.ts"),
  topics: () => import("./topics.ts"),
  rank: () => import("./rank.ts"),
};

const operations = (Object.keys(OPERATIONS) as OperationName[]).map((name): [string, Entry] => [
  name,
  {
    summary: OPERATIONS[name].description.replace(/\.$/, ""),
    load: PRESENTED[name] ?? (async () => operationCommand(name)),
  },
]);

/** Each loads only when it is run. */
export const COMMANDS: Readonly<Record<string, Entry>> = {
  ...Object.fromEntries(operations),
  extract: { summary: "Print the text that offsets refer to", load: () => import("./extract.ts") },
  batch: { summary: "Summarize many clusters, one a line", load: () => import("./batch.ts") },
  worker: { summary: "Take jobs from a queue", load: () => import("./worker.ts") },
  serve: { summary: "Answer requests over HTTP", load: () => import("./serve.ts") },
  mcp: { summary: "Offer tools to an agent over MCP", load: () => import("./mcp.ts") },
  eval: { summary: "Score methods against reference summaries", load: () => import("./eval.ts") },
  train: { summary: "Train a model on your own clusters", load: () => import("./train.ts") },
  bench: {
    summary: "Compare the native and JS paths on this machine",
    load: () => import("./bench.ts"),
  },
};
