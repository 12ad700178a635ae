// Tells the parts of a PDF that are not its running text.
import type { BlockKind } from "@crestline/foundation";
import { markHeadings, type OutlineEntry } from "./headings.ts";
import type { BodyStyle, Line } from "./lines.ts";
import { CAPTION, differInSize, type Paragraph, SENTENCE_END } from "./paragraphs.ts";

const SMALL_PRINT = 0.93;
const MAX_NOTE_LINES = 40;
const MIN_LISTING_LINES = 6;
const MIN_CONTENTS_ENTRIES = 3;
const NOTE_MARK = /^([*∗†‡§¹²³⁰⁴-⁹⁽]|\(?\d{1,2}\)|\d{1,2} ?\p{Lu})/u;
const RAISED_MARK = /^[¹²³⁰⁴-⁹]+ ?\p{Lu}[\p{Ll} ]/u;
const FIRST_PAGE_NOTE = /^[∗†‡]|^Permission to (make|copy)|(©|Copyright) ?(19|20)\d\d.{0,100}$/;
const CONTENTS_TITLE =
  /^((table of )?contents|list of (figures|tables)|inhalt(sverzeichnis)?|table des matières|sommaire|[ií]ndice|目 ?[录錄次]|목 ?차)$/i;
const REFERENCES_TITLE =
  /^([\dA-Z]{1,4}\.? )?(r[eé]f[eé]rences|bibliogra(phy|phie|fía)|(works|literature) cited|literatur(verzeichnis)?|referencias|参考文献|참고 ?문헌)$/i;

function mark(paragraphs: Paragraph[], kind: BlockKind): void {
  for (const paragraph of paragraphs) paragraph.role = { kind };
}

const pageOf = ({ lines }: Paragraph): number => lines[0].page;

function isProse({ text, lines, table }: Paragraph, body: BodyStyle): boolean {
  if (table || differInSize(lines[0], body)) return false;
  return SENTENCE_END.test(text.slice(-2))
    ? text.length > 25
    : text.length > 35 * lines.length && text.length > 100;
}

/** The page number that ends a line of a table of contents. */
function pageNumberIn({ segments }: Line): number | undefined {
  const last = segments[segments.length - 1].text;
  const hasOneNumber = segments.length > 1 && /\p{L}/u.test(segments[segments.length - 2].text);
  return hasOneNumber && /^\d{1,4}$/.test(last) ? Number(last) : undefined;
}

/** Entries whose numbers never fall, from a page with the title of a table of contents onward. */
function markContents(pages: Paragraph[][]): void {
  let isOpen = false;
  for (const page of pages) {
    const title = page.findIndex(({ lines }) =>
      lines.some(({ text }) => CONTENTS_TITLE.test(text)),
    );
    const end = page.findLastIndex(({ lines }) => lines.some((line) => pageNumberIn(line))) + 1;
    const entries: Paragraph[] = title !== -1 || isOpen ? page.slice(Math.max(title, 0), end) : [];
    const lines = entries.flatMap((entry) => entry.lines);
    const numbers = lines.map(pageNumberIn).filter((number) => number !== undefined);
    const falls = numbers.filter((number, at) => number < numbers[at - 1]).length;
    isOpen = numbers.length >= Math.max(MIN_CONTENTS_ENTRIES, lines.length / 3, 5 * falls);
    if (isOpen) mark(entries, "contents");
  }
}

/** Captions, and the scattered words that are drawn before a figure's. */
function markFigures(page: Paragraph[], body: BodyStyle): void {
  for (const [at, caption] of page.entries()) {
    if (caption.role || caption.table || !CAPTION.test(caption.text)) continue;
    caption.role = { kind: "caption" };
    if (/^(tab|表|표)/i.test(caption.text)) continue;
    const [{ y }] = caption.lines;
    const start = page.findLastIndex(
      (other, place) =>
        place < at &&
        (!!other.role ||
          isProse(other, body) ||
          (other.lines[0].y < y && !differInSize(other.lines[0], body))),
    );
    mark(page.slice(start + 1, at), "figure");
  }
}

/** Paragraphs in a font other than the body's whose letters are all equally wide. */
function markListings(paragraphs: Paragraph[], body: BodyStyle): void {
  const widths = new Map<string, number[]>();
  const fontOf = ({ lines }: Paragraph): string =>
    lines.every(({ font, isUniform }) => isUniform && font === lines[0].font)
      ? lines[0].font
      : body.font;
  const others = paragraphs.filter(
    (paragraph) => !paragraph.role && fontOf(paragraph) !== body.font,
  );
  for (const {
    font,
    size,
    segments: [{ text, left, right }],
  } of others.flatMap(({ lines }) => lines)) {
    if (!widths.has(font)) widths.set(font, []);
    if (/^[ -~]{8,}$/.test(text)) widths.get(font)?.push((right - left) / text.length / size);
  }
  const isFixed = ([, all]: [string, number[]]): boolean => {
    const median = all.sort((a, b) => a - b)[all.length >> 1];
    return (
      all.length >= MIN_LISTING_LINES &&
      all.filter((width) => Math.abs(width - median) < 0.004).length > 0.7 * all.length
    );
  };
  const fixed = new Map([...widths].filter(isFixed));
  // A typewriter's font may also set the answers in a form.
  const isListing = (paragraph: Paragraph): boolean =>
    fixed.has(fontOf(paragraph)) && !/^\p{Lu}.* \p{Ll}+[.!?]$/u.test(paragraph.text);
  mark(others.filter(isListing), "code");
}

