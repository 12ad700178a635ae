import { type Corpus, Form, rowOf, rowSize, sentenceText } from "@crestline/text";
import { dot } from "@crestline/vectors";
import type { Match } from "./closeness.ts";
import { answerOf, NAME } from "./names.ts";
import type { Query } from "./query.ts";
import { labelMask, type Search, weightOf } from "./retrieve.ts";
import { wordingTest } from "./wording.ts";

/**
 * How much of the query a sentence and its surroundings hold, by its very words or by close ones.
 * The network sees each twice: as it is, and as its distance from the best candidate's.
 */
const MATCH_FEATURES = [
  "sentence",
  "label",
  "sentenceAndLabel",
  "previous",
  "next",
  "withPrevious",
  "passage",
  "passageScore",
  "withinPassage",
  "bestInPassage",
  "pairs",
  "proximity",
  "secondHop",
  "closeSentence",
  "closeLabel",
  "closeSentenceAndLabel",
  "closeWithPrevious",
  "closePassage",
  "weakestTerm",
  "cosine",
  "labelCosine",
  "sentenceNamed",
  "labelNamed",
  "closeFirstTerm",
  "stopWords",
  "givesFigure",
  "givesName",
  "opening",
  "inverted",
  "afterFigure",
  "beforeFigure",
  "passageCosine",
  "kind",
  "closeWithNext",
  "withSynonyms",
] as const;

const OTHER_FEATURES = [
  "opensDocument",
  "opensPassage",
  "depth",
  "length",
  "isTerminated",
  "hasLabel",
  "opensOnPronoun",
  "newNames",
  "seeksFigure",
  "seeksName",
  "queryLength",
  "asksDefinition",
  "bySpelling",
] as const;

export const FEATURES: readonly string[] = [
  ...MATCH_FEATURES,
  ...OTHER_FEATURES,
  ...MATCH_FEATURES.map((name) => `${name}BelowBest`),
];

/** The fitter reads `bySpelling` as the last. */
export const QUERY_FEATURES: readonly string[] = [
  ...MATCH_FEATURES.map((name) => `${name}AtBest`),
  "meanCosine",
  "meanClose",
  "found",
  "termsFound",
  "recurrence",
  "topRecurrence",
  "closeAnywhere",
  "weakestAnywhere",
  "absentWords",
  "absentName",
  "queryLength",
  "corpusSize",
  "bySpelling",
];

/** No larger input was seen in training. */
const MAX_CORPUS_SIZE = 2000;
const MIN_MEASURE_COSINE = 0.6;
/** A question of two steps finds the name for its second in one of this many best passages. */
const FIRST_HOP_PASSAGES = 2;

/** A value for each of the query's terms. */
type Shares = readonly number[];

/** Computes once for each key. */
function cached<Value>(compute: (key: number) => Value): (key: number) => Value {
  const values = new Map<number, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}

/** The weighted mean of each term's closeness to the closest of some texts. */
function closeShare(weights: Shares, a: Shares, b = a, c = a): number {
  let sum = 0;
  for (let i = 0; i < weights.length; i++) sum += weights[i] * Math.max(a[i], b[i], c[i]);
  return sum;
}

/** The largest weight that one term leaves unmatched. */
function largestGap(weights: Shares, a: Shares, b: Shares): number {
  let gap = 0;
  for (let i = 0; i < weights.length; i++)
    gap = Math.max(gap, weights[i] * (1 - Math.max(a[i], b[i])));
  return gap;
}

/** From 0 to 1, how many matches of a pattern a text has that the query has not. */
function novelty(text: string, pattern: RegExp, query: Query): number {
  let unmet = 1;
  for (const found of text.match(pattern) ?? [])
    if (!query.text.includes(found.toLowerCase())) unmet /= 2;
  return 1 - unmet;
}

/** Tells how fully the best passages name a label that is not their own. */
function secondHopTest(
  { corpus, index }: Search,
  candidates: readonly number[],
): (label: number) => number {
  const { offsets, terms } = corpus.sets;
  const passages = [...new Set(candidates.map((sentence) => index.passageOf[sentence]))];
  const hops = passages.slice(0, FIRST_HOP_PASSAGES).map((passage) => {
    const [from, to] = [index.passageStarts[passage], index.passageStarts[passage + 1]];
    return { own: index.labelOf[from], said: terms.subarray(offsets[from], offsets[to]) };
  });
  return (label) => {
    const name = rowOf(index.labels, label);
    let best = 0;
    for (const { own, said } of hops) {
      let named = 0;
      for (const term of name) named += Number(said.includes(term));
      if (own !== label && named > 0) best = Math.max(best, (named / name.length) ** 2);
    }
    return best;
  };
}

