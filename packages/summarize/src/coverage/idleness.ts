import { sentenceText } from "@crestline/text";
import { isStaleForecast } from "../annotate/dates.ts";
import { firstPersonTest, isPersonal } from "../annotate/first-person.ts";
import { opinionsOf } from "../annotate/opinions.ts";
import { rolesOf } from "../annotate/roles.ts";
import { timelineOf } from "../annotate/timeline.ts";
import type { Run } from "../run.ts";
import type { CandidateFeatures } from "./candidate-features.ts";
import { chanceOfMinor, signsOfMinor } from "./minor.ts";
import type { Topicality } from "./topicality.ts";

/** In concepts covered. */
const COSTS = {
  /** It is surely a minor detail. */
  minor: 2,
  /** Is added where there are few documents, which agree on few sentences. */
  minorAmongFew: 22,
  /** It is surely no statement: a caption, say, or a question that nobody answers. */
  noStatement: 4,
  staleForecast: 5,
  /** A reviewer tells of themselves, and not of the product. */
  anecdote: 1.5,
  noOpinion: 0.3,
};

/** A sentence with less than this chance of being minor costs nothing. */
const FREE_CHANCE = 0.62;
/** A summary with more candidates than this is long, and has room for details. */
const MAX_CHOOSY_CANDIDATES = 44;

/** For each candidate, the cost of saying little that a reader would miss, whatever stands beside it. */
export async function idlenessOf(
  run: Run,
  described: CandidateFeatures,
  topicality: Topicality,
  /** A model that has learned one source knows better what is minor there. */
  isTailored: boolean,
): Promise<number[]> {
  const { corpus } = run;
  const { candidates, evidence } = described;
  const [roles, timeline] = [await rolesOf(run), await timelineOf(run)];
  const polarityOf = await opinionsOf(run);
  const saysI = polarityOf && (await firstPersonTest(run));
  // In a ticket or a letter, a question or a plan is the point.
  const isReport = !(await isPersonal(run));
  const { sole, few, surcharge } = evidence.strictness;
  const minorCost =
    (COSTS.minor + COSTS.minorAmongFew * few) *
    (isTailored ? 0 : 1 - sole) *
    Math.min(1, MAX_CHOOSY_CANDIDATES / candidates.length);
  const signs = signsOfMinor(corpus, described, topicality);
  return candidates.map(({ first, isBarred }, item) => {
    if (isBarred) return 0;
    const minor = Math.max(0, chanceOfMinor(signs[item]) - FREE_CHANCE);
    const asks = isReport && sentenceText(corpus, first).endsWith("?");
    const doubt = asks ? 1 : roles.doubtOf(first) ** 1.5;
    return (
      minorCost * minor +
      surcharge * COSTS.noStatement * doubt +
      (isReport && isStaleForecast(corpus, timeline, first) ? COSTS.staleForecast : 0) +
      (saysI?.(first) ? COSTS.anecdote : 0) +
      (polarityOf?.(first) === 0 ? COSTS.noOpinion : 0)
    );
  });
}
