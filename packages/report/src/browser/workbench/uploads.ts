import { reasonToSkip } from "@crestline/ingest/passed-over";
import { count } from "../../page/wording.ts";
import type { Extraction } from "../../report.ts";
import { action, type Child, element, isolated, placeOf } from "../element.ts";
import { type Client, megabytes } from "./client.ts";
import { offer, sameLabel } from "./conditions.ts";
import type { NamedFile } from "./dropped-files.ts";
import { type Reading, Upload } from "./upload.ts";

const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;
const byName = (a: Upload, b: Upload): number => inNaturalOrder(a.name, b.name);
const topOf = ({ name }: Upload): string => name.split("/")[0];
const note = (...content: Child[]): HTMLElement => element("li", {}, ...content);

async function areEqual(a: File, b: File): Promise<boolean> {
  if (a.size !== b.size) return false;
  const bytesOf = async (file: File): Promise<Uint8Array> =>
    new Uint8Array(await file.arrayBuffer());
  // A file that has changed on disk since it was added can no longer be opened.
  return Promise.all([bytesOf(a), bytesOf(b)]).then(
    ([own, other]) => own.every((byte, place) => byte === other[place]),
    () => false,
  );
}

/** The user's files, and what is to be said about them. */
export class Uploads {
  /** Whether some file, or a part of one, is left out. */
  isPartial = false;
  /** In the order in which they came. */
  private readonly uploads = new Map<string, Upload>();
  private readonly heading = element("summary");
  private readonly list = element("ul", "files");
  private readonly notes = element("ul", "notes");
  readonly view = element(
    "div",
    { hidden: true },
    element("details", {}, this.heading, this.list),
    this.notes,
  );

  constructor(
    private readonly client: Client,
    private readonly onChange: () => void,
  ) {}

  async add(files: readonly NamedFile[]): Promise<void> {
    for (const file of files) await this.addOne(file);
    // What was dropped together is like a folder: it may hold a saved page beside its parts.
    const tops = new Set(Array.from(this.uploads.values(), topOf));
    for (const upload of this.uploads.values())
      if (reasonToSkip(topOf(upload), tops)) this.uploads.delete(upload.name);
    this.update();
  }

  /** The documents of as many files as one request holds, in the command line's order. */
  async documents(
    signal: AbortSignal,
    onFile: (name: string) => void,
  ): Promise<Extraction["documents"]> {
    const readings = new Map<Upload, Reading>();
    for (const upload of this.uploads.values()) {
      if (!upload.isRead) onFile(upload.name);
      readings.set(upload, await upload.read(this.client));
      signal.throwIfAborted();
    }
    const all = [...readings].sort(([a], [b]) => byName(a, b));
    const excess = this.excessOf(readings);
    const skipped = all.filter(([, own]) => own.documents.length + own.problems.length === 0);
    if (skipped.length > 0)
      this.heading.textContent = `${count(all.length, "file")}; skipped ${skipped.length} that held no document`;
    this.notes.replaceChildren(
      ...all.flatMap(([upload, reading]) => this.notesOn(upload, reading)),
      ...excess.values(),
    );
    this.isPartial = excess.size > 0 || all.some(([, { isPartial }]) => isPartial);
    return all.flatMap(([upload, { documents }]) => (excess.has(upload) ? [] : documents));
  }

  /** Another file of the same name gets a number. The same file again would only agree with itself. */
  private async addOne(source: NamedFile): Promise<void> {
    let { name } = source;
    for (let copy = 2; ; copy++) {
      const other = this.uploads.get(name);
      if (!other) break;
      if (await areEqual(other.source.file, source.file)) return;
      name = source.name.replace(/(\.\w+(\.gz)?)?$/, ` (${copy})$&`);
    }
    this.uploads.set(name, new Upload({ ...source, name }));
  }

  /** A note on each file that does not fit beside those that came before it. */
  private excessOf(readings: ReadonlyMap<Upload, Reading>): Map<Upload, HTMLElement> {
    const { maxTextBytes } = this.client;
    const excess = new Map<Upload, HTMLElement>();
    let used = 0;
    for (const [upload, { bytes }] of readings) {
      if (used + bytes <= maxTextBytes) used += bytes;
      else {
        const text = `${upload.name} is left out. It holds ${megabytes(bytes)} of text, and the files before it ${megabytes(used)}, but the limit is ${megabytes(maxTextBytes)} in all. Remove it, or others.`;
        excess.set(upload, note(text, this.removeButton(upload)));
      }
    }
    return excess;
  }

  private notesOn(upload: Upload, { problems, textFields }: Reading): HTMLElement[] {
    const notes = problems.map((problem) => note(problem));
    if (upload.textFields.length === 0) return notes;
    const menu = element("select");
    offer(menu, [["", "Choose a column"], ...upload.textFields.map(sameLabel)]);
    menu.value = upload.textField ?? "";
    menu.onchange = () => {
      upload.choose(menu.value || undefined);
      this.onChange();
    };
    const question = ["Which column of ", isolated(upload.name), " holds the text?"];
    return [note(element("label", {}, ...question, menu)), ...(textFields ? [] : notes)];
  }

  private removeButton(upload: Upload): HTMLElement {
    const button = action("Remove", ({ detail: clicks }) => {
      // By the second click of a double one, the next file's button has moved under the pointer.
      if (clicks > 1) return;
      this.uploads.delete(upload.name);
      this.update();
      this.heading.focus();
    });
    button.ariaLabel = `Remove ${upload.name}`;
    return button;
  }

  private update(): void {
    const items = [...this.uploads.values()]
      .sort(byName)
      .map((upload) =>
        element("li", {}, placeOf({ place: upload.name }), this.removeButton(upload)),
      );
    this.view.hidden = items.length === 0;
    this.heading.textContent = count(items.length, "file");
    this.list.replaceChildren(...items);
    this.onChange();
  }
}