/** From 0 to 1, whether the query wants a figure: it asks "how many", or names a measure such as a rate. */
function wishForFigure({ query, vectors }: Search): number {
  const { sought, language, stems } = query;
  if (sought) return Number(sought.isFigure);
  const measures = language.questions?.measures ?? [];
  let closest = 0;
  for (const measure of measures) {
    const { vector } = vectors.ofTerm(language.stem(measure));
    for (const stem of stems) closest = Math.max(closest, dot(vector, vectors.ofTerm(stem).vector));
  }
  return closest < MIN_MEASURE_COSINE ? 0 : closest ** 2;
}

/** Whether the query has a name that the documents lack, and nothing close to it. */
function hasAbsentName({ written, language, stems, terms }: Query, closest: Shares): boolean {
  return (written.match(NAME) ?? []).some((name) => {
    const i = stems.indexOf(language.stem(name.toLowerCase()));
    return terms[i] < 0 && closest[i] < 0.5;
  });
}

function hasNeighbour({ documentOf }: Corpus, sentence: number, step: 1 | -1): boolean {
  return documentOf[sentence + step] === documentOf[sentence];
}

/** The candidates as the networks see them. */
export interface Description {
  /** A row of `FEATURES` for each candidate. */
  readonly features: Float32Array;
  /** `QUERY_FEATURES`, which tell whether anything answers. */
  readonly overall: Float32Array;
  /** For each candidate, the query's terms that it or its label holds. */
  readonly masks: readonly number[];
}

