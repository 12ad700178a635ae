import { type Corpus, sentenceText, tokenBounds } from "@crestline/text";

const MAX_PHRASE = 4;
/** A term with the same word beside it in this share of its uses is part of a name. */
const PHRASE_SHARE = 0.7;
const MIN_PHRASE_USES = 2;
/** Two letters, or one of a script in which that is a word; and no punctuation between words. */
export const PRESENTABLE =
  /^(?=.*(?:\p{L}.*\p{L}|\p{Lo}))(?:[^,;:!?"“”()[\]/|—–]|(?<=\d),(?=\d))+$/u;
/** "same-sex", "won't" and "3,7" are single words to a reader. */
const JOINT = /^(?:.-.|n['’]t|\d[.,]\d)$/;
/** No part of a link, an e-mail address, a user's handle or an HTML entity is a word. */
const ADDRESS = /:\/\/|\bwww\.|@\w|&#?\w+;|\w\.(?:com|org|net|gov|edu|co)\b/i;

/** A run of tokens, `first` to `last`, counted from the start of the corpus. */
export interface Use {
  readonly sentence: number;
  readonly first: number;
  readonly last: number;
}

/** The most frequent value with its count. The earlier wins a tie. */
function commonest<Value>(values: readonly Value[]): [Value | undefined, number] {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  let best: [Value | undefined, number] = [undefined, 0];
  for (const entry of counts) if (entry[1] > best[1]) best = entry;
  return best;
}

/** The term next to a use, on the left (−1) or the right (1), or −1 at a stop word or an end. */
function termBeside({ tokens, stopWords }: Corpus, use: Use, side: -1 | 1): number {
  const at = side < 0 ? use.first - 1 : use.last + 1;
  const isInside = at >= tokens.offsets[use.sentence] && at < tokens.offsets[use.sentence + 1];
  return isInside && !stopWords[tokens.terms[at]] ? tokens.terms[at] : -1;
}

/** Grows the uses of "Kong" into those of "Hong Kong". */
export function growPhrase(corpus: Corpus, start: readonly Use[]): readonly Use[] {
  let uses = start;
  for (const side of [-1, 1] as const) {
    for (;;) {
      const [term, count] = commonest(uses.map((use) => termBeside(corpus, use, side)));
      if (term === -1 || count < Math.max(MIN_PHRASE_USES, PHRASE_SHARE * start.length)) break;
      const grown = uses
        .filter((use) => termBeside(corpus, use, side) === term)
        .map((use) =>
          side < 0 ? { ...use, first: use.first - 1 } : { ...use, last: use.last + 1 },
        );
      if (!PRESENTABLE.test(textOf(corpus, grown[0]))) break;
      // Part of a long title reads worse than the one word.
      if (grown[0].last - grown[0].first === MAX_PHRASE) return start;
      uses = grown;
    }
  }
  return uses;
}

/** A use as it is written, or nothing if it is within an address. */
function textOf(corpus: Corpus, { sentence, first, last }: Use): string {
  const text = sentenceText(corpus, sentence);
  const bounds = tokenBounds(text);
  const start = corpus.tokens.offsets[sentence];
  let [from, to] = [first - start, last - start];
  const isJoined = (left: number): boolean =>
    left >= 0 &&
    2 * left + 2 < bounds.length &&
    JOINT.test(text.slice(bounds[2 * left + 1] - 1, bounds[2 * left + 2] + 1));
  while (isJoined(from - 1)) from--;
  while (isJoined(to)) to++;
  const [begin, end] = [bounds[2 * from], bounds[2 * to + 1]];
  const space = text.indexOf(" ", end);
  const surroundings = text.slice(text.lastIndexOf(" ", begin) + 1, space < 0 ? undefined : space);
  return ADDRESS.test(surroundings) ? "" : text.slice(begin, end).replace(/\s+/g, " ");
}

/** The usual way to write it. A sentence's first word is capitalized whatever it is. */
export function spellingOf(corpus: Corpus, uses: readonly Use[]): string {
  const inner = uses.filter(({ sentence, first }) => first > corpus.tokens.offsets[sentence]);
  const voters = inner.length > 0 ? inner : uses;
  const spellings: string[] = [];
  for (const use of voters) {
    spellings.push(textOf(corpus, use));
    if (2 * spellings.length > voters.length && new Set(spellings).size === 1) break;
  }
  return commonest(spellings)[0] ?? "";
}