/** Small print that is marked as a note, or that ends a column in the middle of a sentence. */
function markNotes(page: Paragraph[], body: BodyStyle): void {
  const isSmall = ({ text, lines }: Paragraph): boolean =>
    RAISED_MARK.test(text) ||
    2 * lines.filter(({ size }) => size < SMALL_PRINT * body.size).length > lines.length;
  for (let start = 0; start < page.length; start++) {
    let end = start;
    while (page[end] && !page[end].role && !page[end].table && isSmall(page[end])) end++;
    const notes = page.slice(start, end);
    const [above, next] = [page[start - 1], page[end]];
    start = end;
    if (!above || notes.length === 0 || notes.flatMap(({ lines }) => lines).length > MAX_NOTE_LINES)
      continue;
    const [{ y }] = notes[0].lines;
    const endsColumn =
      (!next || next.lines[0].y > y) && isProse(above, body) && above.lines[0].y > y;
    const first = notes.findIndex(({ text }) => NOTE_MARK.test(text) && text.length > 15);
    if (endsColumn && !SENTENCE_END.test(above.text.slice(-2))) mark(notes, "note");
    else if (first !== -1 && (endsColumn || !next || first === 0)) mark(notes.slice(first), "note");
  }
}

/** What follows the title of a reference list, up to a heading that is set as that title is. */
function markReferences(paragraphs: Paragraph[], body: BodyStyle): void {
  let title: Paragraph | undefined;
  for (const [at, paragraph] of paragraphs.entries()) {
    const { text, role, lines } = paragraph;
    const following = (): string =>
      paragraphs
        .slice(at + 1, at + 6)
        .map((entry) => entry.text)
        .join(" ");
    if (
      role?.kind !== "contents" &&
      REFERENCES_TITLE.test(text) &&
      /\b(1[89]|20)\d\d\b|^\[/.test(following())
    ) {
      title = paragraph;
      if (role?.kind !== "heading") paragraph.role = { kind: "heading", level: 1 };
    } else if (
      title &&
      role?.kind === "heading" &&
      lines[0].size > 0.96 * title.lines[0].size &&
      (lines[0].font !== body.font || differInSize(lines[0], body))
    ) {
      title = undefined;
    } else if (title && role?.kind !== "caption" && role?.kind !== "figure")
      paragraph.role = { kind: "reference" };
  }
}

/** The names and addresses between a paper's title and its abstract, and its imprint. Gives the title. */
function markFrontMatter(page: Paragraph[]): Paragraph | undefined {
  const headings = page.filter(({ role }) => role?.kind === "heading");
  const title = headings.reduce<Paragraph | undefined>(
    (largest, next) =>
      largest && largest.lines[0].size >= 0.98 * next.lines[0].size ? largest : next,
    undefined,
  );
  const abstract = page.findIndex(({ text }) => /^abstract\b/i.test(text));
  const between = title && abstract !== -1 ? page.slice(page.indexOf(title) + 1, abstract) : [];
  mark(
    between.filter(({ text }) => text.length < 200 || !SENTENCE_END.test(text.slice(-2))),
    "note",
  );
  mark(
    page.filter(({ text }) => FIRST_PAGE_NOTE.test(text)),
    "note",
  );
  return title;
}

/** Gives each paragraph its role, and returns the title that the first page prints. */
export function markRoles(
  paragraphs: Paragraph[],
  body: BodyStyle,
  outline: OutlineEntry[],
): string | undefined {
  const pages: Paragraph[][] = [];
  for (const [at, paragraph] of paragraphs.entries()) {
    if (at === 0 || pageOf(paragraphs[at - 1]) !== pageOf(paragraph)) pages.push([]);
    pages[pages.length - 1].push(paragraph);
  }
  markContents(pages);
  for (const page of pages) {
    markFigures(page, body);
    markNotes(page, body);
  }
  markListings(paragraphs, body);
  const frontMatter = pages[0].map((paragraph) => ({ ...paragraph }));
  markHeadings(frontMatter, body, []);
  const title = markFrontMatter(frontMatter);
  for (const [at, { role }] of frontMatter.entries())
    if (role?.kind === "note") pages[0][at].role = role;
  markHeadings(paragraphs, body, outline);
  markReferences(paragraphs, body);
  return title?.text;
}
