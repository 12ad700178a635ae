import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { CrestlineError } from "@crestline/foundation";
import { mayBeDocument, walk } from "@crestline/ingest/internal";
import picomatch from "picomatch";

function holds(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Whether the way from the folder to the path passes nothing hidden, such as `.env` or `.git`. */
function shows(folder: string, path: string): boolean {
  return holds(folder, path) && !/(^|[\\/])\./.test(relative(folder, path));
}

function refuseHidden(path: string): CrestlineError {
  const remedy = "To read it, start the server with that path as well.";
  return new CrestlineError("forbidden", `${path} is hidden, or leads to what is.`, remedy);
}

function realFolder(name: string): string {
  if (existsSync(name)) return realpathSync.native(name);
  const remedy = "Name the folders whose files may be read.";
  throw new CrestlineError("invalid-option", `There is no file or folder ${name}.`, remedy);
}

/** The folders that the operator named. Nothing outside them is read. */
export class Folders {
  /** As they were named, made absolute. */
  readonly names: readonly string[];
  private readonly real: readonly string[];

  constructor(names: readonly string[]) {
    this.real = names.map(realFolder);
    this.names = names.map((name) => resolve(name));
  }

  /** What a call's path or glob names, as absolute paths that may be opened. */
  expand(requested: string): string[] {
    const { base, glob } = picomatch.scan(requested);
    const candidates = this.candidates(requested);
    const existing = candidates.find(existsSync);
    if (existing !== undefined || glob === "") return [this.admit(existing ?? candidates[0])];
    // It picks among what a walk finds, so it reaches nothing that naming its folder would not.
    const matches = picomatch([glob, `${glob}/**`]);
    for (const folder of this.candidates(base).map((path) => this.admit(path))) {
      const files = [...walk([folder], (path) => this.refusalOf(path))]
        .filter((entry) => "size" in entry && mayBeDocument(entry.path))
        .map(({ path }) => path)
        .filter((path) => matches(relative(folder, path).replaceAll(sep, "/")));
      if (files.length > 0) return files;
    }
    const problem = `No document matches ${requested}.`;
    throw new CrestlineError("unreadable-input", problem, "Check the pattern.");
  }

  private admit(path: string): string {
    this.assertInside(path);
    const stats = existsSync(path) ? statSync(path) : undefined;
    if (stats === undefined || stats.isFile() || stats.isDirectory()) return path;
    // A pipe or a device may never end.
    const problem = `${path} is not a regular file.`;
    throw new CrestlineError("forbidden", problem, "Name a file or a folder.");
  }

  /** Checks each step from the top down, so that a refusal names the link and nothing behind it. */
  assertInside(path: string): void {
    if (this.names.includes(path) || !this.spells(path)) return;
    if (dirname(path) !== path) this.assertInside(dirname(path));
    const refusal = this.refusalOf(path);
    if (refusal) throw refusal;
  }

  /** The error for a path that is hidden or leads outside, though its folder may be read. */
  refusalOf(path: string): CrestlineError | undefined {
    if (![...this.names, ...this.real].some((folder) => shows(folder, path)))
      return refuseHidden(path);
    if (!existsSync(path)) return undefined;
    const target = realpathSync.native(path);
    if (this.real.some((folder) => shows(folder, target))) return undefined;
    if (this.real.some((folder) => holds(folder, target))) return refuseHidden(path);
    return new CrestlineError(
      "forbidden",
      `${path} is a link that leads outside the folders that may be read.`,
      "To read it, start the server with its target as well.",
    );
  }

  /** Whether the path, as it is written, lies in one of the folders. */
  private spells(path: string): boolean {
    return [...this.names, ...this.real].some((folder) => holds(folder, path));
  }

  /** A relative path may start at each folder, or else at the working directory. */
  private candidates(path: string): string[] {
    const candidates = [...this.names, "."]
      .map((base) => resolve(base, path))
      .filter((candidate) => this.spells(candidate));
    if (candidates.length > 0) return candidates;
    throw new CrestlineError(
      "forbidden",
      `${path} is outside the folders that may be read.`,
      this.names.length > 0
        ? `Name a path under ${this.names.join(" or ")}.`
        : "This server was started with none, so pass the text as documents.",
    );
  }
}
