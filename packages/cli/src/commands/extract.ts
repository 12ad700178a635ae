import { jsonLine, printable, printableLine } from "@crestline/foundation/escape";
import { type Command, Option } from "commander";
import type { ExitStatus } from "../exit-status.ts";
import { addLibraryFlags } from "../flags.ts";
import { addInputFlags, Input } from "../input.ts";
import { addOutputFlag, writeOutput } from "../output.ts";

export { inputPaths } from "../input.ts";

export function declare(command: Command): void {
  addInputFlags(command);
  addLibraryFlags(command, { only: ["threads"] });
  command.addOption(
    new Option("--json", "One document a line, with its exact text.").helpGroup("Output:"),
  );
  addOutputFlag(command);
}

/** A write costs more than reading a short record, so this many characters go out together. */
const PIECE_SIZE = 2 ** 16;

async function* render(input: Input, isJson: boolean): AsyncIterable<string> {
  let piece = "";
  for await (const { source: _, ...document } of input.stream()) {
    piece += isJson
      ? jsonLine(document)
      : `==> ${printableLine(document.id)} <==\n${printable(document.text)}\n`;
    if (piece.length < PIECE_SIZE) continue;
    yield piece;
    piece = "";
  }
  yield piece;
}

export async function run(command: Command): Promise<ExitStatus> {
  const input = new Input(command);
  await writeOutput(command, render(input, command.opts().json === true), input.files);
  return input.status;
}
