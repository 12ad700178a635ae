// A table may list the same names under several captions: each region's "Inventories", then its "Receivables".
import { type Corpus, cellsOf, kindOf, sentenceText } from "@crestline/text";

/** A row's caption and its namesakes are looked for at most so many rows away. */
const REACH = 40;

/** The text of a row that has only its first cell, and so is a caption for those below. */
export function captionIn(corpus: Corpus, row: number): string | undefined {
  const text = sentenceText(corpus, row);
  if (/[|\t][^|\t]*[^|\s]/.test(text)) return undefined;
  return cellsOf(text)[0].replace(/^\*+|[*:]+$/g, "") || undefined;
}

/** The rows of the same table on one side of a row, the nearest first. */
function rowsBeside(corpus: Corpus, row: number, step: 1 | -1): number[] {
  const rows: number[] = [];
  for (let at = row + step; rows.length < REACH; at += step) {
    if (corpus.documentOf[at] !== corpus.documentOf[row] || kindOf(corpus, at) !== "row") break;
    rows.push(at);
  }
  return rows;
}

/** The caption above a row, if only that tells it from another row of the same name. */
export function rowGroupOf(corpus: Corpus, row: number): readonly string[] {
  if (kindOf(corpus, row) !== "row" || captionIn(corpus, row)) return [];
  const above = rowsBeside(corpus, row, -1);
  const caption = above.find((other) => captionIn(corpus, other));
  if (caption === undefined) return [];
  const nameOf = (at: number): string => cellsOf(sentenceText(corpus, at))[0];
  const name = nameOf(row);
  const hasNamesake = [...above, ...rowsBeside(corpus, row, 1)].some((at) => nameOf(at) === name);
  return hasNamesake ? [captionIn(corpus, caption) as string] : [];
}
