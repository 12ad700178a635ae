import { basename } from "node:path";
import { type Cluster, DATA_SETS, type DataSetName } from "@crestline/eval";
import { jsonLine, printableLine } from "@crestline/foundation/escape";
import type { Card } from "@crestline/neural/model-folder";
import type { Declarations } from "@crestline/summarize/adapters";
import { TRAINERS, type TrainOptions, train } from "@crestline/train";
import type { Command } from "commander";
import { ClusterFiles } from "../cluster-files.ts";
import type { ExitStatus } from "../exit-status.ts";
import { addLibraryFlags, flagFor } from "../flags.ts";
import { stopSignal } from "../stop-signal.ts";
import { tell } from "../terminal/messages.ts";
import { clearProgress, showProgress } from "../terminal/progress.ts";

const text = { type: "string" } as const;

const INPUTS = {
  clusters: "JSON Lines of { documents, references }",
  questions: "JSON Lines of { documents, questions: [{ query, answers }] }",
  documents: "Files or folders",
};

/** The flags that every kind has. */
const FLAGS = {
  validation: {
    group: "Data",
    schema: { type: "documents" },
    help: "Clusters that decide when to stop. Default: a tenth of the others.",
  },
  dataset: {
    group: "Data",
    schema: { type: "string", enum: Object.keys(DATA_SETS) },
    help: "Read a publisher's own files.",
  },
  source: { group: "Card", schema: text, help: "Where the data is from. Default: its file names." },
  terms: { group: "Card", schema: text, help: "Who may use the model, and for what." },
  seed: {
    group: "Running",
    schema: { type: "integer", minimum: 0, maximum: 2 ** 31 - 1 },
    help: "Decides everything that is random. Default: 0.",
  },
  python: {
    group: "Running",
    schema: text,
    help: "An interpreter that has the packages. Default: CRESTLINE_PYTHON, or one set up for you.",
  },
  json: { group: "Running", schema: { type: "boolean" }, help: "Print the model's card." },
} as const satisfies Declarations;

interface Flags extends Omit<TrainOptions, "validation" | "source"> {
  validation?: string[];
  dataset?: DataSetName;
  source?: string;
  json?: boolean;
}

export const inputPaths = (command: Command): string[] => command.args;

export function declare(command: Command): void {
  for (const [kind, { summary, options, input = "clusters" }] of Object.entries(TRAINERS)) {
    const subcommand = command
      .command(kind)
      .description(summary)
      .argument(`<${input}...>`, `${INPUTS[input]}, or - for standard input`)
      .requiredOption("-o, --output <folder>", "The model folder to write.");
    for (const [name, declaration] of Object.entries({ ...options, ...FLAGS })) {
      subcommand.addOption(flagFor(name, declaration));
    }
    addLibraryFlags(subcommand, { only: ["threads"] });
  }
}

function describe({ kind, scores }: Card, output: string): string {
  const lines = Object.entries(scores).map(([name, score]) => `  ${name}: ${score}\n`);
  return `Wrote a ${kind} model to ${printableLine(output)}. On the validation clusters:\n${lines.join("")}`;
}

/** Lets an interrupt stop Python and remove its working files before the command ends. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  void stopSignal().then(() => controller.abort());
  return controller.signal;
}

export async function run(parent: Command): Promise<ExitStatus> {
  const command = parent.commands.find((kind) => kind.name() === parent.args[0]) ?? parent.help();
  const { validation, dataset, source, json, ...flags } = command.opts<Flags>();
  const input = new ClusterFiles(dataset);
  const read = (paths: string[]): AsyncIterable<Cluster> =>
    TRAINERS[command.name()].input === "documents" ? input.readDocuments(paths) : input.read(paths);
  const card = await train(command.name(), read(command.args), {
    ...flags,
    settings: command.opts(),
    validation: validation && read(validation),
    source: source ?? command.args.map((path) => basename(path)).join(", "),
    signal: interruption(),
    onProgress: showProgress,
    onMessage: tell,
  });
  clearProgress();
  process.stdout.write(json ? jsonLine(card, 2) : describe(card, flags.output));
  return input.status;
}
