import type { Cluster } from "@crestline/eval";
import { CrestlineError, seededRandom } from "@crestline/foundation";
import type { Options } from "@crestline/summarize";
import { OPTIONS } from "@crestline/summarize/adapters";
import {
  featuresFor,
  NETWORKS_FILE,
  type Network,
  type Networks,
  type TermPriors,
} from "@crestline/summarize/stages";
import { buildCorpus } from "@crestline/text";
import { runFitter } from "../python/fitter.ts";
import { type FlatArray, joined } from "../python/flat-array.ts";
import type { Trainer, TrainingJob } from "../trainer.ts";
import { type AnalyzedCluster, type Block, examplesFor, type Kind } from "./examples.ts";
import { learnTermPriors } from "./term-priors.ts";

interface Settings extends Pick<Options, "omega" | "rankDocuments" | "ranker"> {
  units: number;
  steps: number;
  clusters: number;
  vocabulary: number;
}

/** A cluster that carries much of the weight is also seen in parts, up to this many views in all. */
const MAX_VIEWS = 4;
const TOTAL_VIEWS = 400;
const MAX_VALIDATION_CLUSTERS = 300;

async function analyzeAll(
  { settings, threads, pace }: TrainingJob<Settings>,
  clusters: readonly Cluster[],
): Promise<AnalyzedCluster[]> {
  const { omega, rankDocuments, ranker } = settings;
  const analyzed: AnalyzedCluster[] = [];
  for (const { documents, references, weight = 1 } of clusters) {
    analyzed.push({
      corpus: await buildCorpus(documents),
      references,
      weight,
      options: { omega, rankDocuments, ranker, threads },
    });
    if (pace.due) await pace.rest();
  }
  return analyzed;
}

/** The fitter's arrays for one part of the data, named `<part>.<kind>.<column>`. */
async function arraysFor(
  job: TrainingJob<Settings>,
  part: string,
  analyzed: readonly AnalyzedCluster[],
  termPriors: TermPriors | undefined,
): Promise<Record<string, FlatArray>> {
  const random = seededRandom(job.seed);
  const totalWeight = analyzed.reduce((sum, { weight }) => sum + weight, 0);
  const examples: Record<Kind, Block>[] = [];
  for (const [done, cluster] of analyzed.entries()) {
    const views = Math.min(Math.ceil((TOTAL_VIEWS * cluster.weight) / totalWeight), MAX_VIEWS);
    examples.push(...(await examplesFor(cluster, termPriors, views, random)));
    job.onProgress?.({ stage: `${part} examples`, done, total: analyzed.length });
    if (job.pace.due) await job.pace.rest();
  }
  if (!examples.some(({ pair }) => pair.weights.length > 0)) {
    throw new CrestlineError(
      "invalid-data",
      `The ${part} clusters hold no sentences.`,
      "Give clusters with text.",
    );
  }
  const arrays: Record<string, FlatArray> = {};
  for (const kind of ["word", "pair"] as const) {
    for (const column of ["features", "logLengths", "shares", "weights"] as const) {
      arrays[`${part}.${kind}.${column}`] = joined(
        Float32Array,
        examples.map((example) => example[kind][column]),
      );
    }
  }
  return arrays;
}

const count = (maximum: number) => ({ type: "integer", minimum: 1, maximum }) as const;

export const coverageTrainer: Trainer<Settings> = {
  summary: "Learn which words and word pairs your references keep.",
  options: {
    units: {
      group: "Model",
      schema: count(256),
      default: 16,
      help: "Hidden units in each network.",
    },
    steps: { group: "Model", schema: count(100_000), default: 6000, help: "Batches to train on." },
    clusters: {
      group: "Model",
      schema: count(20_000),
      default: 3000,
      help: "The most clusters to use, drawn at random.",
    },
    vocabulary: {
      group: "Model",
      schema: { type: "integer", minimum: 0 },
      default: 20_000,
      help: "The most stems and pairs of stems to learn one by one. With 0, the model holds no words.",
    },
    rankDocuments: {
      ...OPTIONS.rankDocuments,
      group: "Model",
      help: "Learn from the documents' ranks too.",
    },
    ranker: { ...OPTIONS.ranker, group: "Model" },
    omega: { ...OPTIONS.omega, group: "Model" },
  },

  async train(job) {
    const training = await analyzeAll(job, job.training.slice(0, job.settings.clusters));
    const validation = await analyzeAll(job, job.validation.slice(0, MAX_VALIDATION_CLUSTERS));
    const { vocabulary, rankDocuments } = job.settings;
    const termPriors =
      vocabulary > 0 || rankDocuments
        ? await learnTermPriors(job.training, vocabulary, job.pace)
        : undefined;
    const arrays = {
      ...(await arraysFor(job, "training", training, termPriors)),
      ...(await arraysFor(job, "validation", validation, termPriors)),
    };
    const fit = { script: "coverage", requirements: "numpy", arrays, settings: job.settings };
    const { word, pair } = (await runFitter<Record<Kind, Network & { loss: number }>>(fit, job))
      .result;
    const features = featuresFor(termPriors);
    const networks: Networks = {
      word: { features: features.word, hidden: word.hidden, output: word.output },
      pair: { features: features.pair, hidden: pair.hidden, output: pair.output },
      habits: termPriors && Object.fromEntries(termPriors),
    };
    return {
      files: { [NETWORKS_FILE]: `${JSON.stringify(networks)}\n` },
      settings: { ...job.settings, clusters: training.length },
      scores: { wordLoss: Number(word.loss.toFixed(4)), pairLoss: Number(pair.loss.toFixed(4)) },
      limits: [
        "It weighs words by how the documents use them. It knows nothing of their meaning or truth.",
        "It predicts summaries like its references, in kind and in length.",
      ],
    };
  },
};
