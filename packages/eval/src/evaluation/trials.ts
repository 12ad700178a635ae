import { refuseOption, seededRandom, shuffled } from "@crestline/foundation";
import type { Cluster } from "../datasets/cluster.ts";
import { cutToTokens } from "../protocol/exact-length.ts";
import { segmentedWords } from "../rouge/limit.ts";
import type { System, SystemContext } from "../systems/system.ts";
import type { Plan } from "./plan.ts";
import type { Trial } from "./tally.ts";

/**
 * The cluster as each seed sees it: shuffled under the exact-length protocol, else as given.
 * Seeds that draw the same order share one object, and so one run.
 */
export function arrangements(cluster: Cluster, index: number, plan: Plan): Cluster[] {
  if (plan.exactTokens === undefined) return [cluster];
  const random = seededRandom(Math.imul(plan.seed, 0x2c1b3c6d) + index);
  const drawn = new Map<string, Cluster>();
  return Array.from({ length: plan.seeds }, () => {
    const order = shuffled([...cluster.documents.keys()], random);
    const arranged = drawn.get(order.join()) ?? {
      ...cluster,
      documents: order.map((i) => cluster.documents[i]),
    };
    drawn.set(order.join(), arranged);
    return arranged;
  });
}

async function runTrial(
  system: System,
  cluster: Cluster,
  context: SystemContext,
  plan: Plan,
): Promise<Trial> {
  const whole = await system.summarize(cluster, context);
  if (typeof whole !== "string") refuseOption(`the summary from ${system.name}`, "a string", whole);
  const text = plan.exactTokens === undefined ? whole : cutToTokens(whole, plan.exactTokens);
  return { scores: context.scorer.score(text, plan.metrics), words: segmentedWords(text).length };
}

/** A system's result for each seed. */
export async function runTrials(
  system: System,
  arranged: readonly Cluster[],
  context: SystemContext,
  plan: Plan,
): Promise<Trial[]> {
  const done = new Map<Cluster, Trial>();
  const trials: Trial[] = [];
  for (const own of arranged) {
    const cluster = system.ignoresOrder ? arranged[0] : own;
    const trial = done.get(cluster) ?? (await runTrial(system, cluster, context, plan));
    done.set(cluster, trial);
    trials.push(trial);
  }
  return trials;
}
