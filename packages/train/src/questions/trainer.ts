import { CrestlineError, seededRandom } from "@crestline/foundation";
import type { Declarations } from "@crestline/summarize/adapters";
import {
  ANSWER_FEATURES,
  loadVectors,
  QUERY_FEATURES,
  QUESTION_NETWORKS_FILE,
  type QuestionModel,
} from "@crestline/summarize/stages";
import { runFitter } from "../python/fitter.ts";
import type { TrainedModel, Trainer, TrainingJob } from "../trainer.ts";
import { questionArrays } from "./examples.ts";

const group = "Networks";

const OPTIONS = {
  units: {
    group,
    schema: { type: "integer", minimum: 1, maximum: 256 },
    default: 32,
    help: "Hidden units of the network that ranks sentences.",
  },
  steps: {
    group,
    schema: { type: "integer", minimum: 1, maximum: 1_000_000 },
    default: 4000,
    help: "Batches to train on.",
  },
  questionsPerCluster: {
    group,
    schema: { type: "integer", minimum: 1 },
    default: 100,
    help: "The most questions to use from one cluster, drawn at random.",
  },
  falseRefusals: {
    group,
    schema: { type: "number", minimum: 0, maximum: 0.5 },
    default: 0.0025,
    help: "The share of the answerable training questions that may get no-answer.",
  },
  vectors: {
    group,
    schema: { type: "string" },
    help: "A folder from `crestline train vectors`, which you then also give when you summarize.",
  },
} as const satisfies Declarations;

interface Settings {
  units: number;
  steps: number;
  questionsPerCluster: number;
  falseRefusals: number;
  vectors?: string;
}

async function train(job: TrainingJob<Settings>): Promise<TrainedModel> {
  const { vectors, ...settings } = job.settings;
  if (job.training.length < 2 || job.validation.length < 2) {
    throw new CrestlineError(
      "invalid-data",
      "Training and validation each need two clusters or more: one's questions are asked of another.",
      "Give more clusters, each on a subject of its own.",
    );
  }
  const source = {
    vectors: await loadVectors(vectors),
    questionsPerCluster: settings.questionsPerCluster,
    random: seededRandom(job.seed),
    pace: job.pace,
  };
  const arrays = {
    ...(await questionArrays("training", job.training, source)),
    ...(await questionArrays("validation", job.validation, source)),
  };
  if (arrays.trainingSizes.length === 0 || arrays.validationSizes.length === 0) {
    throw new CrestlineError(
      "invalid-data",
      "No sentence of the documents holds an answer to its questions.",
      "Give each answer as words copied from one sentence.",
    );
  }
  const fit = { script: "questions", requirements: "numpy", arrays, settings };
  const { result } = await runFitter<QuestionModel & Pick<TrainedModel, "scores">>(fit, job);
  const model: QuestionModel = {
    ranker: { ...result.ranker, features: ANSWER_FEATURES },
    gate: { ...result.gate, features: QUERY_FEATURES },
    thresholds: result.thresholds,
  };
  return {
    files: { [QUESTION_NETWORKS_FILE]: JSON.stringify(model) },
    settings: { ...settings, questions: arrays.trainingSizes.length },
    scores: result.scores,
    limits: [
      "It compares words and their vectors, and does not reason: it finds where an answer is likely to be.",
      "It tells a question on another subject. One on the documents' subject that they leave open still gets the closest sentences.",
    ],
  };
}

export const questionsTrainer: Trainer<Settings> = {
  summary: "Train the model that finds the answer to a query",
  options: OPTIONS,
  input: "questions",
  train,
};
