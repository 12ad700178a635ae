import type { Element, Text } from "domhandler";
import { decode } from "../bytes/decode.ts";
import { ancestorOf, childrenOf, descendantsOf, elementAt } from "../markup/elements.ts";
import { parseMarkup } from "../markup/parse.ts";
import type { MarkupRow } from "../markup/tree-writer.ts";
import { writeTree } from "../markup/write-html.ts";
import { noText, OfficeWriter } from "../office/office-writer.ts";
import { Package, partOfType, type Relationship, titleIn } from "../office/package.ts";
import { isOn, type WordStyle, WordStyles } from "../office/word-styles.ts";
import { cannotRead, unreadable } from "../problems.ts";
import { TextBuilder } from "../prose/text-builder.ts";
import type { Input, Reading } from "../reading.ts";

/** Deleted and moved text, pronunciation guides, and properties. */
const LEFT_OUT = /^(del|moveFrom|rt|\w+Pr)$/;
/** The signs of the Symbol font that change what a figure means, by their codes. */
const SYMBOLS = new Map(
  Object.entries({
    "2D": "−",
    "3C": "<",
    "3E": ">",
    "61": "α",
    "62": "β",
    "44": "Δ",
    "6D": "μ",
    "57": "Ω",
    A3: "≤",
    B0: "°",
    B1: "±",
    B3: "≥",
    B4: "×",
    B9: "≠",
    BB: "≈",
    AE: "→",
  }),
);

function rowsOf(table: Element): MarkupRow[] {
  /** For each column, the last cell that opened a vertical merge. */
  const merges: MarkupRow["cells"] = [];
  const rows = descendantsOf(table, "tr").filter((row) => !elementAt(row, "trPr", "del"));
  return rows.map((row) => {
    const cells: MarkupRow["cells"] = [];
    let column = 0;
    for (const element of descendantsOf(row, "tc")) {
      const columns = Number(elementAt(element, "tcPr", "gridSpan")?.attribs.val) || 1;
      const merge = elementAt(element, "tcPr", "vMerge");
      const above = merge && merge.attribs.val !== "restart" && merges[column];
      if (above) above.rows = (above.rows ?? 1) + 1;
      else cells.push({ element, columns });
      if (!above && merge) merges[column] = cells[cells.length - 1];
      column += columns;
    }
    const repeats = elementAt(row, "trPr", "tblHeader");
    return { cells, isHeader: !!repeats && isOn(repeats) };
  });
}

class WordWriter extends OfficeWriter {
  /** The text of each document that this one embeds, by the id of its link. */
  readonly chunks = new Map<string, TextBuilder>();
  private readonly styles: WordStyles;
  private readonly notesById = new Map<string, Element>();
  private style: WordStyle = {};

  constructor(
    builder: TextBuilder,
    file: Package,
    links: Map<string, Relationship>,
    private readonly hasBackdrop: () => boolean,
  ) {
    super(builder);
    this.styles = new WordStyles(file.xml(partOfType(links, "styles") ?? "word/styles.xml"));
    for (const kind of ["footnote", "endnote"]) {
      for (const note of childrenOf(file.xml(partOfType(links, `${kind}s`)))) {
        this.notesById.set(`${kind}Reference ${note.attribs.id}`, note);
      }
    }
  }

  /** Whether nothing can be behind a run. A table's style may shade its cells. */
  private isOnPaper(run: Element): boolean {
    return !ancestorOf(run, "tc", "txbxContent") && !this.hasBackdrop();
  }

  protected override text(node: Text): void {
    if ((node.parent as Element).name === "t") super.text(node);
  }

