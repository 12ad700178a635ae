import { once } from "node:events";
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { CrestlineError, shippedFile } from "@crestline/foundation";
import { replaceFile } from "@crestline/ingest";
import { OPTIONS } from "@crestline/summarize/adapters";
import { type Command, Option } from "commander";
import { clearProgress } from "./terminal/progress.ts";

const FORMAT_OF_EXTENSION: Readonly<Record<string, string>> = {
  ".md": "markdown",
  ".json": "json",
  ".csv": "csv",
  ".htm": "html",
  ".html": "html",
};

/** Plain text under such a name would not open. */
const UNWRITTEN = /^\.(docx?|odt|pdf|pptx|xlsx?|parquet)$/;

export function addOutputFlag(command: Command): void {
  command.addOption(
    new Option("-o, --output <file>", "Write here, and not to standard output.").helpGroup(
      "Output:",
    ),
  );
}

/** The path that `--output` names, unless that is standard output. */
export function outputPath(command: Command): string | undefined {
  const { output } = command.opts<{ output?: string }>();
  return output === "-" ? undefined : output;
}

/** The format that the flags ask for. The default stands in for one that only a name suggests. */
export function formatOf(command: Command, formats: readonly string[]): string {
  const { format, json } = command.opts<{ format?: string; json?: true }>();
  if (json && format && format !== "json")
    command.error(`error: option '--json' cannot be used with '--format ${format}'`);
  const extension = extname(outputPath(command) ?? "").toLowerCase();
  if (!format && !json && UNWRITTEN.test(extension))
    command.error(`error: cannot write ${extension} files. The formats are ${formats.join(", ")}.`);
  const suggested = FORMAT_OF_EXTENSION[extension];
  return format ?? (json ? "json" : formats.includes(suggested) ? suggested : formats[0]);
}

/** Whether a shell could have made `first` and then `rest` from one pattern. */
function isOneGlob(first: string, rest: readonly string[]): boolean {
  const [second] = rest;
  if (!(first < second || first.localeCompare(second) < 0)) return false;
  const folder = dirname(first);
  if (dirname(second) !== folder)
    return rest.length > 1 && rest.every((path) => basename(path) === basename(first));
  if (extname(second) === extname(first) && statSync(second).isFile()) return true;
  const named = new Set([first, ...rest].map((path) => basename(path)));
  return rest.length > 1 && readdirSync(folder).every((name) => name[0] === "." || named.has(name));
}

/** `crestline -o in/*.txt` makes the first source the output. `args` is the command line. */
export function refuseSourceAsOutput(command: Command, args: readonly string[]): void {
  const output = outputPath(command);
  if (output === undefined || !existsSync(output) || !statSync(output).isFile()) return;
  const after = args.slice(args.indexOf(output) + 1);
  const paths = new Set(command.args);
  const end = after.findIndex((word) => !paths.has(word) || !existsSync(word));
  const rest = end === -1 ? after : after.slice(0, end);
  if (!args.includes(output) || rest.length === 0 || !isOneGlob(output, rest)) return;
  throw new CrestlineError(
    "unwritable-output",
    `Cannot write ${output}: It looks like the first of the inputs, as when a pattern follows -o.`,
    "If it is the output, put -o after the inputs.",
  );
}

/** What no output may replace: the inputs, and the files of the models. It can be walked again. */
export function protectedFiles(command: Command, inputs: Iterable<string>): Iterable<string> {
  const folders = Object.entries(OPTIONS)
    .filter(([, { setBy, schema }]) => setBy === "operator" && schema.type === "string")
    .flatMap(([name]) => command.opts()[name] ?? []);
  return {
    *[Symbol.iterator]() {
      yield* inputs;
      for (const folder of [...folders, shippedFile("models")]) {
        if (!existsSync(folder) || !statSync(folder).isDirectory()) continue;
        for (const name of readdirSync(folder, { recursive: true })) yield join(folder, `${name}`);
      }
    },
  };
}

/** An input that gave nothing is most often a pipe or a path that went wrong. */
export function refuseEmptyOutput(command: Command): void {
  const output = outputPath(command);
  if (output === undefined) return;
  const problem = `No document was read, so ${output} is left as it was.`;
  throw new CrestlineError("unreadable-input", problem, "Check the input.");
}

/** Writes a result where `--output` says. The pieces must be safe to print already. */
export async function writeOutput(
  command: Command,
  pieces: Iterable<string> | AsyncIterable<string>,
  inputs: Iterable<string>,
): Promise<void> {
  const output = outputPath(command);
  if (output !== undefined) {
    const options = { inputs: protectedFiles(command, inputs) };
    return replaceFile(output, pieces, options).finally(clearProgress);
  }
  for await (const piece of typeof pieces === "string" ? [pieces] : pieces) {
    clearProgress();
    if (!process.stdout.write(piece)) await once(process.stdout, "drain");
  }
  clearProgress();
}
