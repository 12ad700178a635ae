import type { Element, Text } from "domhandler";
import { childrenOf, descendantsOf, elementAt } from "../markup/elements.ts";
import type { MarkupRow, TextStyle } from "../markup/tree-writer.ts";
import { noText, OfficeWriter } from "../office/office-writer.ts";
import { Package, partOfType, type Relationship, titleIn } from "../office/package.ts";
import { type Role, TextBuilder } from "../prose/text-builder.ts";
import type { Input, Reading } from "../reading.ts";

/** The placeholders that repeat on every slide. */
const MARGINS = /^(dt|ftr|hdr|sldNum|sldImg)$/;

const isTrue = (value?: string): boolean => value === "1" || value === "true";

/** What a shape stands for in its slide's layout. A shape that was drawn freely has no type. */
function placeholderOf(shape: Element): string {
  const placeholder = elementAt(shape, "nvSpPr", "nvPr", "ph");
  return placeholder ? (placeholder.attribs.type ?? "body") : "";
}

const isTitle = (shape: Element): boolean => /^(title|ctrTitle)$/.test(placeholderOf(shape));

function styleOf(run: Element): TextStyle {
  const { b, baseline = "0", strike = "noStrike" } = elementAt(run, "rPr")?.attribs ?? {};
  const shift = Number.parseFloat(baseline);
  const position = shift > 0 ? "raised" : shift < 0 ? "lowered" : "baseline";
  return { bold: isTrue(b), hidden: strike !== "noStrike", position };
}

function rowsOf(table: Element): MarkupRow[] {
  const hasHeader = isTrue(elementAt(table, "tblPr")?.attribs.firstRow);
  return childrenOf(table, "tr").map((row, at) => ({
    cells: childrenOf(row, "tc")
      .filter(({ attribs }) => !isTrue(attribs.hMerge) && !isTrue(attribs.vMerge))
      .map((element) => {
        const { gridSpan, rowSpan } = element.attribs;
        return { element, columns: Number(gridSpan), rows: Number(rowSpan) };
      }),
    isHeader: hasHeader && at === 0,
  }));
}

class SlideWriter extends OfficeWriter {
  private links = new Map<string, Relationship>();
  private hasBullets = false;

  constructor(
    builder: TextBuilder,
    private readonly file: Package,
  ) {
    super(builder);
  }

  /** Writes a slide's title, its other shapes, and the speaker's notes. */
  slide(part: string | undefined, number: number): void {
    const slide = this.file.xml(part);
    if (!part || !slide || !isTrue(slide.attribs.show ?? "1")) return;
    this.citedAt = number;
    this.links = this.file.relationships(part);
    const shapes = childrenOf(elementAt(slide, "cSld", "spTree"));
    const shape = shapes.find(isTitle);
    const title = this.textOf(shape).replace(/\s+/g, " ");
    const level = shape && placeholderOf(shape) === "ctrTitle" ? 1 : 2;
    if (number === 1) this.title = title;
    const body = this.capture(() => {
      for (const other of shapes) if (other !== shape) this.write(other);
      const notes = this.file.xml(partOfType(this.links, "notesSlide"));
      if (notes) this.block(notes, { kind: "note" });
    });
    // Without a heading, a slide would count as part of the one before it.
    const heading = title || (body.text && this.builder.text && `Slide ${number}`);
    this.builder.within({ kind: "heading", level }, () => this.builder.add(heading, number));
    this.builder.addBlocks(body);
  }

  protected override text(node: Text): void {
    if ((node.parent as Element).name === "t") super.text(node);
  }

  private roleOf(paragraph: Element): Role | undefined {
    const [bullet] = childrenOf(elementAt(paragraph, "pPr"), "buNone", "buChar", "buAutoNum");
    return (bullet ? bullet.name !== "buNone" : this.hasBullets) ? { kind: "item" } : undefined;
  }

  protected element(element: Element): void {
    const { name, attribs } = element;
    if (name === "p") this.block(element, this.roleOf(element));
    else if (name === "r") this.styled(element, styleOf(element));
    else if (name === "br") this.builder.separate("line");
    else if (name === "tbl") this.table(rowsOf(element));
    else if (name === "AlternateContent") this.children(elementAt(element, "Choice") ?? element);
    else if (name === "relIds") {
      // SmartArt keeps its text in a part of its own.
      const diagram = this.file.xml(this.links.get(attribs.dm)?.part);
      if (diagram) this.block(diagram, { kind: "item" });
    } else if (/^(sp|grpSp|graphicFrame)$/.test(name)) {
      const type = placeholderOf(element);
      const isHidden = isTrue(elementAt(childrenOf(element)[0], "cNvPr")?.attribs.hidden);
      this.hasBullets = type === "body" || type === "obj";
      if (!isHidden && !MARGINS.test(type)) this.children(element);
    } else if (!this.formula(element)) this.children(element);
  }
}

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const file = await Package.open(input);
  const main = partOfType(file.relationships(""), "officeDocument") ?? "ppt/presentation.xml";
  const slides = childrenOf(descendantsOf(file.required(main, "presentation"), "sldIdLst")[0]);
  const links = file.relationships(main);
  const builder = new TextBuilder("slide");
  const writer = new SlideWriter(builder, file);
  for (const [at, { attribs }] of slides.entries())
    writer.slide(links.get(attribs.id)?.part, at + 1);
  if (builder.text === "") throw noText();
  const title = writer.title || titleIn(file.xml("docProps/core.xml"));
  yield [builder.toDocument(input, { title })];
}