  protected element(element: Element): void {
    const { name, attribs } = element;
    switch (name) {
      case "p": {
        const outer = this.style;
        this.style = this.styles.ofParagraph(element);
        const start = this.builder.text.length;
        this.paragraph(element, this.style.role);
        if (this.style.isTitle) this.title ||= this.builder.text.slice(start).trim();
        this.style = outer;
        break;
      }
      case "r": {
        let style = this.styles.ofRun(element, this.style);
        if (style.isWhite && !style.isShaded && this.isOnPaper(element))
          style = { ...style, hidden: true };
        // A note's own mark, such as an asterisk, is typed beside its reference.
        const reference =
          elementAt(element, "footnoteReference") ?? elementAt(element, "endnoteReference");
        if (!reference?.attribs.customMarkFollows) this.styled(element, style);
        if (!reference || style.hidden) break;
        const key = `${reference.name} ${reference.attribs.id}`;
        this.note(this.notesById.get(key));
        this.notesById.delete(key);
        break;
      }
      case "t":
        this.children(element);
        break;
      case "pPr":
      case "rPr":
        break;
      case "tab":
      case "ptab":
        this.builder.separate("tab");
        break;
      case "br":
      case "cr":
        this.builder.separate(/page|column/.test(attribs.type) ? "word" : "line");
        break;
      case "noBreakHyphen":
        this.add("-", element);
        break;
      case "sym":
        if (attribs.font === "Symbol") {
          this.add(SYMBOLS.get(attribs.char?.slice(-2).toUpperCase()) ?? "", element);
        }
        break;
      case "tbl":
        this.table(rowsOf(element));
        break;
      case "txbxContent":
        this.textBox(element);
        break;
      case "AlternateContent":
        this.children(elementAt(element, "Choice") ?? element);
        break;
      case "sdt":
        // An empty field of a form shows a prompt.
        if (!elementAt(element, "sdtPr", "showingPlcHdr")) this.children(element);
        break;
      case "checkBox": {
        const state = elementAt(element, "checked") ?? elementAt(element, "default");
        this.add(state && isOn(state) ? "☑" : "☐", element);
        break;
      }
      case "ddList": {
        const chosen = Number(elementAt(element, "result")?.attribs.val ?? 0);
        this.add(childrenOf(element, "listEntry")[chosen]?.attribs.val ?? "", element);
        break;
      }
      case "altChunk": {
        const chunk = this.chunks.get(attribs.id);
        this.chunks.delete(attribs.id);
        chunk?.landmarks.numbers.fill(this.numberOf(element, element));
        if (chunk) this.builder.addBlocks(chunk);
        break;
      }
      default:
        if (!LEFT_OUT.test(name) && !this.formula(element)) this.children(element);
    }
  }
}

/** Whether the pages have a colour, or a floating picture or shape that text may stand on. */
function paintsPages(file: Package, document: Element, links: Map<string, Relationship>): boolean {
  const headers = [...links.values()].filter(({ type }) => type === "header");
  return [document, ...headers.map(({ part }) => file.xml(part))].some((part) =>
    ["background", "anchor", "pict"].some((name) => descendantsOf(part, name).length > 0),
  );
}

/** The text of an embedded web page, text file or DOCX, if it is one of these. */
async function readChunk(file: Package, part: string, unread: string[]): Promise<TextBuilder> {
  const builder = new TextBuilder("paragraph");
  const bytes = file.take(part);
  if (!bytes) return builder;
  if (bytes.toString("latin1", 0, 2) === "PK") {
    await writeDocument(builder, await Package.of(bytes, file.input), unread);
  } else if (/\.txt$/i.test(part)) {
    builder.addLines(await decode(bytes), 1, "line", 0);
  } else if (/\.x?html?$/i.test(part)) {
    writeTree(builder, parseMarkup(await decode(bytes), {}, file.input.allowance), 1);
  } else if (/\.mht(ml)?$/i.test(part)) {
    const { html = "" } = await (await import("postal-mime")).default.parse(bytes);
    writeTree(builder, parseMarkup(html, {}, file.input.allowance), 1);
  } else unread.push(part);
  return builder;
}

/** Gives the document's title, and adds to `unread` the embedded parts that it could not read. */
async function writeDocument(
  builder: TextBuilder,
  file: Package,
  unread: string[],
): Promise<string | undefined> {
  const main = partOfType(file.relationships(""), "officeDocument") ?? "word/document.xml";
  const document = file.required(main, "document");
  const links = file.relationships(main);
  let isPainted: boolean | undefined;
  const hasBackdrop = (): boolean => (isPainted ??= paintsPages(file, document, links));
  const writer = new WordWriter(builder, file, links, hasBackdrop);
  for (const [id, { type, part }] of links) {
    if (type.toLowerCase() === "afchunk")
      writer.chunks.set(id, await readChunk(file, part, unread));
  }
  writer.writeWithNotes(document);
  return writer.title || titleIn(file.xml("docProps/core.xml"));
}

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const builder = new TextBuilder("paragraph");
  const unread: string[] = [];
  const title = await writeDocument(builder, await Package.open(input), unread);
  if (unread.length > 0) {
    const cause = unreadable(
      "Its format is not supported.",
      "Open the DOCX in Word, and save it again.",
    );
    yield unread.map((part) => ({ problem: cannotRead(`${part} inside ${input.path}`, cause) }));
  }
  if (builder.text !== "") yield [builder.toDocument(input, { title })];
  else if (unread.length === 0) throw noText();
}
