import type { WordVectors } from "@crestline/vectors";
import network from "../../../../models/claims/network.json";
import type { Claim } from "./claim.ts";
import { type Comparison, compare, unmatched } from "./differences.ts";
import { describe } from "./features.ts";

/** `conflict`: about the same thing, but with another figure, a denial or the opposite. */
export type Relation = "same" | "conflict" | "other";

/** The one relation that the known differences leave open. The network says whether it holds. */
export function openRelation(claim: Claim, comparison: Comparison): Relation {
  const { a, b, reversals, otherFigures, hasOtherPolarity } = comparison;
  const { hasOtherName, hasAlternative, hasOtherRoles, hasOtherMood } = comparison;
  if (a.partners.every((partner) => partner < 0)) return "other";
  if (hasOtherName || hasAlternative || hasOtherRoles || hasOtherMood) return "other";
  if (reversals > 0) return reversals === 1 && otherFigures === 0 ? "conflict" : "other";
  if (hasOtherPolarity) return "other";
  if (otherFigures > 0) return "conflict";
  const [own, others] = [unmatched(a), unmatched(b)];
  const figures = own.filter(({ figure }) => figure).length;
  const lacksFigures =
    figures > 0 &&
    (others.some(({ figure }) => figure) ||
      figures === a.words.filter(({ figure }) => figure).length);
  // Where no negations are listed, any word may be one.
  const { negation, negatedForm } = claim.glossary.words;
  const mayBeDenied = !negation && !negatedForm && own.length + others.length > 0;
  return lacksFigures || mayBeDenied ? "other" : "same";
}

/** One hidden layer of rectified units. Each row of weights ends in its bias. */
function logOdds(features: readonly number[]): number {
  const apply = (weights: readonly number[], inputs: readonly number[]): number =>
    inputs.reduce((sum, input, i) => sum + input * weights[i], weights[inputs.length]);
  const hidden = network.hidden.map((weights) => Math.max(0, apply(weights, features)));
  return apply(network.output, hidden);
}

/** Whether `other` says what `claim` does, says otherwise, or neither. When in doubt, neither. */
export function relate(claim: Claim, other: Claim, vectors: WordVectors): Relation {
  if (claim.language !== other.language) return "other";
  const comparison = compare(claim, other);
  const relation = openRelation(claim, comparison);
  if (relation === "other") return relation;
  const features = describe(comparison, claim.language === vectors.language ? vectors : undefined);
  return logOdds(features) > network.thresholds[relation] ? relation : "other";
}
