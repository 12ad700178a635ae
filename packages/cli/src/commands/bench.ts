import { collect } from "@crestline/foundation";
import { jsonLine } from "@crestline/foundation/escape";
import { instructionSets, resolveBackend } from "@crestline/kernels";
import type { Command } from "commander";
import { comparePaths } from "../bench/comparison.ts";
import { generateDocuments } from "../bench/generated-text.ts";
import { ExitStatus } from "../exit-status.ts";
import { addLibraryFlags, flagFor, libraryOptions } from "../flags.ts";
import { addInputFlags, Input } from "../input.ts";
import { writeOutput } from "../output.ts";
import { formatTable } from "../terminal/table.ts";

const GENERATED_SENTENCES = 20_000;

export const inputPaths = (command: Command): string[] => command.args;

export function declare(command: Command): void {
  addInputFlags(command);
  command.addOption(
    flagFor("generate", {
      group: "Input",
      schema: { type: "integer", minimum: 1, maximum: 2_000_000 },
      default: GENERATED_SENTENCES,
      help: "With no paths, the number of sentences to generate.",
    }),
  );
  addLibraryFlags(command, { only: ["method", "exact", "omega", "threads"] });
  command.option("--json", "Print the figures as JSON.");
}

export async function run(command: Command): Promise<ExitStatus> {
  resolveBackend("native");
  const { generate = GENERATED_SENTENCES, json } = command.opts<{
    generate?: number;
    json?: boolean;
  }>();
  const input = new Input(command);
  const documents =
    command.args.length > 0 ? await collect(input.stream()) : generateDocuments(generate);

  const { sentences, comparisons } = await comparePaths(documents, libraryOptions(command));
  const [instructionSet] = instructionSets();
  const table = formatTable([
    [`${sentences} sentences`, `native (${instructionSet})`, "JS", "speed-up", "results"],
    ...comparisons.map(({ name, nativeMs, jsMs, identical }) => [
      name,
      `${nativeMs.toFixed(2)} ms`,
      `${jsMs.toFixed(2)} ms`,
      `${(jsMs / nativeMs).toFixed(1)}x`,
      identical ? "same" : "DIFFERENT",
    ]),
  ]);
  await writeOutput(
    command,
    json ? jsonLine({ sentences, instructionSet, comparisons }, 2) : table,
    [],
  );
  return comparisons.every(({ identical }) => identical) ? input.status : ExitStatus.Failed;
}
