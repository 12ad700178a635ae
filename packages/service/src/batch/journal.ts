import {
  appendFileSync,
  closeSync,
  constants,
  createReadStream,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  rmSync,
} from "node:fs";
import { createInterface } from "node:readline";
import { CrestlineError, messageOf } from "@crestline/foundation";
import { BATCH_FORMAT, type Results } from "./summarize-lines.ts";

const SIGNATURE = '{"crestline":"unfinished batch"';
const { O_APPEND, O_CREAT, O_NOFOLLOW, O_RDWR } = constants;

/** The results of `count` lines of input, from line `first`, whose text has this digest. */
export interface Entry extends Results {
  first: number;
  count: number;
  digest: string;
}

function parseEntry(line: string): Entry | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/**
 * A file of finished work that only grows: a header that names the recipe, then an entry a line.
 * Wherever a run is killed, only its last line can be torn.
 *
 * There is no lock to go stale. A run that finds the file at another size than it left it shares it with
 * another, and stops.
 */
export class Journal {
  private readonly file: number;
  private readonly header: string;
  private size: number;

  constructor(
    readonly path: string,
    recipe: string,
  ) {
    this.header = `${SIGNATURE},"format":${BATCH_FORMAT},"recipe":"${recipe}"}\n`;
    this.file = this.attempt(() => openSync(path, O_RDWR | O_CREAT | O_APPEND | O_NOFOLLOW, 0o600));
    this.size = fstatSync(this.file).size;
    try {
      this.checkHeader();
    } catch (thrown) {
      closeSync(this.file);
      throw thrown;
    }
  }

  get hasEntries(): boolean {
    return this.size > this.header.length;
  }

  /** The whole entries, in order. Once they are read, whatever follows them is cut off. */
  async *entries(): AsyncIterable<Entry> {
    let end = this.header.length;
    if (this.size <= end) return this.cutAt(0);
    const input = createReadStream(this.path, { start: end, end: this.size - 1 });
    try {
      let next = 1;
      for await (const line of createInterface({ input })) {
        const entry = parseEntry(line);
        const length = Buffer.byteLength(line) + 1;
        if (entry?.first !== next || end + length > this.size) break;
        yield entry;
        next += entry.count;
        end += length;
      }
    } finally {
      input.destroy();
    }
    this.cutAt(end);
  }

  append(entry: Entry): void {
    this.checkForOtherWriter();
    const bytes = Buffer.from(`${this.size === 0 ? this.header : ""}${JSON.stringify(entry)}\n`);
    this.attempt(() => appendFileSync(this.file, bytes));
    this.size += bytes.length;
  }

  /** The error for finished work that belongs to another run. */
  conflict(difference: string): CrestlineError {
    return new CrestlineError(
      "unwritable-output",
      `${this.path} holds an unfinished run with ${difference}.`,
      "Repeat that run's command to finish it, or delete the file to start afresh.",
    );
  }

  /** The file stays if it holds work that is still needed. */
  close({ isNeeded }: { isNeeded: boolean }): void {
    const { size, nlink } = fstatSync(this.file);
    closeSync(this.file);
    if (nlink > 0 && (size === 0 || !isNeeded)) rmSync(this.path, { force: true });
  }

  private cutAt(size: number): void {
    this.checkForOtherWriter();
    ftruncateSync(this.file, size);
    this.size = size;
  }

  private checkHeader(): void {
    if (this.size === 0) return;
    const start = Buffer.alloc(Math.min(this.header.length, this.size));
    readSync(this.file, start, { position: 0 });
    if (this.header.startsWith(String(start))) return;
    if (String(start).startsWith(SIGNATURE))
      throw this.conflict("other options, other models or another version of Crestline");
    throw this.unwritable("It is not a file that Crestline wrote.", "Move it away.");
  }

  private checkForOtherWriter(): void {
    const { size, nlink } = fstatSync(this.file);
    if (size === this.size && nlink > 0) return;
    const cause = "Another run is writing the same output, or the file was changed.";
    throw this.unwritable(cause, "Let that run finish, or choose another output.");
  }

  private attempt<Result>(act: () => Result): Result {
    try {
      return act();
    } catch (thrown) {
      const cause = `${messageOf(thrown).split(",")[0]}.`;
      throw this.unwritable(cause, "Mend that, and run the command again.");
    }
  }

  private unwritable(cause: string, remedy: string): CrestlineError {
    const problem = `Cannot keep progress in ${this.path}: ${cause}`;
    return new CrestlineError("unwritable-output", problem, remedy);
  }
}
