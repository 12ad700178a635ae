import { withoutCommands } from "../../page/wording.ts";
import type { Extraction } from "../../report.ts";
import { type Client, Unavailable } from "./client.ts";
import { mediaKindOf, type NamedFile } from "./dropped-files.ts";

export interface Reading extends Extraction {
  /** What its documents add to a request. */
  bytes: number;
}

const unread = (problem: string): Reading => ({
  documents: [],
  problems: [problem],
  isPartial: true,
  bytes: 0,
});

/** One of the user's files. The server reads it once, and keeps nothing. */
export class Upload {
  /** The fields that could hold its text, if the user has to choose. */
  textFields: readonly string[] = [];
  textField: string | undefined;
  private reading: Promise<Reading> | undefined;

  constructor(readonly source: NamedFile) {}

  get name(): string {
    return this.source.name;
  }

  get isRead(): boolean {
    return this.reading !== undefined;
  }

  choose(textField?: string): void {
    this.textField = textField;
    this.reading = undefined;
  }

  /** Throws only if the server is away, and then the next call tries again. */
  read(client: Client): Promise<Reading> {
    this.reading ??= this.extract(client).catch((error: Error) => {
      if (!(error instanceof Unavailable))
        return unread(`Cannot read ${this.name}: ${error.message}`);
      this.reading = undefined;
      throw error;
    });
    return this.reading;
  }

  private async extract(client: Client): Promise<Reading> {
    const kind = mediaKindOf(this.source.file);
    if (kind) return unread(`${this.name}: ${kind} are not read.`);
    const extraction = await client.extract(this.source, this.textField);
    const { documents, problems, textFields } = extraction;
    if (textFields) this.textFields = textFields;
    const isEmpty = documents.every(({ text }) => text.trim() === "");
    if (isEmpty && problems.length === 0 && !this.source.inFolder)
      problems.push(`${this.name} holds no text.`);
    return {
      ...extraction,
      documents: isEmpty ? [] : documents,
      problems: problems.map(withoutCommands),
      bytes: isEmpty ? 0 : new Blob([JSON.stringify(documents)]).size,
    };
  }
}
