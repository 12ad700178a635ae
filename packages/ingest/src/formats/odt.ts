import type { BlockKind } from "@crestline/foundation";
import type { Element } from "domhandler";
import { childrenOf, descendantsOf, elementAt } from "../markup/elements.ts";
import type { MarkupRow, TextStyle } from "../markup/tree-writer.ts";
import { writeTree } from "../markup/write-html.ts";
import { noText, OfficeWriter, roleOfStyle } from "../office/office-writer.ts";
import { Package, resolvePart, titleIn } from "../office/package.ts";
import { encrypted } from "../problems.ts";
import { type Role, TextBuilder } from "../prose/text-builder.ts";
import type { Input, Reading } from "../reading.ts";

interface OdtStyle extends TextStyle {
  role?: Role;
}

/** Comments, deleted text, templates of indexes, pronunciation guides and a picture's description. */
const LEFT_OUT =
  /^(annotation|tracked-changes|[\w-]+-source|ruby-text|title|desc|image|forms|number)$/;
const KIND_OF_ELEMENT: [RegExp, BlockKind][] = [
  [/^list-(item|header)$/, "item"],
  [/^(table-of-content|(alphabetical|illustration|table|object|user)-index)$/, "contents"],
  [/^bibliography$/, "reference"],
];

function changesIn(style: Element | undefined): TextStyle {
  const properties = elementAt(style, "text-properties")?.attribs ?? {};
  const { "font-weight": weight, "text-position": shift, display } = properties;
  const strike = properties["text-line-through-style"];
  const changes: TextStyle = {};
  if (weight) changes.bold = weight === "bold" || Number(weight) >= 600;
  if (display || strike) changes.hidden = display === "none" || (strike ?? "none") !== "none";
  if (shift) {
    changes.position = /^(sub|-)/.test(shift)
      ? "lowered"
      : /^0%/.test(shift)
        ? "baseline"
        : "raised";
  }
  return changes;
}

function rowsOf(table: Element): MarkupRow[] {
  return descendantsOf(table, "table-row").map((row) => ({
    cells: childrenOf(row, "table-cell").map((element) => ({
      element,
      columns: Number(element.attribs["number-columns-spanned"]),
      rows: Number(element.attribs["number-rows-spanned"]),
    })),
    isHeader: (row.parent as Element).name === "table-header-rows",
  }));
}

class OdtWriter extends OfficeWriter {
  private readonly declared: Map<string, Element>;
  private readonly styles = new Map<string | undefined, OdtStyle>([[undefined, {}]]);

  constructor(
    builder: TextBuilder,
    private readonly file: Package,
    styles: Element[],
  ) {
    super(builder);
    this.declared = new Map(styles.map((style) => [style.attribs.name, style]));
  }

  private styleNamed(name: string | undefined): OdtStyle {
    const known = this.styles.get(name);
    if (known || name === undefined) return known ?? {};
    // A style may be its own parent.
    this.styles.set(name, {});
    const declared = this.declared.get(name);
    const parent = this.styleNamed(declared?.attribs["parent-style-name"]);
    const role = roleOfStyle(name.replaceAll("_20_", " ")) ?? parent.role;
    const style = { ...parent, ...changesIn(declared), role };
    this.styles.set(name, style);
    return style;
  }

  private textParagraph(element: Element): void {
    const { name, attribs } = element;
    const { role, bold = false, hidden } = this.styleNamed(attribs["style-name"]);
    if (hidden || elementAt(element, "hidden-paragraph")?.attribs["is-hidden"] === "true") return;
    const level = Number(/^\d$/.exec(attribs["outline-level"])?.[0]) || 1;
    const start = this.builder.text.length;
    this.builder.bold = bold;
    this.paragraph(element, name === "h" ? { kind: "heading", level } : role);
    if (role?.kind === "heading") this.title ||= this.builder.text.slice(start).trim();
  }

  protected element(element: Element): void {
    const { name, attribs } = element;
    if (LEFT_OUT.test(name) || attribs.display === "none" || attribs["is-hidden"] === "true")
      return;
    if (name === "p" || name === "h") this.textParagraph(element);
    else if (name === "span") this.styled(element, this.styleNamed(attribs["style-name"]));
    else if (name === "s") this.builder.separate("word");
    else if (name === "tab") this.builder.separate("tab");
    else if (name === "line-break") this.builder.separate("line");
    else if (name === "table") this.table(rowsOf(element));
    else if (name === "note") this.note(elementAt(element, "note-body"));
    else if (name === "text-box" || name === "custom-shape") this.textBox(element);
    else if (name === "object") {
      const formula = this.file.xml(`${resolvePart("", attribs.href)}/content.xml`);
      if (formula?.name === "math") writeTree(this.builder, formula, this.numberOf(element));
    } else {
      const kind = KIND_OF_ELEMENT.find(([pattern]) => pattern.test(name))?.[1];
      if (kind) this.block(element, { kind });
      else this.children(element);
    }
  }
}

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const file = await Package.open(input);
  if (file.take("META-INF/manifest.xml")?.includes("encryption-data")) throw encrypted();
  const content = file.required("content.xml", "document-content");
  const styles = [
    elementAt(file.xml("styles.xml"), "styles"),
    elementAt(content, "automatic-styles"),
  ];
  const builder = new TextBuilder("paragraph");
  const writer = new OdtWriter(
    builder,
    file,
    styles.flatMap((list) => childrenOf(list, "style")),
  );
  writer.writeWithNotes(elementAt(content, "body") ?? content);
  if (builder.text === "") throw noText();
  yield [builder.toDocument(input, { title: writer.title || titleIn(file.xml("meta.xml")) })];
}
