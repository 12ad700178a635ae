import { readFile } from "node:fs/promises";
import { encoderFiles } from "@crestline/neural/encoder/files";
import { DEFAULT_ENCODER, type Declarations } from "@crestline/summarize/adapters";
import { HEAD_FILE, type Head, openEncoder, signatureOf } from "@crestline/summarize/stages";
import { runFitter } from "../python/fitter.ts";
import type { TrainedModel, Trainer, TrainingJob } from "../trainer.ts";
import { arraysFor } from "./examples.ts";

/** One cluster validates for each this many that may train. */
const CLUSTERS_PER_VALIDATION = 5;

const group = "Network";

const OPTIONS = {
  encoder: {
    group,
    schema: { type: "string" },
    default: DEFAULT_ENCODER,
    help: "A BERT-family ONNX encoder, as a Hugging Face hub name or a folder.",
  },
  clusters: {
    group,
    schema: { type: "integer", minimum: 1, maximum: 50_000 },
    default: 2000,
    help: "The most clusters to train on, drawn at random. A fifth as many validate.",
  },
  fineTune: {
    group,
    schema: { type: "integer", minimum: 0, maximum: 100 },
    default: 0,
    help: "Passes that train the whole encoder, which the folder then holds. 0 keeps it frozen.",
  },
} as const satisfies Declarations;

interface Settings {
  encoder: string;
  clusters: number;
  fineTune: number;
}

/** What tools/fitter/bertsum.py reports. */
interface Outcome extends Pick<TrainedModel, "settings" | "scores"> {
  head: Head;
}

/** The files that make a folder an encoder. */
async function contentOf(encoder: string): Promise<Record<string, Uint8Array>> {
  const [graph, tokenizer, config] = await encoderFiles(encoder);
  return {
    "model.onnx": await readFile(graph),
    "tokenizer.json": await readFile(tokenizer),
    ...(config && { "tokenizer_config.json": await readFile(config) }),
  };
}

async function train(job: TrainingJob<Settings>): Promise<TrainedModel> {
  const { encoder: name, clusters, fineTune } = job.settings;
  const encoder = await openEncoder(name, job);
  const training = job.training.slice(0, clusters);
  const validation = job.validation.slice(0, Math.ceil(clusters / CLUSTERS_PER_VALIDATION));
  const original = fineTune > 0 ? await contentOf(name) : {};
  const arrays = {
    ...(await arraysFor("training", training, encoder, job)),
    ...(await arraysFor("validation", validation, encoder, job)),
    ...(fineTune > 0 && { graph: original["model.onnx"] }),
  };
  const fit = { script: "bertsum", requirements: "torch", arrays, settings: { fineTune } };
  const { result, files } = await runFitter<Outcome>(fit, job);
  const signature = fineTune > 0 ? undefined : await signatureOf(encoder);
  const used = { trainedOn: training.length, validatedOn: validation.length };
  return {
    files: { ...original, ...files, [HEAD_FILE]: JSON.stringify({ ...result.head, signature }) },
    settings: { encoder: name, fineTune, ...used, ...result.settings },
    scores: result.scores,
    limits: [
      `It reads the first ${encoder.shape.maxTokens} tokens of the documents, end to end, and judges no later sentence.`,
      "It knows its encoder's languages, and one kind of text: that of its training data.",
    ],
  };
}

/** Liu (2019): a classifier on a BERT-family encoder learns which sentences a greedy oracle takes. */
export const bertsumTrainer: Trainer<Settings> = {
  summary: "Train the classifier of the bertsum method, or its whole encoder",
  options: OPTIONS,
  train,
};
