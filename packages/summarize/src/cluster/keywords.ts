import { sampleIndices, seededRandom } from "@crestline/foundation";
import { rowOf } from "@crestline/text";
import { Duplicate, duplicatesOf } from "../annotate/duplicates.ts";
import { Best, DenseVector } from "../numeric/sparse.ts";
import type { Run } from "../run.ts";
import { IMAGINED_OTHERS, originalsAmong, type Profiles } from "./profiles.ts";
import { growPhrase, PRESENTABLE, spellingOf, type Use } from "./spelling.ts";

const KEYWORDS = 6;
/** Keywords come from at most this many of a topic's documents. */
const MAX_READ = 500;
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

/** "Hillary Clinton" takes the place of "Clinton", and nothing is said twice. */
function addKeyword(keywords: string[], keyword: string): void {
  if (keywords.some((earlier) => isWithin(keyword, earlier))) return;
  const parts = keywords.filter((earlier) => isWithin(earlier, keyword));
  for (const part of parts.slice(1)) keywords.splice(keywords.indexOf(part), 1);
  keywords[parts.length > 0 ? keywords.indexOf(parts[0]) : keywords.length] = keyword;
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

  /** The words and names that set these documents apart, as they are written, the best first. */
  async keywordsOf(topic: Uint32Array): Promise<string[]> {
    const { corpus } = this.run;
    const originals = originalsAmong(this.profiles, topic);
    const documents = sampleIndices(originals.length, MAX_READ, seededRandom(3)).map(
      (place) => originals[place],
    );
    const keywords: string[] = [];
    const said = new Set<number>();
    for (const [term, uses] of await this.usesOf(this.bestTerms(documents), documents)) {
      if (keywords.length === KEYWORDS) break;
      if (said.has(term) || uses.length === 0) continue;
      const phrase = growPhrase(corpus, uses);
      const terms = corpus.tokens.terms.subarray(phrase[0].first, phrase[0].last + 1);
      const keyword = spellingOf(corpus, phrase);
      if (!PRESENTABLE.test(keyword)) continue;
      for (const part of terms) said.add(part);
      addKeyword(keywords, keyword);
    }
    return keywords;
  }

  /**
   * A term's weight counts by how many documents share it, so that no one document names a topic,
   * and by how much commoner it is here than in the pile.
   */
  private bestTerms(documents: Uint32Array): Uint32Array {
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
    return best.items.subarray(0, best.size);
  }

  private async usesOf(
    wanted: Uint32Array,
    documents: Iterable<number>,
  ): Promise<Map<number, Use[]>> {
    const { corpus, pace } = this.run;
    const { offsets, terms } = corpus.tokens;
    const found = new Map<number, Use[]>(Array.from(wanted, (term) => [term, []]));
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
