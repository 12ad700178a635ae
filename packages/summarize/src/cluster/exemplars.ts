import { type Corpus, rowHas } from "@crestline/text";
import { Duplicate, duplicatesOf } from "../annotate/duplicates.ts";
import { opinionsOf } from "../annotate/opinions.ts";
import { byScore } from "../numeric/ranking.ts";
import type { Run } from "../run.ts";
import { visitCentroids } from "./centroids.ts";
import type { Clustering } from "./cluster.ts";
import type { KeyTerm } from "./keywords.ts";
import { repeatCounts } from "./wordings.ts";

/** Typical sentences are looked for among the first sentences of a topic's most central documents. */
const SEARCHED = {
  rows: { documents: 50, sentences: 12 },
  articles: { documents: 8, sentences: 4 },
};
/** The most that a sentence gains for sharing its topic's polarity, or loses for the opposite. */
const POLARITY_WEIGHT = 0.5;
/** A topic whose sentences have this mean polarity is plainly a complaint, or plainly praise. */
const PLAIN_POLARITY = 0.25;
/** A sentence is asked to name two of so many of its topic's key terms, and keeps this share if it names none. */
const NAMING = { terms: 6, share: 0.5 };
/** What a row gains if its whole topic repeats it, as with the commonest answer in a survey. */
const REPEAT_WEIGHT = 5;

export interface ScoredSentence {
  readonly sentence: number;
  readonly score: number;
}

/** What speaks for a topic. */
export interface Exemplars {
  /** The most central first. */
  readonly documents: readonly number[];
  /** Their sentences, each with how well it states the topic's point. */
  readonly sentences: readonly ScoredSentence[];
}

function naming({ sets }: Corpus, sentence: number, keyTerms: readonly KeyTerm[]): number {
  let [named, due] = [0, 0];
  for (let place = 0; place < Math.min(NAMING.terms, keyTerms.length); place++) {
    const { term, score } = keyTerms[place];
    if (place < 2) due += score;
    if (rowHas(sets, sentence, term)) named += score;
  }
  return NAMING.share + (1 - NAMING.share) * Math.min(1, named / (due || 1));
}

/**
 * A sentence states its topic's point if it is near the centroid, names the subject and has the
 * topic's polarity. "I bought it for the kitchen" is only the scene of a complaint, and "Not good at
 * all" would do for any.
 */
export async function findExemplars(
  run: Run,
  { sample, space, profiles, wordings, topics }: Clustering,
  keyTerms: readonly (readonly KeyTerm[])[],
): Promise<Exemplars[]> {
  const { corpus, pace } = run;
  const { statuses } = await duplicatesOf(run);
  const polarityOf = (await opinionsOf(run)) ?? ((): number => 0);
  const searched = SEARCHED[profiles.areRows ? "rows" : "articles"];
  const repeats = repeatCounts(wordings);
  const popularityOf = (document: number, topic: number): number =>
    profiles.areRows ? 1 + (REPEAT_WEIGHT * repeats[document]) / topics[topic].length : 1;
  const central: number[][] = [];
  const candidates: number[] = [];
  const starts = [0];
  await visitCentroids(pace, sample.points, sample.labels, (topic, members, sum) => {
    const products = Array.from(
      members,
      (member) => sum.dot(sample.points, member) * popularityOf(sample.documents[member], topic),
    );
    central[topic] = byScore(members.keys(), products)
      .slice(0, searched.documents)
      .map((place) => sample.documents[members[place]]);
    for (const document of central[topic]) {
      const limit = candidates.length + searched.sentences;
      for (
        let i = corpus.documentStarts[document];
        i < corpus.documentStarts[document + 1] && candidates.length < limit;
        i++
      )
        if (statuses[i] !== Duplicate.Boilerplate) candidates.push(i);
    }
    starts.push(candidates.length);
  });

  const points = await space.ofSentences(Uint32Array.from(candidates));
  const exemplars: Exemplars[] = [];
  await visitCentroids(pace, sample.points, sample.labels, (topic, _, sum) => {
    const own = candidates.slice(starts[topic], starts[topic + 1]);
    const length = Math.sqrt(sum.square);
    const cosines = own.map(
      (_, place) => Math.max(0, sum.dot(points, starts[topic] + place)) / length,
    );
    const polarities = own.map(polarityOf);
    const mean =
      polarities.reduce((total, polarity, place) => total + polarity * cosines[place], 0) /
      (cosines.reduce((total, cosine) => total + cosine, 0) || 1);
    const weight = POLARITY_WEIGHT * Math.max(-1, Math.min(1, mean / PLAIN_POLARITY));
    const sentences = own.map((sentence, place) => ({
      sentence,
      score:
        cosines[place] *
        naming(corpus, sentence, keyTerms[topic]) *
        popularityOf(corpus.documentOf[sentence], topic) *
        (1 + weight * polarities[place]),
    }));
    exemplars[topic] = { documents: central[topic], sentences };
  });
  return exemplars;
}
