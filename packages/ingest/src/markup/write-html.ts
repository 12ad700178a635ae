import type { BlockKind } from "@crestline/foundation";
import type { AnyNode, Element, Text } from "domhandler";
import { DomUtils } from "htmlparser2";
import { lineCounter } from "../prose/line-counter.ts";
import { fraction, root, subscript, superscript } from "../prose/notation.ts";
import type { Gap, Role, TextBuilder } from "../prose/text-builder.ts";
import { childrenOf, elementAt, plainTextOf } from "./elements.ts";
import { parseMarkup } from "./parse.ts";
import { type MarkupRow, type TextStyle, TreeWriter } from "./tree-writer.ts";

export const BLOCKS = new Set(
  `address article aside blockquote button caption center dd details div dl dt fieldset figcaption figure
  footer form h1 h2 h3 h4 h5 h6 header hr legend li main ol p pre section summary table td th tr
  ul`.split(/\s+/),
);

/** Fields, pictures, pronunciation guides, a formula's source, and what is struck out. */
const NOT_PROSE = new Set(
  `annotation annotation-xml del iframe nav noscript rp rt s script select strike style svg
  template textarea title`.split(/\s+/),
);
const HIDDEN_STYLE =
  /display:\s*none|visibility:\s*hidden|mso-hide:\s*all|line-through|(?<![\w-])(left|top|text-indent):\s*-\d{4}/i;
/** Around other elements, it only takes away the gaps between them. */
const NO_SIZE = /font-size:\s*0(?![.\d])/i;
export const RAISED_STYLE =
  /vertical-align:\s*(super|\.?0?\.[3-6]\d*em)|(?<![\w-])top:\s*-0?\.[3-6]\d*em/i;
const NOT_PROSE_ROLE = /\b(navigation|noteref|backlink|backref|pagebreak|pagenum|katex-html)\b/;
/** A number, a letter, a symbol or "[citation needed]". */
const NOTE_MARK = /^(\[.{1,24}\]|[\d, –-]{1,12}|\S)$/;

/** Of a picture of a formula, whose alternative text is the formula. */
const FORMULA_CLASS = /(^|\s)(math|latex|tex|equation)(\s|$)/;
const MATH_LAYOUT = new Set(["mfrac", "msup", "msub", "msubsup", "msqrt", "mroot"]);
const KIND_OF_TAG = new Map<string, BlockKind>([
  ["li", "item"],
  ["caption", "caption"],
  ["figcaption", "caption"],
]);
/** By ARIA's and EPUB's roles, and by the classes that most generators use. */
const KIND_OF_ROLE: [RegExp, BlockKind][] = [
  [/(^|\s)(doc-|wp-)?caption(-text)?(\s|$)/, "caption"],
  [/(^|\s)(doc-)?(foot|end|rear)notes?(\s|$)/, "note"],
  [/(^|\s)(doc-)?(bibliography|references|reflist|ref-list)(\s|$)/, "reference"],
  [/(^|\s)((doc-)?toc|doc-index|table-of-contents)(\s|$)/, "contents"],
];
const STYLE_OF_TAG = new Map<string, TextStyle>([
  ["b", { bold: true }],
  ["strong", { bold: true }],
  ["sup", { position: "raised" }],
  ["sub", { position: "lowered" }],
]);

function rolesOf({ attribs }: Element): string {
  const { role, "epub:type": type, class: classes = "" } = attribs;
  return role || type ? `${role ?? ""} ${type ?? ""} ${classes}` : classes;
}

