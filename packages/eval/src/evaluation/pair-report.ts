import { seededRandom } from "@crestline/foundation";
import { rankDocuments } from "@crestline/summarize";
import { optionsAmong, RANK_OPTIONS } from "@crestline/summarize/adapters";
import { mean } from "simple-statistics";
import type { Cluster } from "../datasets/cluster.ts";
import { leadScore } from "../protocol/oracle.ts";
import { balancedPairs } from "../protocol/pairs.ts";
import { median, spearman } from "../statistics/ranks.ts";
import { RANK_SUFFIX } from "../systems/methods.ts";
import type { SystemContext } from "../systems/system.ts";
import type { Plan } from "./plan.ts";

/** Garcia and Berton correlate over groups of 500 pairs, and plot ten groups. */
const PAIRS_PER_GROUP = 500;
const PLOTTED_GROUPS = 10;

/** How well the ranker answers "is the first document's lead the better one?". */
export interface PairScores {
  accuracy: number;
  f1: number;
}

export interface PairGroup extends PairScores {
  /** The mean difference between the two leads' ROUGE-1 F1. */
  gap: number;
}

/** Each figure is the median of the seeds, which pair the documents off differently. */
export interface PairReport extends PairScores {
  pairs: number;
  /** Spearman's ρ of each score with the gap, over groups of like gap. Absent if it never varies. */
  correlation: Partial<PairScores>;
  /** All seeds' pairs in ten groups, from the smallest gap to the largest. */
  groups: PairGroup[];
}

interface Verdict {
  label: boolean;
  answer: boolean;
  gap: number;
}

function scoresOf(verdicts: readonly Verdict[]): PairScores {
  const wrong = verdicts.filter(({ label, answer }) => label !== answer).length;
  const found = verdicts.filter(({ label, answer }) => label && answer).length;
  return {
    accuracy: 1 - wrong / verdicts.length,
    f1: found === 0 ? 0 : (2 * found) / (2 * found + wrong),
  };
}

function groupsOf(verdicts: readonly Verdict[], most: number): PairGroup[] {
  const sorted = verdicts.toSorted((a, b) => a.gap - b.gap);
  const count = Math.min(most, sorted.length);
  const edge = (group: number): number => Math.floor((group * sorted.length) / count);
  return Array.from({ length: count }, (_, i) => {
    const group = sorted.slice(edge(i), edge(i + 1));
    return { gap: mean(group.map(({ gap }) => gap)), ...scoresOf(group) };
  });
}

function correlationOf(seeds: readonly Verdict[][], score: keyof PairScores): number | undefined {
  const known = seeds
    .map((verdicts) => {
      const count = Math.max(PLOTTED_GROUPS, Math.floor(verdicts.length / PAIRS_PER_GROUP));
      const groups = groupsOf(verdicts, count);
      return spearman(
        groups.map(({ gap }) => gap),
        groups.map((group) => group[score]),
      );
    })
    .filter(Number.isFinite);
  return known.length > 0 ? median(known) : undefined;
}

/** Collects each document's lead score and its rank, to judge the ranker as a classifier. */
export class PairTally {
  private readonly leadScores: number[][] = [];
  private readonly rankerScores: number[] = [];

  private constructor(private readonly tokens: number) {}

  /** A tally, if the plan ranks documents and has a length to cut their leads to. */
  static for({ systems, exactTokens }: Plan): PairTally | undefined {
    const ranks = systems.some(({ name }) => name.endsWith(RANK_SUFFIX));
    return ranks && exactTokens !== undefined ? new PairTally(exactTokens) : undefined;
  }

  async add({ documents }: Cluster, { scorer, options }: SystemContext): Promise<void> {
    const numbered = documents.map((document, id) => ({ ...document, id }));
    const ranking = await rankDocuments(numbered, optionsAmong(options, RANK_OPTIONS));
    const start = this.rankerScores.length;
    this.rankerScores.length += documents.length;
    for (const { id, score } of ranking) this.rankerScores[start + Number(id)] = score;
    this.leadScores.push(documents.map(({ text }) => leadScore(text, scorer, this.tokens)));
  }

  /** Nothing, if no two documents of a cluster differ. */
  report({ seeds: seedCount, seed }: Plan): PairReport | undefined {
    const random = seededRandom(seed);
    const seeds = Array.from({ length: seedCount }, () =>
      balancedPairs(this.leadScores, random).map(({ first, second, label, gap }) => ({
        label,
        gap,
        answer: this.rankerScores[first] > this.rankerScores[second],
      })),
    ).filter((verdicts) => verdicts.length > 0);
    if (seeds.length === 0) return undefined;
    const scores = seeds.map(scoresOf);
    return {
      pairs: Math.round(median(seeds.map(({ length }) => length))),
      accuracy: median(scores.map(({ accuracy }) => accuracy)),
      f1: median(scores.map(({ f1 }) => f1)),
      correlation: { accuracy: correlationOf(seeds, "accuracy"), f1: correlationOf(seeds, "f1") },
      groups: groupsOf(seeds.flat(), PLOTTED_GROUPS),
    };
  }
}
