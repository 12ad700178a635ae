import type { Block, Document, Pace } from "@crestline/foundation";
import { english } from "../languages/en/index.ts";
import type { Language } from "../languages/language.ts";
import { findPlainHeadings } from "./headings.ts";
import { findCues, findLabels } from "./labels.ts";
import { findLists } from "./lists.ts";
import { findMarkdown } from "./markdown.ts";
import { withSubsections } from "./outline.ts";
import { Page } from "./page.ts";
import { findLabelledQuestions, findListedQuestions, findQuestions } from "./questions.ts";
import { sectionRole } from "./sections.ts";
import { findTables } from "./tables.ts";

/** The surest signs come first, since a line goes to the first recogniser that takes it. */
const RECOGNISERS = [
  findMarkdown,
  findCues,
  findTables,
  findLabelledQuestions,
  findListedQuestions,
  findLists,
  findLabels,
  findQuestions,
  findPlainHeadings,
];

/** A longer text is read in pages of about this length, which bounds memory and pauses. */
const PAGE_LENGTH = 200_000;

/** A year or an address, which each entry of a reference list has. */
const CITED = /\b(?:19|20)\d\d\b|https?:\/\//g;
const MAX_ENTRY_LENGTH = 400;
const MAX_CONTENTS_LINE = 100;

/** Whether the text under a heading is the list that the heading names. */
function isList(role: "references" | "contents", body: string): boolean {
  if (role === "references")
    return (body.match(CITED)?.length ?? 0) * MAX_ENTRY_LENGTH >= body.length;
  const hasSentences = /\p{Ll}{2}\.(?!\.| \.)(?:\s|$)/u.test(body);
  return !hasSentences && body.split("\n").length * MAX_CONTENTS_LINE >= body.length;
}

/** Makes one block of all that lies under a heading such as "References". */
function withLists(text: string, blocks: readonly Block[], language: Language): Block[] {
  const result: Block[] = [];
  for (let place = 0; place < blocks.length; ) {
    const block = blocks[place++];
    result.push(block);
    if (block.kind !== "heading") continue;
    const offset = block.offset + block.length;
    const role = sectionRole(text.slice(block.offset, offset), language);
    if (role !== "references" && role !== "contents") continue;
    let next = place;
    while (next < blocks.length && blocks[next].kind !== "heading") next++;
    const inner = blocks.slice(place, next);
    if (inner.some(({ kind }) => kind === "reference" || kind === "contents")) continue;
    // The markup of the next heading is not part of the list.
    if (next < blocks.length && inner.at(-1)?.kind === "label") next--;
    const end = blocks[next]?.offset ?? text.length;
    if (!isList(role, text.slice(offset, end))) continue;
    result.push({ kind: role === "references" ? "reference" : role, offset, length: end - offset });
    place = next;
  }
  return result;
}

function* blocksByPage(
  text: string,
  given: readonly Block[],
  language: Language,
): Iterable<Block[]> {
  for (let start = 0, first = 0; start < text.length; ) {
    const lineBreak =
      start + PAGE_LENGTH < text.length ? text.indexOf("\n", start + PAGE_LENGTH) : -1;
    let end = lineBreak < 0 ? text.length : lineBreak;
    let last = first;
    for (; last < given.length && given[last].offset < end; last++) {
      end = Math.max(end, given[last].offset + given[last].length);
    }
    const page = new Page(text, start, end, given.slice(first, last), language);
    for (const recognise of RECOGNISERS) recognise(page);
    yield page.blocks.filter(({ length }) => length > 0).sort((a, b) => a.offset - b.offset);
    [start, first] = [end, last];
  }
}

/** A document's blocks: those that it gives, and those that its text shows between them. */
export async function recogniseStructure(
  text: string,
  given: readonly Block[],
  language: Language,
  pace: Pace,
): Promise<Block[]> {
  const blocks: Block[] = [];
  for (const page of blocksByPage(text, given, language)) {
    for (const block of page) blocks.push(block);
    if (text.length > PAGE_LENGTH && pace.due) await pace.rest();
  }
  return withLists(text, withSubsections(text, blocks), language);
}

const citable = new WeakMap<Document, Document>();

/** A document with the sections and turns that its text shows, for a citation to name. */
export function withCitableStructure<Own extends Document>(document: Own): Own {
  const { text, structure = [], sentences } = document;
  if (sentences) return document;
  // A heading that was guessed from its shape may be a headline or a byline, so it goes unnamed.
  const isSure = ({ kind, level, offset, length }: Block): boolean =>
    kind !== "heading" ||
    level !== undefined ||
    sectionRole(text.slice(offset, offset + length), english) !== undefined;
  const known = citable.get(document) ?? {
    ...document,
    structure: withSubsections(text, [...blocksByPage(text, structure, english)].flat()).map(
      (block) => (isSure(block) ? block : { ...block, length: 0 }),
    ),
  };
  citable.set(document, known);
  return known as Own;
}