/** A mark that links to its note, or says that it is one. */
function isNoteMark(element: Element): boolean {
  if (
    element.name !== "sup" &&
    !(element.name === "a" && /#_?(fn|ftn|footnote|note)/i.test(element.attribs.href ?? ""))
  )
    return false;
  const link =
    element.name === "a"
      ? element
      : (elementAt(element, "a") ?? (element.parent as Element | null));
  const leadsToNote =
    /reference|footnote/.test(rolesOf(element)) ||
    (link?.name === "a" && link.attribs.href?.includes("#"));
  return leadsToNote && NOTE_MARK.test(plainTextOf(element));
}

function isQuestion(element: Element): boolean {
  return (
    /[?？]\W{0,4}$/.test(plainTextOf(element)) ||
    /^(h\d|dt)$/.test((element.parent as Element).name)
  );
}

/** Whether a hidden element is a tab, or the answer that a click on its question unfolds. */
export function isFolded(element: Element): boolean {
  const before = DomUtils.prevElementSibling(element);
  const toggle = before?.name === "button" ? before : elementAt(before ?? undefined, "button");
  return element.attribs.role === "tabpanel" || (!!toggle && isQuestion(toggle));
}

export function isProse(element: Element): boolean {
  const { name, attribs } = element;
  if (NOT_PROSE.has(name) || isNoteMark(element) || NOT_PROSE_ROLE.test(rolesOf(element))) {
    return false;
  }
  const isHidden =
    (attribs.hidden ?? "until-found") !== "until-found" ||
    (!!attribs.style &&
      (HIDDEN_STYLE.test(attribs.style) ||
        (NO_SIZE.test(attribs.style) && childrenOf(element).length === 0)));
  if (name === "button") return !isHidden && isQuestion(element);
  // A formula is often hidden behind a picture of itself.
  return !isHidden || isFolded(element) || elementAt(element, "math") !== undefined;
}

function roleOf(element: Element): Role | undefined {
  const { name, attribs } = element;
  if (/^h[1-6]$/.test(name)) return { kind: "heading", level: Number(name[1]) };
  if (attribs.role === "heading") {
    return { kind: "heading", level: Number(/^[1-6]$/.exec(attribs["aria-level"])?.[0] ?? 2) };
  }
  // Mail archives and old books set their prose in `pre` too.
  if (name === "pre" && (elementAt(element, "code") || attribs.class)) return { kind: "code" };
  const roles = rolesOf(element);
  const kind = KIND_OF_ROLE.find(([pattern]) => pattern.test(roles))?.[1] ?? KIND_OF_TAG.get(name);
  return kind && { kind };
}

function styleOf({ name, attribs: { style, class: classes } }: Element): TextStyle | undefined {
  const isRaised =
    (style && RAISED_STYLE.test(style)) || classes === "sup" || classes === "superscript";
  return STYLE_OF_TAG.get(isRaised ? "sup" : name);
}

/** The rows of a table, unless it holds more than rows and cells. */
function rowsOf(table: Element): MarkupRow[] | undefined {
  const parts = childrenOf(table).flatMap((part) =>
    /^t(head|body|foot)$/.test(part.name) ? childrenOf(part) : [part],
  );
  const rows = parts.filter(({ name }) => !/^(caption|col|colgroup)$/.test(name));
  const isRow = (row: Element): boolean =>
    row.name === "tr" && childrenOf(row).every(({ name }) => name === "td" || name === "th");
  if (table.attribs.role === "presentation" || !rows.every(isRow)) return undefined;
  return rows.filter(isProse).map((row) => {
    const cells = childrenOf(row).filter(isProse);
    return {
      cells: cells.map((element) => {
        return {
          element,
          columns: Number(element.attribs.colspan),
          rows: Number(element.attribs.rowspan),
        };
      }),
      isHeader:
        (row.parent as Element).name === "thead" || cells.every(({ name }) => name === "th"),
    };
  });
}

type Filter = (node: Element | Text) => boolean;

/** The line of an offset in the source, or the one number at which all of it is cited. */
type Numbering = number | ((offset: number) => number);

class HtmlWriter extends TreeWriter {
  private lineEnd: Gap = "word";

  constructor(
    builder: TextBuilder,
    private readonly numbering: Numbering,
    private readonly keep: Filter,
  ) {
    super(builder);
  }

  protected numberOf({ startIndex }: AnyNode): number {
    return typeof this.numbering === "number" ? this.numbering : this.numbering(startIndex ?? 0);
  }

  protected override text(node: Text): void {
    const step = typeof this.numbering === "number" ? 0 : 1;
    if (this.keep(node)) this.builder.addLines(node.data, this.numberOf(node), this.lineEnd, step);
    else this.builder.separate("word");
  }

  protected element(element: Element): void {
    const { name } = element;
    if (!isProse(element) || !this.keep(element)) return;
    const style = styleOf(element);
    const rows = name === "table" && rowsOf(element);
    if (name === "br") this.builder.separate("line");
    else if (name === "img" && FORMULA_CLASS.test(rolesOf(element)))
      this.add(element.attribs.alt ?? "", element);
    else if (rows) {
      for (const caption of childrenOf(element, "caption")) this.write(caption);
      const isKept = ({ cells }: MarkupRow): boolean =>
        cells.length > 0 && this.keep(cells[0].element.parent as Element);
      this.table(rows.filter(isKept));
    } else if (BLOCKS.has(name)) {
      const outer = this.lineEnd;
      if (name === "pre") this.lineEnd = "line";
      this.block(element, roleOf(element));
      this.lineEnd = outer;
    } else if (style) this.styled(element, style);
    else if (MATH_LAYOUT.has(name)) this.formula(element);
    else this.children(element);
  }

  /** The elements of MathML whose layout carries meaning. */
  private formula(element: Element): void {
    const parts = childrenOf(element).map((part) => this.textOf(part));
    const [first = "", second = "", third = ""] = parts;
    const forms: Record<string, string> = {
      mfrac: fraction(first, second, this.builder.adjoining),
      msup: first + superscript(second, "x"),
      msub: first + subscript(second, first),
      msubsup: first + subscript(second, first) + superscript(third, "x"),
      msqrt: root(parts.join(""), ""),
      mroot: root(first, second),
    };
    this.add(forms[element.name], element);
  }
}

/** Writes the prose under `root` that `keep` accepts. */
export function writeTree(
  builder: TextBuilder,
  root: AnyNode,
  numbering: Numbering,
  keep: Filter = () => true,
): void {
  new HtmlWriter(builder, numbering, keep).write(root);
}

/** Writes the prose of a piece of HTML that starts on `line` of its file. */
export function writeHtml(builder: TextBuilder, html: string, line: number, keep?: Filter): void {
  writeTree(builder, parseMarkup(html), lineCounter(html, line), keep);
}