/** Training and use both describe candidates by this function. */
export function describe(search: Search, candidates: readonly number[]): Description {
  const { corpus, index, query, hits, vectors, closeness } = search;
  const { weights, sentenceMasks } = hits;
  const rarities = closeness.weights.map((weight, i) => weight * weights[i]);
  const total = rarities.reduce((sum, rarity) => sum + rarity, 0);
  const closeWeights = rarities.map((rarity) => rarity / total);
  const nothing = closeWeights.map(() => 0);
  const wordingOf = wordingTest(search);
  const secondHopOf = secondHopTest(search, candidates);

  const matches = new Map<number, Match>();
  const labelAt = cached((label) => ({
    mask: labelMask(search, label),
    secondHop: secondHopOf(label),
    ...closeness.match(index.labels, label),
  }));
  const passageAt = cached((passage) => {
    const mentions = nothing.slice();
    let best = 0;
    for (let at = index.passageStarts[passage]; at < index.passageStarts[passage + 1]; at++) {
      for (let i = 0; i < mentions.length; i++) mentions[i] += (sentenceMasks[at] >> i) & 1;
      best = Math.max(best, weightOf(sentenceMasks[at], weights));
    }
    return {
      // A term that every sentence of the passage holds picks out none of them.
      weights: mentions.map((count, i) => weights[i] / (count || 1)),
      best,
      closest: nothing.slice(),
      cosines: 0,
      candidates: 0,
    };
  });
  const anywhere = nothing.slice();
  for (const sentence of candidates) {
    const match = closeness.match(corpus.sets, sentence);
    matches.set(sentence, match);
    const passage = passageAt(index.passageOf[sentence]);
    const { closest } = passage;
    passage.cosines += match.cosine;
    passage.candidates++;
    const label = labelAt(index.labelOf[sentence]);
    for (let i = 0; i < closest.length; i++) {
      closest[i] = Math.max(closest[i], match.closest[i], label.closest[i]);
      anywhere[i] = Math.max(anywhere[i], closest[i]);
    }
  }

  const seeksFigure = wishForFigure(search);
  const sought = query.sought?.answer ?? (seeksFigure > 0 && answerOf(query.language, "quantity"));
  const seeksName = Number(query.sought?.isFigure === false);
  const asksDefinition = Number(query.verb !== undefined && !sought) / weights.length;
  let meanCosine = 0;
  let meanClose = 0;
  const features = new Float32Array(candidates.length * FEATURES.length);
  const best = new Float32Array(MATCH_FEATURES.length);
  const masks = candidates.map((sentence, row) => {
    const place = index.passageOf[sentence];
    const own = matches.get(sentence) as Match;
    const label = labelAt(index.labelOf[sentence]);
    const passage = passageAt(place);
    const mask = sentenceMasks[sentence];
    const follows = hasNeighbour(corpus, sentence, -1);
    const previous = follows ? sentenceMasks[sentence - 1] : 0;
    const before = (follows && matches.get(sentence - 1)?.closest) || nothing;
    const text = sentenceText(corpus, sentence);
    const wording = wordingOf(sentence);
    const goesOn = hasNeighbour(corpus, sentence, 1);
    const after = (goesOn && matches.get(sentence + 1)?.closest) || nothing;
    meanCosine += own.cosine / candidates.length;
    meanClose += closeShare(closeWeights, own.closest, label.closest) / candidates.length;
    const gives = sought ? novelty(text, sought, query) : 0;
    const values = [
      weightOf(mask, weights),
      weightOf(label.mask, weights),
      weightOf(mask | label.mask, weights),
      weightOf(previous, weights),
      weightOf(goesOn ? sentenceMasks[sentence + 1] : 0, weights),
      weightOf(mask | label.mask | previous, weights),
      weightOf(hits.passageMasks[place], weights),
      hits.passageScores[place],
      weightOf(mask & ~label.mask, passage.weights),
      passage.best,
      wording.pairs,
      wording.proximity,
      label.secondHop,
      closeShare(closeWeights, own.closest),
      closeShare(closeWeights, label.closest),
      closeShare(closeWeights, own.closest, label.closest),
      closeShare(closeWeights, own.closest, label.closest, before),
      closeShare(closeWeights, passage.closest),
      1 - largestGap(closeWeights, own.closest, label.closest),
      Math.tanh(own.cosine),
      Math.tanh(label.cosine),
      own.named,
      label.named,
      own.closest[0],
      wording.stopWords,
      seeksFigure * gives,
      seeksName * gives,
      wording.opening,
      wording.inverted,
      seeksFigure * wording.afterFigure,
      seeksFigure * wording.beforeFigure,
      Math.tanh(passage.cosines / passage.candidates),
      own.kind,
      closeShare(closeWeights, own.closest, label.closest, after),
      hits.sentenceScores[sentence],

      Number(!follows),
      Number(sentence === index.passageStarts[place]),
      1 / Math.sqrt(1 + sentence - index.passageStarts[place]),
      Math.log(1 + Math.min(80, corpus.words[sentence])) / 4,
      Number((corpus.forms[sentence] & Form.Terminated) !== 0),
      Number(rowSize(index.labels, index.labelOf[sentence]) > 0),
      Number(query.language.questions?.pronoun?.test(text) === true),
      novelty(text, NAME, query),
      seeksFigure,
      seeksName,
      Math.log(weights.length) / 2,
      asksDefinition,
      Number(vectors.language === undefined),
    ];
    features.set(values, row * FEATURES.length);
    for (let i = 0; i < best.length; i++) best[i] = Math.max(best[i], values[i]);
    return mask | label.mask;
  });
  for (let at = 0; at < features.length; at += FEATURES.length) {
    const relative = at + FEATURES.length - best.length;
    for (let i = 0; i < best.length; i++) features[relative + i] = features[at + i] - best[i];
  }
  // A rare word that comes back all through the documents names their subject.
  const recurrences = closeness.weights.map(
    (weight, i) =>
      (weight * Math.log(1 + hits.frequencies[i])) / Math.log(index.passageStarts.length + 1),
  );
  const overall = Float32Array.of(
    ...best,
    Math.tanh(meanCosine),
    meanClose,
    closeWeights.reduce((sum, weight, i) => sum + (query.terms[i] < 0 ? 0 : weight), 0),
    query.terms.filter((term) => term >= 0).length / weights.length,
    recurrences.reduce((sum, own) => sum + own, 0) / weights.length,
    Math.max(...recurrences),
    closeShare(closeWeights, anywhere),
    1 - largestGap(closeWeights, anywhere, anywhere),
    // A word that the table lacks may be misspelt. One that it has is truly absent.
    closeWeights.reduce(
      (sum, weight, i) =>
        query.terms[i] < 0 && vectors.has?.(query.stems[i])
          ? sum + weight * (1 - anywhere[i])
          : sum,
      0,
    ),
    // Without a table the language may be German, where every noun has a capital.
    Number(vectors.language !== undefined && hasAbsentName(query, anywhere)),
    Math.log(weights.length) / 2,
    Math.log(Math.min(corpus.size, MAX_CORPUS_SIZE)) / 5,
    Number(vectors.language === undefined),
  );
  return { features, overall, masks };
}
