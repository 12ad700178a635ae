import { sampleIndices, seededRandom } from "@crestline/foundation";
import { rowOf } from "@crestline/text";
import { Duplicate, duplicatesOf } from "../annotate/duplicates.ts";
import { Best, DenseVector } from "../numeric/sparse.ts";
import type { Run } from "../run.ts";
import { IMAGINED_OTHERS, originalsAmong, type Profiles } from "./profiles.ts";
import { growPhrase, PRESENTABLE, spellingOf, type Use } from "./spelling.ts";

export const KEYWORDS = 6;
const MIN_KEYWORDS = 3;
/** Of the best term's score. A trivial term only makes up the least number of keywords. */
const SHARES = { minor: 0.2, trivial: 0.02 };
/** Keywords come from at most this many of a topic's documents. */
const MAX_READ = 300;
/** More terms than that are tried, since some are numbers or parts of one name. */
const TRIED = 16;
const MIN_LIFT = 1.2;
/** How a term is written is judged from this many uses, and a few from each document. */
const MAX_USES = 12;
const MAX_USES_IN_DOCUMENT = 3;

/** Whether each word of `part` is in `whole`, give or take an ending: "Iranian" is in "Iran deal". */
function isWithin(part: string, whole: string): boolean {
  const wordsOf = (keyword: string): string[] => keyword.toLowerCase().split(/[ -]/);
  const isKin = (a: string, b: string): boolean =>
    a === b || (a.length > 3 && b.length - a.length <= 3 && b.startsWith(a));
  return wordsOf(part).every((a) => wordsOf(whole).some((b) => isKin(a, b) || isKin(b, a)));
}

/** Says nothing twice. "Hillary Clinton" takes the place of "Clinton", unless it `isMinor`. */
export function addKeyword(keywords: string[], keyword: string, isMinor = false): void {
  if (keywords.some((earlier) => isWithin(keyword, earlier))) return;
  const parts = keywords.filter((earlier) => isWithin(earlier, keyword));
  if (isMinor && parts.length > 0) return;
  for (const part of parts.slice(1)) keywords.splice(keywords.indexOf(part), 1);
  keywords[parts.length > 0 ? keywords.indexOf(parts[0]) : keywords.length] = keyword;
}

/** A term that sets a topic apart, and by how much. */
export interface KeyTerm {
  readonly term: number;
  readonly score: number;
}

export interface Naming {
  /** Words and names as they are written, the best first. */
  readonly keywords: string[];
  readonly keyTerms: readonly KeyTerm[];
}

/** Names the topics of one corpus. */
export class KeywordFinder {
  private readonly weights: DenseVector;
  private readonly holders: DenseVector;

  private constructor(
    private readonly run: Run,
    private readonly profiles: Profiles,
    private readonly statuses: Uint8Array,
  ) {
    this.weights = new DenseVector(profiles.vectors.termCount);
    this.holders = new DenseVector(profiles.vectors.termCount);
  }

  static async for(run: Run, profiles: Profiles): Promise<KeywordFinder> {
    return new KeywordFinder(run, profiles, (await duplicatesOf(run)).statuses);
  }

  /** What sets these documents apart. */
  async name(topic: Uint32Array): Promise<Naming> {
    const { corpus } = this.run;
    const originals = originalsAmong(this.profiles, topic);
    const documents = sampleIndices(originals.length, MAX_READ, seededRandom(3)).map(
      (place) => originals[place],
    );
    const keyTerms = this.keyTermsOf(documents);
    const keywords: string[] = [];
    const said = new Set<number>();
    const found = await this.usesOf(keyTerms, documents);
    for (const { term, score } of keyTerms) {
      const share = score / keyTerms[0].score;
      if (keywords.length >= (share < SHARES.trivial ? MIN_KEYWORDS : KEYWORDS)) break;
      const uses = found.get(term) ?? [];
      if (said.has(term) || uses.length === 0) continue;
      const phrase = growPhrase(corpus, uses);
      const terms = corpus.tokens.terms.subarray(phrase[0].first, phrase[0].last + 1);
      const keyword = spellingOf(corpus, phrase);
      if (!PRESENTABLE.test(keyword)) continue;
      for (const part of terms) said.add(part);
      addKeyword(keywords, keyword, share < SHARES.minor && keyword === keyword.toLowerCase());
    }
    return { keywords, keyTerms };
  }

  /**
   * A term's weight counts by how many documents share it, so that no one document names a topic,
   * and by how much commoner it is here than in the pile.
   */
  private keyTermsOf(documents: Uint32Array): KeyTerm[] {
    const { weights, holders } = this;
    const { vectors, frequencies, originals } = this.profiles;
    weights.clear();
    holders.clear();
    for (const document of documents) {
      weights.add(vectors, document);
      for (const term of rowOf(vectors, document)) holders.addTo(term, 1);
    }
    const best = new Best(TRIED);
    for (const term of weights.terms) {
      const lift =
        holders.at(term) / documents.length / (frequencies[term] / (originals + IMAGINED_OTHERS));
      if (holders.at(term) > Math.min(1, documents.length - 1) && lift > MIN_LIFT)
        best.offer(term, weights.at(term) * Math.sqrt(holders.at(term)) * Math.log(lift));
    }
    return Array.from(best.items.subarray(0, best.size), (term, place) => ({
      term,
      score: best.scores[place],
    }));
  }

  private async usesOf(
    wanted: readonly KeyTerm[],
    documents: Iterable<number>,
  ): Promise<Map<number, Use[]>> {
    const { corpus, pace } = this.run;
    const { offsets, terms } = corpus.tokens;
    const found = new Map<number, Use[]>(wanted.map(({ term }) => [term, []]));
    // The uses that each term may still take from the document being read.
    const room = this.holders;
    for (const document of documents) {
      room.clear();
      for (const [term, uses] of found)
        if (uses.length < MAX_USES) room.addTo(term, MAX_USES_IN_DOCUMENT);
      if (room.terms.length === 0) break;
      for (
        let sentence = corpus.documentStarts[document];
        sentence < corpus.documentStarts[document + 1];
        sentence++
      ) {
        if (this.statuses[sentence] !== Duplicate.No) continue;
        for (let at = offsets[sentence]; at < offsets[sentence + 1]; at++) {
          if (room.at(terms[at]) < 1) continue;
          room.addTo(terms[at], -1);
          found.get(terms[at])?.push({ sentence, first: at, last: at });
        }
      }
      if (pace.due) await pace.rest();
    }
    return found;
  }
}
