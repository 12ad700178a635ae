import { sampleIndices, seededRandom } from "@crestline/foundation";
import type { Run } from "../run.ts";
import { type Comparison, densitiesOf } from "../similarity/densities.ts";

export interface GraphPoint {
  sentence: number;
  /** ρ: how many other sentences are its neighbours. */
  density: number;
  /** δ: one less its similarity to the most similar denser sentence, or 1 if there is none. */
  distance: number;
}

/** Rodriguez and Laio's decision graph. A peak is both dense and far from anything denser. */
export interface DecisionGraph {
  /** In source order. */
  points: GraphPoint[];
  /** Densities were scaled up from a sample. */
  isEstimate: boolean;
}

/** The graph of the `chosen` sentences, and of a seeded sample of at most `sampleSize` others. */
export async function decisionGraph(
  run: Run,
  comparison: Comparison,
  chosen: readonly number[],
  sampleSize: number,
): Promise<DecisionGraph> {
  const sample = sampleIndices(run.corpus.size, sampleSize, seededRandom(6));
  const sentences = [...new Set([...sample, ...chosen])].sort((a, b) => a - b);
  if (sentences.length === 0) return { points: [], isEstimate: false };
  const densities = await densitiesOf(run, comparison);
  const { similarity } = await comparison.similarity.nearestDenser(
    run,
    densities.counts,
    sentences,
  );
  const points = sentences.map((sentence, place) => ({
    sentence,
    density: densities.counts[sentence],
    distance: Math.min(Math.max(1 - similarity[place], 0), 1),
  }));
  return { points, isEstimate: densities.isEstimate };
}
