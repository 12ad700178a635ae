import { type AnyNode, type Element, isTag } from "domhandler";
import { ancestorOf, childrenOf, elementAt } from "../markup/elements.ts";
import { TreeWriter } from "../markup/tree-writer.ts";
import { unreadable } from "../problems.ts";
import { fraction, root, subscript, superscript } from "../prose/notation.ts";
import type { Role } from "../prose/text-builder.ts";

/** What the names of Word's and LibreOffice's built-in paragraph styles mean. */
const ROLE_OF_STYLE: [RegExp, Role][] = [
  [/^title$/i, { kind: "heading", level: 1 }],
  [/^((toc|contents|index) \d|table of figures)$/i, { kind: "contents" }],
  [/^((image |table )?caption|illustration|figure|table|drawing)$/i, { kind: "caption" }],
  [/^(endnote ?)?bibliography( \d)?$/i, { kind: "reference" }],
  [/^(source code|code( block)?)$/i, { kind: "code" }],
  [/^list (bullet|number)/i, { kind: "item" }],
];

export function roleOfStyle(name: string): Role | undefined {
  return ROLE_OF_STYLE.find(([pattern]) => pattern.test(name))?.[1];
}

export function noText(): Error {
  return unreadable("It holds no text.", "If it holds scanned pages, run OCR on them first.");
}

/** What the writers of word processors' and presentations' XML share. */
export abstract class OfficeWriter extends TreeWriter {
  /** The text of the first paragraph that the markup calls a title. */
  title?: string;
  private readonly notes: [note: Element, paragraph: number][] = [];
  private boxes: Element[] = [];
  private paragraphs = 0;
  private lastCounted?: Element;
  /** While it is set, text is cited there and no paragraph is counted. */
  protected citedAt?: number;

  /** Counts the paragraphs that hold text, and a row of plain cells as one. */
  protected numberOf(node: AnyNode, paragraph = ancestorOf(node, "p", "h")): number {
    if (this.citedAt !== undefined) return this.citedAt;
    let unit = paragraph;
    const cell = unit?.parent;
    if (cell && isTag(cell) && /^(tc|table-cell)$/.test(cell.name)) {
      const isAlone = ![unit?.prev, unit?.next].some((other) => (other as Element)?.name === "p");
      if (isAlone) unit = cell.parent as Element;
    }
    if (unit !== this.lastCounted) this.paragraphs++;
    this.lastCounted = unit;
    return this.paragraphs;
  }

  /** Writes a paragraph, and then the text boxes that are anchored in it. */
  protected paragraph(element: Element, role?: Role): void {
    const outer = this.boxes;
    this.boxes = [];
    this.block(element, role);
    for (const box of this.boxes.splice(0)) this.children(box);
    this.boxes = outer;
  }

  protected textBox(box: Element): void {
    if (ancestorOf(box, "p", "h")) this.boxes.push(box);
    else this.children(box);
  }

  /** A footnote is written last, and cited at the paragraph that refers to it. */
  protected note(note?: Element): void {
    if (note) this.notes.push([note, Math.max(this.paragraphs, 1)]);
  }

  writeWithNotes(body: Element): void {
    this.children(body);
    for (const [note, paragraph] of this.notes) {
      this.citedAt = paragraph;
      this.block(note, { kind: "note" });
    }
  }

  /** Writes an element of Office's equations, and tells whether it was one whose layout matters. */
  protected formula(element: Element): boolean {
    const part = (name: string): string => this.textOf(elementAt(element, name));
    const sign = (name: string, standard: string): string =>
      elementAt(element, `${element.name}Pr`, name)?.attribs.val ?? standard;
    const scripts = (base: string): string =>
      base + subscript(part("sub"), base) + superscript(part("sup"), "x");
    let text: string;
    switch (element.name) {
      case "f":
        text = fraction(part("num"), part("den"), this.builder.adjoining);
        break;
      case "sSup":
      case "sSub":
      case "sSubSup":
        text = scripts(part("e"));
        break;
      case "rad":
        text = root(part("e"), part("deg"));
        break;
      case "nary":
        text = `${scripts(sign("chr", "∫"))} ${part("e")}`;
        break;
      case "func":
        text = `${part("fName")} ${part("e")}`;
        break;
      case "d":
      case "eqArr":
      case "mr": {
        const terms = childrenOf(element, "e").map((term) => this.textOf(term));
        const inner = terms.join(sign("sepChr", ", "));
        text =
          element.name === "d" ? sign("begChr", "(") + inner + sign("endChr", ")") : `${inner} `;
        break;
      }
      default:
        return false;
    }
    this.add(text, element);
    return true;
  }
}
