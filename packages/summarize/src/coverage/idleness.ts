import { sentenceText } from "@crestline/text";
import { firstPersonTest, isPersonal } from "../annotate/first-person.ts";
import { opinionsOf } from "../annotate/opinions.ts";
import { rolesOf } from "../annotate/roles.ts";
import type { Run } from "../run.ts";
import type { CandidateFeatures } from "./candidate-features.ts";
import { soleShare, soleSurcharge } from "./evidence.ts";
import type { Topicality } from "./topicality.ts";

/** In concepts covered. */
const COSTS = {
  /** It has no topical word. This falls to nothing at `ON_TOPIC`. */
  offTopic: 4,
  /** It is short and few others resemble it, so it would be chosen only because it fits. */
  filler: 1,
  /** It is surely no statement: a caption, say, or a question that nobody answers. */
  noStatement: 3,
  /** A reviewer tells of themselves, and not of the product. */
  anecdote: 1.5,
  noOpinion: 0.3,
};
const ON_TOPIC = 0.5;

/** For each candidate, the cost of saying little that a reader would miss, whatever stands beside it. */
export async function idlenessOf(
  run: Run,
  { candidates, evidence }: CandidateFeatures,
  topicality: Topicality,
): Promise<number[]> {
  const { corpus } = run;
  const { words } = corpus;
  const roles = await rolesOf(run);
  const polarityOf = await opinionsOf(run);
  const saysI = polarityOf && (await firstPersonTest(run));
  // In a ticket or a letter, the question is the point.
  const mayAsk = await isPersonal(run);
  const meanWords =
    candidates.reduce((sum, { first }) => sum + words[first], 0) / candidates.length;
  return candidates.map(({ first, isBarred }, item) => {
    if (isBarred) return 0;
    const offTopic = Math.max(0, 1 - topicality.mean[item] / ON_TOPIC) * (1 - soleShare(corpus));
    const filler = words[first] < meanWords / 2 ? 1 - evidence.densities[first] : 0;
    const asks = !mayAsk && sentenceText(corpus, first).endsWith("?");
    return (
      COSTS.offTopic * offTopic +
      COSTS.filler * filler +
      COSTS.noStatement * soleSurcharge(corpus) * (asks ? 1 : roles.doubtOf(first) ** 2) +
      (saysI?.(first) ? COSTS.anecdote : 0) +
      (polarityOf?.(first) === 0 ? COSTS.noOpinion : 0)
    );
  });
}
