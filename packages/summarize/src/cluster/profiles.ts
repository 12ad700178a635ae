import type { Corpus } from "@crestline/text";
import { normalize } from "@crestline/vectors";
import { Duplicate, duplicatesOf } from "../annotate/duplicates.ts";
import { opinionsOf } from "../annotate/opinions.ts";
import { DenseVector, type Vectors } from "../numeric/sparse.ts";
import type { Run } from "../run.ts";

const MAX_TERMS = 96;
/** Reading further changes few topics, and costs time. */
const MAX_SENTENCES = 40;
/** A document with less than this share of its text to itself is a copy. */
const ORIGINAL_SHARE = 0.2;

/** A review of 150 words is still a row, and a news item of that length an article. */
const MIN_ROW_BREVITY = { usual: 0.55, ofOpinions: 0.1 };
/** Stems that are markup in a pile that has these strings. Two documents are no closer for sharing them. */
const MARKUP = new Map([
  ["http", "://"],
  ["https", "://"],
  ["www", "www."],
  ["com", ".com"],
  ["amp", "&amp;"],
  ["quot", "&quot;"],
  ["nbsp", "&nbsp;"],
  ["br", "<br"],
]);
/** Markup that matters shows in so many documents. */
const GLANCED_DOCUMENTS = 500;
/** What is left of its weight, so that a document of nothing else still has a direction. */
const MARKUP_WEIGHT = 2 ** -7;

/** An article names its subject early: its first sentence counts six times, a late one once. */
const weightAt = (depth: number): number => 1 + 15 / (3 + depth);

/**
 * A term's rarity is taken as if the pile lay among this many unrelated documents. Plain idf would
 * erase the very words that hold a small pile on one subject together.
 */
export const IMAGINED_OTHERS = 100;

const rarityOf = (holders: number, count: number): number =>
  Math.log((count + IMAGINED_OTHERS) / (holders + 2));

/** From 1 for a text of no terms to 0 for an article. */
export const brevityOf = (terms: number): number => Math.max(0, 1 - terms / MAX_TERMS);

/** What each document is about. */
export interface Profiles {
  /** A row for each document, of length 1 or empty, its heaviest term first. */
  readonly vectors: Vectors;
  /** 0 for a document that has nothing of its own: it may join a topic, but does not make one. */
  readonly isOriginal: Uint8Array;
  readonly originals: number;
  /** For each term, how many originals hold it. */
  readonly frequencies: Uint32Array;
  /** What one use of each term weighs. */
  readonly weights: Float32Array;
  /** The originals' mean `brevityOf`. */
  readonly brevity: number;
  /** Whether the documents are rows, such as reviews or tickets, and not articles. */
  readonly areRows: boolean;
}

export function originalsAmong({ isOriginal }: Profiles, documents: Uint32Array): Uint32Array {
  return documents.filter((document) => isOriginal[document]);
}

export function isMarkup({ stems, documents }: Corpus, term: number): boolean {
  const sign = MARKUP.get(stems[term]);
  return (
    sign !== undefined &&
    documents.slice(0, GLANCED_DOCUMENTS).some(({ text }) => text.includes(sign))
  );
}

/** Adds up a document's terms by the sentences that hold them. Returns whether it is an original. */
function countTerms(
  corpus: Corpus,
  statuses: Uint8Array,
  document: number,
  counts: DenseVector,
  maxSentences: number,
  hasLead = false,
): boolean {
  const { offsets, terms } = corpus.sets;
  let own = 0;
  let all = 0;
  counts.clear();
  for (
    let i = corpus.documentStarts[document], depth = 0;
    i < corpus.documentStarts[document + 1] && depth < maxSentences;
    i++
  ) {
    if (statuses[i] === Duplicate.Boilerplate) continue;
    const weight = hasLead ? weightAt(depth) : 1;
    depth++;
    for (let at = offsets[i]; at < offsets[i + 1]; at++) counts.addTo(terms[at], weight);
    all += offsets[i + 1] - offsets[i];
    if (statuses[i] === Duplicate.No) own += offsets[i + 1] - offsets[i];
  }
  return own > ORIGINAL_SHARE * all;
}

/** Writes the counted terms with the highest tf-idf, the heaviest first, and returns how many. */
function writeHeaviest(
  counts: DenseVector,
  rarities: Float32Array,
  keys: BigUint64Array,
  into: Uint32Array,
): number {
  const { terms } = counts;
  // A key is a weight above its term. The engine sorts integers much faster than it sorts doubles.
  const halves = new Uint32Array(keys.buffer);
  for (let i = 0; i < terms.length; i++) {
    halves[2 * i] = terms[i];
    halves[2 * i + 1] = 64 * counts.at(terms[i]) * rarities[terms[i]] + 0.5;
  }
  keys.subarray(0, terms.length).sort();
  const size = Math.min(terms.length, MAX_TERMS);
  for (let i = 0; i < size; i++) into[i] = halves[2 * (terms.length - 1 - i)];
  return size;
}

/** Each document as a tf-idf vector. Boilerplate is left out, and copies do not count toward idf. */
export async function profileDocuments(run: Run, maxSentences = MAX_SENTENCES): Promise<Profiles> {
  const { corpus, pace } = run;
  const { statuses } = await duplicatesOf(run);
  const count = corpus.documents.length;
  const termCount = corpus.stems.length;
  const counts = new DenseVector(termCount);
  const isOriginal = new Uint8Array(count);
  const frequencies = new Uint32Array(termCount);
  let originals = 0;
  let brevity = 0;
  await pace.over(count, 1, (document) => {
    if (!countTerms(corpus, statuses, document, counts, maxSentences)) return;
    isOriginal[document] = 1;
    const { terms } = counts;
    brevity += (brevityOf(terms.length) - brevity) / ++originals;
    for (let i = 0; i < terms.length; i++) frequencies[terms[i]]++;
  });

  // An article's rare words are its names. In a short row they are accidents, and its common ones the theme.
  const power = 1 - brevity ** 4;
  const byFrequency = new Float32Array(originals + 1).map(
    (_, holders) => rarityOf(holders, originals) ** power,
  );
  const rarities = new Float32Array(termCount);
  for (let term = 0; term < termCount; term++)
    rarities[term] =
      frequencies[term] > 0 && isMarkup(corpus, term)
        ? MARKUP_WEIGHT
        : byFrequency[frequencies[term]];
  const areRows = brevity > MIN_ROW_BREVITY[(await opinionsOf(run)) ? "ofOpinions" : "usual"];
  const keys = new BigUint64Array(termCount);
  const offsets = new Uint32Array(count + 1);
  const terms = new Uint32Array(Math.min(count * MAX_TERMS, corpus.sets.terms.length));
  const weights = new Float32Array(terms.length);
  await pace.over(count, 1, (document) => {
    // A review is as likely to open with the scene as with its point.
    countTerms(corpus, statuses, document, counts, maxSentences, !areRows);
    const start = offsets[document];
    const end = start + writeHeaviest(counts, rarities, keys, terms.subarray(start));
    offsets[document + 1] = end;
    for (let at = start; at < end; at++) weights[at] = counts.at(terms[at]) * rarities[terms[at]];
    normalize(weights.subarray(start, end));
  });
  return {
    vectors: { offsets, terms, weights, termCount },
    isOriginal,
    originals,
    frequencies,
    weights: rarities,
    areRows,
    brevity,
  };
}
