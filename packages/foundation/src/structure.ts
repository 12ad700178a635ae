/**
 * What a stretch of a document is.
 *
 * - `heading`: a title of a section.
 * - `item`: an item of a list, without its bullet or number.
 * - `row`: a row of a table, its cells joined by " | ".
 * - `turn`: what one speaker or author says, without the label that names them.
 * - `question`: a question that the text after it answers, as in an FAQ.
 * - `field`: a line that holds a key and its value.
 * - `caption`, `figure`: the legend of a picture or table, and the text inside a picture.
 * - `note`: a footnote or an endnote.
 * - `reference`: a list of cited works, or one of its entries.
 * - `contents`: a table of contents or an index.
 * - `code`: a listing.
 * - `label`: text that only marks up the rest, such as a speaker's name or a table's header.
 */
export type BlockKind = (typeof BLOCK_KINDS)[number];

export const BLOCK_KINDS = [
  "heading",
  "item",
  "row",
  "turn",
  "question",
  "field",
  "caption",
  "figure",
  "note",
  "reference",
  "contents",
  "code",
  "label",
] as const;

/** A stretch of a document's text that is not an ordinary paragraph. No sentence crosses its ends. */
export interface Block {
  kind: BlockKind;
  /** Where it starts in the document's text, in UTF-16 units. */
  offset: number;
  length: number;
  /** Of a heading: 1 for the outermost. */
  level?: number;
  /** Of a row: the names of its table's columns. */
  columns?: readonly string[];
  /** Of a turn: who speaks. */
  speaker?: string;
  /** Of a turn: when, as a time in the recording ("00:01:46") or a date. */
  time?: string;
}

/** Whether a block is a turn that was typed and sent, as in a chat or a thread. Its date shows that. */
export const isMessage = (block?: Block): boolean => /\d[-/.]\d+[-/.]\d/.test(block?.time ?? "");
