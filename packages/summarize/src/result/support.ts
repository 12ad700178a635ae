import type { Corpus } from "@crestline/text";
import { builtInVectorsFor, type WordVectors } from "@crestline/vectors";
import { type FigureReports, figureReportsOf } from "../annotate/figures.ts";
import { areReviews, opinionsOf } from "../annotate/opinions.ts";
import { align, Match as WordMatch } from "../claims/alignment.ts";
import { claimOf } from "../claims/claim.ts";
import { mayRelate, type Relation, relate } from "../claims/relation.ts";
import { areEqualRows } from "../numeric/overlap.ts";
import type { Run } from "../run.ts";
import { MAX_SUPPORT, type Match } from "../similarity/matches.ts";
import type { Similarity } from "../similarity/similarity.ts";
import { type Conflict, passageAt } from "./summary.ts";

/** The sentences of other documents that bear on a pick, at most one for each, the closest first. */
export interface Corroboration {
  readonly support: number[];
  readonly conflicts: number[];
}

const MAX_CONFLICTS = 10;
/** Matches are read until so many are unrelated. A close one uses up less of that patience. */
const PATIENCE = 3;
const CLOSE = { similarity: 0.5, cost: 0.2 };

function relator(
  corpus: Corpus,
  { claimAt }: FigureReports,
  vectors: WordVectors | undefined,
): (a: number, b: number) => Relation {
  const isCopy = (a: number, b: number): boolean =>
    corpus.fingerprints[a] === corpus.fingerprints[b] && areEqualRows(corpus.tokens, a, b);
  return (a, b) => {
    if (isCopy(a, b)) return "same";
    return mayRelate(corpus.sets, a, b) ? relate(claimAt(a), claimAt(b), vectors) : "other";
  };
}

function sortOut(
  { documentOf }: Corpus,
  matches: readonly Match[],
  relationTo: (sentence: number) => Relation,
): Corroboration {
  const found: Corroboration = { support: [], conflicts: [] };
  const cited = new Set<number>();
  let patience = PATIENCE;
  for (const { sentence, similarity } of matches) {
    if (patience <= 0 || found.support.length === MAX_SUPPORT) break;
    if (cited.has(documentOf[sentence])) continue;
    const relation = relationTo(sentence);
    if (
      relation === "same" ||
      (relation === "conflict" && found.conflicts.length < MAX_CONFLICTS)
    ) {
      (relation === "same" ? found.support : found.conflicts).push(sentence);
      cited.add(documentOf[sentence]);
    } else {
      patience -= similarity >= CLOSE.similarity ? CLOSE.cost : 1;
    }
  }
  return found;
}

/** For each pick, what other documents say of the same thing. */
export async function corroborate(
  run: Run,
  similarity: Similarity,
  picks: readonly number[],
  among?: Uint32Array,
): Promise<Corroboration[]> {
  const { corpus, pace } = run;
  if (corpus.documents.length < 2) return picks.map(() => ({ support: [], conflicts: [] }));
  const matches = await similarity.matches(run, picks, among);
  const reports = await figureReportsOf(run);
  const relationOf = relator(corpus, reports, await builtInVectorsFor(corpus));
  const polarityOf = areReviews(corpus) && (await opinionsOf(run));
  const found: Corroboration[] = [];
  await pace.over(picks.length, 8, (from, to) => {
    for (let place = from; place < to; place++) {
      const pick = picks[place];
      const tolls = reports.otherTolls(pick, matches[place]);
      const listed = [...tolls.map((sentence) => ({ sentence, similarity: 1 })), ...matches[place]];
      const relationTo = (other: number): Relation => {
        const relation = tolls.includes(other) ? "conflict" : relationOf(pick, other);
        // Praise does not bear out a complaint, however alike their words are.
        const isOpposed = polarityOf && polarityOf(pick) * polarityOf(other) < 0;
        return relation === "same" && isOpposed ? "other" : relation;
      };
      found.push(sortOut(corpus, listed, relationTo));
    }
  });
  return found;
}

/** The passage of a sentence that conflicts with a pick, and the figures in which they differ. */
export function conflictAt(corpus: Corpus, pick: number, other: number): Conflict {
  const [own, { words }] = align(claimOf(corpus, pick), claimOf(corpus, other));
  const place = own.matches.indexOf(WordMatch.OtherFigure);
  const figures = place >= 0 && {
    figure: words[own.partners[place]].figure?.written,
    insteadOf: own.words[place].figure?.written,
  };
  return { ...passageAt(corpus, other), ...figures };
}
