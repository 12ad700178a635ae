import { CrestlineError, seededRandom } from "@crestline/foundation";
import { LeadReader, REPEAT_CLASSES } from "@crestline/neural/ranker/lead-reader";
import { type RankerSettings, TOKENIZER_FILE } from "@crestline/neural/ranker/ranker";
import {
  FIRST_LEMMA,
  loadTokenizer,
  tokenizerDefinition,
} from "@crestline/neural/ranker/tokenizer";
import type { Declarations } from "@crestline/summarize/adapters";
import { mainLanguage } from "../main-language.ts";
import { runFitter } from "../python/fitter.ts";
import type { FlatArray } from "../python/flat-array.ts";
import type { TrainedModel, Trainer, TrainingJob } from "../trainer.ts";
import { arraysOf } from "./arrays.ts";
import { examplesOf } from "./examples.ts";
import { readVectors } from "./vectors.ts";
import { frequentLemmas } from "./vocabulary.ts";

/** Pairings of the validation clusters. One alone would leave much to luck in a small set. */
const VALIDATION_ROUNDS = 10;

const group = "Network";
const upTo = (maximum: number) => ({ type: "integer", minimum: 1, maximum }) as const;

const OPTIONS = {
  length: {
    group,
    schema: upTo(2000),
    default: 300,
    help: "How many of a document's first tokens count: about the length of a reference.",
  },
  vocabulary: { group, schema: upTo(500_000), default: 10_000, help: "The most lemmas." },
  dimensions: { group, schema: upTo(1024), default: 48, help: "The width of an embedding." },
  kernels: { group, schema: upTo(1024), default: 128, help: "Convolutions for each window." },
  vectors: {
    group,
    schema: { type: "string" },
    help: "A fastText .vec file to start the embeddings from. Default: fastText on the clusters.",
  },
  randomStart: { group, schema: { type: "boolean" }, help: "Start the embeddings at random." },
  epochs: { group, schema: upTo(200), default: 6, help: "The most passes over the pairs." },
} as const satisfies Declarations;

type Settings = Record<"length" | "vocabulary" | "dimensions" | "kernels" | "epochs", number> & {
  vectors?: string;
  randomStart?: boolean;
};

/** What tools/fitter/ranker.py reports. */
type Outcome = Pick<TrainedModel, "settings" | "scores">;

function startOf({ vectors, randomStart }: Settings): "vectors" | "random" | "fastText" {
  if (vectors === undefined) return randomStart ? "random" : "fastText";
  if (!randomStart) return "vectors";
  throw new CrestlineError(
    "invalid-option",
    "There are two starts for the embeddings.",
    "Give --vectors or --random-start.",
  );
}

function limitsOf({ language, length }: RankerSettings, lengths: ArrayLike<number>): string[] {
  const full = Array.from(lengths).filter((own) => own === length).length / lengths.length;
  return [
    `It knows one language (${language}), and one kind of text: that of its training data.`,
    `It reads a document's first ${length} tokens. ${Math.round(100 * full)}% of its training documents were that long.`,
    "It judges each document alone, by how much wording it is likely to share with a reference summary. That is no measure of truth or of relevance to a query.",
  ];
}

async function train(job: TrainingJob<Settings>): Promise<TrainedModel> {
  const { length, vocabulary: size, dimensions, kernels, epochs, vectors: path } = job.settings;
  const start = startOf(job.settings);
  const language = await mainLanguage(job.training);
  const texts = job.training.flatMap(({ documents }) => documents.map(({ text }) => text));
  const lemmas = await frequentLemmas(texts, { length, size, language, pace: job.pace });
  const vectors = path === undefined ? undefined : await readVectors(path, lemmas, job.signal);

  const vocabularySize = FIRST_LEMMA + lemmas.length;
  const definition = tokenizerDefinition(lemmas);
  const reader = new LeadReader(await loadTokenizer(definition), vocabularySize);
  const random = seededRandom(job.seed);
  const arrays = {
    ...arraysOf("training", await examplesOf(job.training, reader, job), epochs, random),
    ...arraysOf(
      "validation",
      await examplesOf(job.validation, reader, job),
      VALIDATION_ROUNDS,
      random,
    ),
    ...(vectors && { "vector-ids": vectors.ids, vectors: vectors.rows }),
  } as Record<string, FlatArray>;
  const settings = { language, length, vocabularySize, dimensions, kernels, start, epochs };
  if (lemmas.length === 0) {
    throw new CrestlineError(
      "invalid-data",
      "No word occurs twice in the training documents, so there is nothing to learn from.",
      "Give more clusters, or longer documents.",
    );
  }
  const names = lemmas.map(([commonest]) => commonest);
  const { result, files } = await runFitter<Outcome>(
    {
      script: "ranker",
      requirements: "torch",
      arrays,
      settings: { ...settings, repeatClasses: REPEAT_CLASSES, lemmas: names },
    },
    job,
  );
  return {
    files: { ...files, [TOKENIZER_FILE]: JSON.stringify(definition) },
    settings: { ...settings, ...result.settings },
    scores: result.scores,
    limits: limitsOf(settings, arrays["training-lengths"]),
  };
}

/** Garcia and Berton (2024): a Siamese CNN learns which of two documents has the better lead. */
export const rankerTrainer: Trainer<Settings> = {
  summary: "Train the network that ranks documents",
  options: OPTIONS,
  train,
};
