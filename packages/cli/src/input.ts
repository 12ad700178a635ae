import { CrestlineError } from "@crestline/foundation";
import { INPUT_FORMATS, readDocuments, type SourceDocument } from "@crestline/ingest";
import type { Command } from "commander";
import { ExitStatus } from "./exit-status.ts";
import { flagFor } from "./flags.ts";
import { refuseEmptyOutput } from "./output.ts";
import { plural, tell } from "./terminal/messages.ts";
import { showProgress } from "./terminal/progress.ts";

/** A file of a million bad records should not scroll every other message away. */
const MAX_PROBLEMS_OF_A_FILE = 10;

interface InputFlags {
  textField?: string;
  inputFormat?: string;
  where?: string[];
  encoding?: string;
  threads?: number;
}

/** Declares the paths argument, and the flags that say how to read them. */
export function addInputFlags(command: Command): void {
  const group = "Input";
  command
    .argument("[paths...]", "files, folders, or - for standard input")
    .addOption(
      flagFor("textField", {
        group,
        schema: { type: "string" },
        help: "The column or field that holds a record's text.",
      }),
    )
    .addOption(
      flagFor("inputFormat", {
        group,
        schema: { type: "string", enum: INPUT_FORMATS },
        help: "Read every file as this format, whatever its name.",
      }),
    )
    .addOption(
      flagFor("where", {
        group,
        schema: { type: "array", items: { type: "string" } },
        help: "Keep the records that match, such as 'rating<=2'. Use = != < <= > >=, or ~ for contains.",
      }),
    );
  addEncodingFlag(command);
}

export function addEncodingFlag(command: Command): void {
  const help = "The encoding of text files, such as windows-1250. Default: detected.";
  command.addOption(flagFor("encoding", { group: "Input", schema: { type: "string" }, help }));
}

/** What a command with these flags will read. */
export function inputPaths(command: Command): string[] {
  const implied = command.args.length === 0 && !process.stdin.isTTY ? ["-"] : [];
  return [...command.args, ...implied, ...(command.opts().known ?? [])];
}

/** One run's reading. It names each file that fails, and lets the others go on. */
export class Input {
  /** Every file opened, none of which an output may replace. */
  readonly files = new Set<string>();
  /** The documents that `main` has given so far. */
  readonly documents: SourceDocument[] = [];
  /** How many each file had. */
  private readonly problems = new Map<string, number>();
  private readonly skipped: string[] = [];

  constructor(private readonly command: Command) {}

  /** The documents that the paths argument names, or else those piped in. */
  async *main(): AsyncIterable<SourceDocument> {
    for await (const document of this.stream()) {
      this.documents.push(document);
      yield document;
    }
  }

  /** The same without keeping them, for a command that cites nothing. */
  async *stream(): AsyncIterable<SourceDocument> {
    const { command } = this;
    if (command.args.length === 0 && process.stdin.isTTY) command.help({ error: true });
    let [isEmpty, hasText] = [true, false];
    const { where } = command.opts<InputFlags>();
    const paths = command.args.length > 0 ? command.args : ["-"];
    for await (const document of this.read(paths, "reading", where)) {
      isEmpty = false;
      hasText ||= /\S/.test(document.text);
      yield document;
    }
    for (const [path, count] of this.problems) {
      if (count > MAX_PROBLEMS_OF_A_FILE)
        tell(`In all, ${count} records of ${path} could not be read.`);
    }
    if (this.skipped.length > 0) {
      const examples = this.skipped.slice(0, 3).join(", ") + (this.skipped.length > 3 ? ", …" : "");
      tell(`Skipped ${plural(this.skipped.length, "file")} that held no document: ${examples}`);
    }
    if (where && isEmpty && this.problems.size === 0) tell(`No record has ${where.join(" and ")}.`);
    if (this.problems.size > 0 && isEmpty) {
      throw new CrestlineError(
        "unreadable-input",
        "No input could be read.",
        "See the causes above.",
      );
    }
    if (!hasText) refuseEmptyOutput(command);
  }

  private read(
    paths: readonly string[],
    stage: string,
    where?: string[],
  ): AsyncIterable<SourceDocument> {
    const { textField, inputFormat, encoding, threads } = this.command.opts<InputFlags>();
    return readDocuments([...paths], {
      textField,
      inputFormat,
      where,
      encoding,
      threads,
      onFile: (path, { done, total }) => {
        this.files.add(path);
        if (done > 0 && total < Infinity) showProgress({ stage, done, total });
      },
      onSkip: ({ path }) => this.skipped.push(path),
      onWarning: ({ message }) => tell(message),
      onProblem: ({ path, error }) => {
        const count = (this.problems.get(path) ?? 0) + 1;
        this.problems.set(path, count);
        if (count <= MAX_PROBLEMS_OF_A_FILE) tell(error.message);
      },
    });
  }

  /** The documents that `--known` names. */
  known(): AsyncIterable<SourceDocument> | undefined {
    const { known } = this.command.opts<{ known?: string[] }>();
    return known && this.read(known, "reading what is known");
  }

  get status(): ExitStatus {
    return this.problems.size > 0 ? ExitStatus.Partial : ExitStatus.Done;
  }
}
