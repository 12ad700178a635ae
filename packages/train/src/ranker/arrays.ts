import { balancedPairs } from "@crestline/eval/internals";
import { CrestlineError, type Random } from "@crestline/foundation";
import { type FlatArray, joined } from "../python/flat-array.ts";
import type { Example } from "./examples.ts";

/**
 * Examples as tools/fitter/ranker_data.py reads them, each array's name starting with `part`.
 * Every round pairs the documents off afresh.
 */
export function arraysOf(
  part: "training" | "validation",
  clusters: readonly (readonly Example[])[],
  rounds: number,
  random: Random,
): Record<string, FlatArray> {
  const examples = clusters.flat();
  const column = (name: "tokens" | "repeats" | "hits"): FlatArray[] =>
    examples.map((example) => example[name]);
  const scores = clusters.map((cluster) => cluster.map(({ score }) => score));
  const pairs = Array.from({ length: rounds }, () => balancedPairs(scores, random));
  if (pairs.some((round) => round.length === 0)) {
    throw new CrestlineError(
      "invalid-data",
      `The ${part} clusters have too few documents that differ in ROUGE to make pairs of.`,
      "Give clusters of two or more documents, with references that share words with them.",
    );
  }
  const arrays = {
    lengths: Int32Array.from(examples, ({ tokens }) => tokens.length),
    tokens: joined(Int32Array, column("tokens")),
    repeats: joined(Int32Array, column("repeats")),
    hits: joined(Uint8Array, column("hits")),
    scores: Float64Array.from(scores.flat()),
    pairs: Int32Array.from(pairs.flat().flatMap(({ first, second }) => [first, second])),
    rounds: Int32Array.from(pairs, (round) => round.length),
  };
  return Object.fromEntries(
    Object.entries(arrays).map(([name, array]) => [`${part}-${name}`, array]),
  );
}
