import { sentenceText } from "@crestline/text";
import { isStaleForecast } from "../annotate/dates.ts";
import { firstPersonTest, isPersonal } from "../annotate/first-person.ts";
import { opinionsOf } from "../annotate/opinions.ts";
import { rolesOf } from "../annotate/roles.ts";
import { timelineOf } from "../annotate/timeline.ts";
import type { Run } from "../run.ts";
import type { CandidateFeatures } from "./candidate-features.ts";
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

/** What each sign adds to the log odds that a sentence is a minor detail. */
const MINOR = { base: 1.25, mainPoint: -2, agreement: -3, length: -1.1, quoted: 2.5, depth: 0.3 };
/** A sentence with less than this chance of being minor costs nothing. */
const FREE_CHANCE = 0.42;
/** A summary with more candidates than this is long, and has room for details. */
const SHORT_LIST = 44;

/** For each candidate, the cost of saying little that a reader would miss, whatever stands beside it. */
export async function idlenessOf(
  run: Run,
  { candidates, evidence }: CandidateFeatures,
  topicality: Topicality,
): Promise<number[]> {
  const { corpus } = run;
  const { words, quotedTokens } = corpus;
  const [roles, timeline] = [await rolesOf(run), await timelineOf(run)];
  const polarityOf = await opinionsOf(run);
  const saysI = polarityOf && (await firstPersonTest(run));
  // In a ticket or a letter, a question or a plan is the point.
  const isReport = !(await isPersonal(run));
  const { sole, few, surcharge } = evidence.strictness;
  const minorCost =
    (COSTS.minor + COSTS.minorAmongFew * few) *
    (1 - sole) *
    Math.min(1, SHORT_LIST / candidates.length);
  const meanWords =
    candidates.reduce((sum, { first }) => sum + words[first], 0) / candidates.length;
  return candidates.map(({ first, isBarred }, item) => {
    if (isBarred) return 0;
    const logOdds =
      MINOR.base +
      MINOR.mainPoint * topicality.mainPoint[item] +
      MINOR.agreement * topicality.agreement[item] +
      MINOR.length * Math.log(words[first] / meanWords) +
      (MINOR.quoted * quotedTokens[first]) / words[first] +
      MINOR.depth * Math.log1p(evidence.depths[first]);
    const minor = Math.max(0, 1 / (1 + Math.exp(-logOdds)) - FREE_CHANCE);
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
