import { count } from "../../page/wording.ts";
import type { Extraction } from "../../report.ts";
import { element, isolated } from "../element.ts";
import { type Client, Unavailable } from "./client.ts";
import type { NamedFile } from "./dropped-files.ts";

const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;

interface Entry extends NamedFile {
  reading?: Promise<Extraction>;
}

/** The user's files. The server reads each once, and keeps nothing. */
export class Shelf {
  private entries: Entry[] = [];
  private readonly heading = element("summary");
  private readonly list = element("ul", "files");
  private readonly problems = element("ul", "notes");
  readonly view = element(
    "div",
    { hidden: true },
    element("details", {}, this.heading, this.list),
    this.problems,
  );

  constructor(
    private readonly client: Client,
    private readonly onChange: () => void,
  ) {}

  /** Whether some file, or a part of one, could not be read. */
  get isPartial(): boolean {
    return this.problems.hasChildNodes();
  }

  /** A file takes the place of an earlier one of its name. The order is the command line's. */
  add(files: readonly NamedFile[]): void {
    const byName = new Map(this.entries.map((entry) => [entry.name, entry]));
    for (const file of files) byName.set(file.name, file);
    this.hold([...byName.values()].sort((a, b) => inNaturalOrder(a.name, b.name)));
  }

  /** Every file's documents. It has the server read those that are new. */
  async documents(signal: AbortSignal, onFile: (name: string) => void): Promise<object[]> {
    const all: Extraction[] = [];
    for (const entry of this.entries) {
      if (!entry.reading) onFile(entry.name);
      entry.reading ??= this.read(entry);
      all.push(await entry.reading);
      signal.throwIfAborted();
    }
    const problems = all.flatMap(({ problems }) => problems);
    this.problems.replaceChildren(...problems.map((problem) => element("li", {}, problem)));
    const skipped = all.filter(({ documents, problems }) => !documents.length && !problems.length);
    this.heading.textContent = count(all.length, "file");
    if (skipped.length > 0)
      this.heading.append(`; skipped ${skipped.length} that held no document`);
    return all.flatMap(({ documents }) => documents);
  }

  private async read(entry: Entry): Promise<Extraction> {
    const { name, file, inFolder } = entry;
    return this.client.extract({ name, file, inFolder }).catch((error: Error) => {
      if (!(error instanceof Unavailable))
        return { documents: [], problems: [`Cannot read ${name}: ${error.message}`] };
      entry.reading = undefined;
      throw error;
    });
  }

  private hold(entries: Entry[]): void {
    this.entries = entries;
    this.view.hidden = entries.length === 0;
    this.heading.textContent = count(entries.length, "file");
    this.list.replaceChildren(...entries.map((entry) => this.itemFor(entry)));
    this.onChange();
  }

  private itemFor(entry: Entry): HTMLElement {
    const onclick = (): void => {
      this.hold(this.entries.filter((other) => other !== entry));
      this.heading.focus();
    };
    const remove = element(
      "button",
      { type: "button", className: "plain", ariaLabel: `Remove ${entry.name}`, onclick },
      "Remove",
    );
    return element("li", {}, isolated(entry.name), remove);
  }
}
