import { jsonLine, printableLine } from "@crestline/foundation/escape";
import { type RankedDocument, rankDocuments } from "@crestline/summarize";
import { unreadWarning } from "@crestline/summarize/adapters";
import type { Command } from "commander";
import type { ExitStatus } from "../exit-status.ts";
import { addLibraryFlags, libraryOptions } from "../flags.ts";
import { addFormatFlags, formatOf } from "../format-flags.ts";
import { addInputFlags, Input } from "../input.ts";
import { addOutputFlag, writeOutput } from "../output.ts";
import { tell } from "../terminal/messages.ts";
import { showProgress } from "../terminal/progress.ts";

export { inputPaths } from "../supervisor.ts";

export function declare(command: Command): void {
  addLibraryFlags(command, { only: ["ranker", "language", "threads"] });
  addInputFlags(command);
  addFormatFlags(command, ["text", "json"]);
  addOutputFlag(command);
}

/** A score and an id a line. Scores shrink as 1/n², so the decimals grow to keep them apart. */
function render(ranking: readonly RankedDocument[]): string {
  const decimals = 1 + 2 * String(ranking.length).length;
  return ranking
    .map(({ id, score }) => `${score.toFixed(decimals)}\t${printableLine(id)}\n`)
    .join("");
}

export async function run(command: Command): Promise<ExitStatus> {
  const input = new Input(command);
  const options = { ...libraryOptions(command), onProgress: showProgress };
  const format = formatOf(command);
  const ranking = await rankDocuments(input.stream(), options);
  const text = format === "json" ? jsonLine(ranking, 2) : render(ranking);
  await writeOutput(command, text, input.files);
  if (ranking.length === 0) tell("The input holds no documents.");
  const warning = unreadWarning(ranking.flatMap((document) => document.warning ?? []));
  if (warning) tell(warning.message);
  return input.status;
}
