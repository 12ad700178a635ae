import { collect, type Documents } from "@crestline/foundation";
import { buildCorpus, type Corpus, pickRows, rowOf, rowSize, type TermRows } from "@crestline/text";
import { type Claim, claimOf } from "../claims/claim.ts";
import { isNews } from "../claims/differences.ts";
import { CloseRows } from "../numeric/close-rows.ts";
import type { Run } from "../run.ts";
import { translateTerms } from "./terms.ts";

/** A sentence this similar to a known one has been read before. */
const KNOWN_SIMILARITY = 0.8;
/** What is left of that if it changes a name, a number or a negation, which is news. */
const CHANGED_SIMILARITY = 0.4;

/** Word counts come from at most so many known tokens, or so many times the corpus's own. */
const SAMPLE = { tokens: 50_000, factor: 10 };

/** What the reader has read already, in the corpus's term numbers. */
export interface Known {
  /** The known sentences' tokens, or those of an even sample if they are very many. */
  readonly tokens: TermRows;
  /** For each of the corpus's sentences, its highest cosine with a known one. */
  readonly familiarity: Float64Array;
}

/** The known documents, searchable in their own term numbers. */
interface KnownIndex {
  readonly known: Corpus;
  readonly language: string | undefined;
  readonly close: CloseRows;
  /** By fingerprint, so that a copy is found even if all its words are common. */
  readonly copies: ReadonlyMap<number, number>;
}

/** Only for lists from `sharedKnown`: a caller's own array may change between two calls. */
const indexes = new WeakMap<object, KnownIndex | undefined>();

/** The documents as a list that is analysed once, however many summaries read it. */
export async function sharedKnown(documents: Documents): Promise<Documents> {
  const list = await collect(documents);
  indexes.set(list, undefined);
  return list;
}

async function indexOf(
  { runtime }: Run,
  documents: Documents,
  language?: string,
): Promise<KnownIndex> {
  const kept = indexes.get(documents);
  if (kept && kept.language === language) return kept;
  const known = await buildCorpus(documents, { ...runtime, language });
  const index = {
    known,
    language,
    close: new CloseRows(known.sets, known.stems.length),
    copies: new Map(Array.from(known.fingerprints, (print, earlier) => [print, earlier])),
  };
  if (indexes.has(documents)) indexes.set(documents, index);
  return index;
}

const translate = ({ offsets, terms }: TermRows, translation: Uint32Array): TermRows => ({
  offsets,
  terms: terms.map((term) => translation[term]),
});

/** `toKnown` gives each term of the corpus its number among the known ones. */
function sampleOf(known: Corpus, corpus: Corpus, toKnown: Uint32Array): TermRows {
  const fromKnown = new Uint32Array(known.stems.length + 1).fill(corpus.stems.length);
  for (const [term, own] of toKnown.entries()) fromKnown[own] = term;
  const most = Math.max(SAMPLE.tokens, SAMPLE.factor * corpus.tokens.terms.length);
  const stride = Math.ceil(known.tokens.terms.length / most) || 1;
  const rows = Array.from({ length: Math.ceil(known.size / stride) }, (_, i) => i * stride);
  return translate(pickRows(known.tokens, rows), fromKnown);
}

export async function readKnown(
  run: Run,
  documents: Documents,
  language?: string,
): Promise<Known | undefined> {
  const { corpus, pace } = run;
  const { known, close, copies } = await indexOf(run, documents, language);
  if (known.size === 0) return undefined;
  const toKnown = await translateTerms({ ...run, corpus: known }, corpus);
  const sets = translate(corpus.sets, toKnown);
  const isCopy = (sentence: number, earlier: number): boolean =>
    rowOf(corpus.tokens, sentence)
      .map((term) => toKnown[term])
      .join() === rowOf(known.tokens, earlier).join();

  function familiarityOf(sentence: number): number {
    const size = rowSize(corpus.sets, sentence);
    const copy = copies.get(corpus.fingerprints[sentence]);
    if (copy !== undefined && isCopy(sentence, copy)) return 1;
    let best = 0;
    let claim: Claim | undefined;
    close.visit(sets, sentence, (earlier, shared) => {
      const cosine = shared / Math.sqrt(size * rowSize(known.sets, earlier));
      if (cosine <= best) return;
      if (cosine > KNOWN_SIMILARITY) claim ??= claimOf(corpus, sentence);
      const isUpdate = claim && cosine > KNOWN_SIMILARITY && isNews(claim, claimOf(known, earlier));
      best = Math.max(best, isUpdate ? CHANGED_SIMILARITY : cosine);
    });
    return best;
  }

  const familiarity = new Float64Array(corpus.size);
  await pace.over(corpus.size, 128, (from, to) => {
    for (let sentence = from; sentence < to; sentence++)
      familiarity[sentence] = familiarityOf(sentence);
  });
  return { tokens: sampleOf(known, corpus, toKnown), familiarity };
}

export function isKnown(known: Known | undefined, sentence: number): boolean {
  return known !== undefined && known.familiarity[sentence] > KNOWN_SIMILARITY;
}
