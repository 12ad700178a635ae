import { type Corpus, Form, kindOf } from "@crestline/text";
import { Duplicate, type Duplicates, duplicatesOf } from "../annotate/duplicates.ts";
import { prominenceOf } from "../annotate/prominence.ts";
import { timelineOf } from "../annotate/timeline.ts";
import { derived } from "../derived.ts";
import type { Relevance } from "../focus/query.ts";
import type { Run } from "../run.ts";
import { type Comparison, type Densities, densitiesOf } from "../similarity/densities.ts";
import { type Strictness, strictnessOf } from "./strictness.ts";

const MAX_COPIED_SHARE = 0.25;

/** How much each sentence testifies to what matters. */
export interface Evidence {
  readonly neighbours: Densities;
  readonly duplicates: Duplicates;
  /** For each sentence, from 0 to 1. */
  readonly weights: Float32Array;
  /** For each sentence, how many sentences of the body come before it in its document. */
  readonly depths: Uint32Array;
  /** For each sentence, its density over the highest. */
  readonly densities: Float32Array;
  /** For each sentence, how well it answers the query, if there is one. */
  readonly relevance?: Float64Array;
  /** For each sentence, how much its place in its document speaks for it. Default: 1. */
  readonly prominence?: Float32Array;
  readonly strictness: Strictness;
  /** Weighted totals. */
  readonly tokens: number;
  readonly documents: number;
}

/** Enough to be shortlisted when nothing else is left. */
const VARIANT_WEIGHT = 0.02;
/** A long conversation has no lead: it opens on small talk. All of it counts as this deep. */
const SPEECH_DEPTH = 50;

/** A heading or a dateline does not push the lead sentence down. */
function isBody({ forms, words }: Corpus, sentence: number): boolean {
  return (forms[sentence] & Form.Terminated) !== 0 || words[sentence] > 15;
}

/** Copies would make their sentences the densest. So where there are many, they are no neighbours. */
const densitiesAmongOriginals = derived(async (run, comparison: Comparison): Promise<Densities> => {
  const densities = await densitiesOf(run, comparison);
  const { statuses } = await duplicatesOf(run);
  const copies = statuses.reduce((sum, status) => sum + Number(status !== Duplicate.No), 0);
  if (densities.isEstimate || copies <= MAX_COPIED_SHARE * statuses.length) return densities;
  const among = Uint32Array.from(statuses.keys()).filter(
    (sentence) => statuses[sentence] === Duplicate.No,
  );
  const counts = await comparison.similarity.countNeighbours(run, {
    threshold: densities.threshold,
    among,
  });
  return { ...densities, counts };
});

/** A query turns down the documents that are not about it. */
export async function gatherEvidence(
  run: Run,
  comparison: Comparison,
  relevance?: Relevance,
): Promise<Evidence> {
  const { corpus, pace } = run;
  const duplicates = await duplicatesOf(run);
  const neighbours = await densitiesAmongOriginals(run, comparison);
  const prominence = await prominenceOf(run, relevance?.sentences);
  const strictness = strictnessOf(corpus, await timelineOf(run));
  const weights = new Float32Array(corpus.size);
  const depths = new Uint32Array(corpus.size);
  const totals = { tokens: 0, documents: 0 };

  await pace.over(corpus.documents.length, 2048, (from, to) => {
    for (let document = from; document < to; document++) {
      const isLong =
        corpus.documentStarts[document + 1] - corpus.documentStarts[document] > 2 * SPEECH_DEPTH;
      const tokensBefore = totals.tokens;
      for (
        let i = corpus.documentStarts[document], depth = 0;
        i < corpus.documentStarts[document + 1];
        i++
      ) {
        depths[i] = isLong && kindOf(corpus, i) === "turn" ? SPEECH_DEPTH : depth;
        if (prominence?.[i] === 0) continue;
        if (duplicates.statuses[i] !== Duplicate.Boilerplate && isBody(corpus, i)) depth++;
        const weight = relevance?.subject[i] ?? 1;
        if (duplicates.statuses[i] === Duplicate.Variant) weights[i] = VARIANT_WEIGHT * weight;
        if (duplicates.statuses[i] !== Duplicate.No || corpus.forms[i] & Form.Dateline) continue;
        weights[i] = weight;
        totals.tokens += weight * (corpus.tokens.offsets[i + 1] - corpus.tokens.offsets[i]);
      }
      if (totals.tokens > tokensBefore) totals.documents += relevance?.documents[document] ?? 1;
    }
  });
  return withDensities(
    {
      strictness,
      duplicates,
      weights,
      depths,
      prominence,
      relevance: relevance?.sentences,
      ...totals,
    },
    neighbours,
  );
}

export function withDensities(
  evidence: Omit<Evidence, "neighbours" | "densities">,
  neighbours: Densities,
): Evidence {
  const { weights } = evidence;
  const { counts } = neighbours;
  let highest = 1;
  for (let i = 0; i < counts.length; i++) highest = Math.max(highest, weights[i] * counts[i]);
  const densities = new Float32Array(counts.length);
  for (let i = 0; i < counts.length; i++) densities[i] = Math.min(1, counts[i] / highest);
  return Object.assign({}, evidence, { neighbours, densities });
}
