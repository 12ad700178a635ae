import { CrestlineError, seededRandom } from "@crestline/foundation";
import { readLines } from "@crestline/ingest";
import { loadEncoder } from "@crestline/neural/encoder/load";
import { DEFAULT_ENCODER, type Declarations } from "@crestline/summarize/adapters";
import { buildCorpus, type Corpus, pickRows, rowOf, rowSize } from "@crestline/text";
import { keyOf, serializeTable, TABLE_FILE } from "@crestline/vectors";
import { mainLanguage } from "../main-language.ts";
import { runFitter } from "../python/fitter.ts";
import type { TrainedModel, Trainer, TrainingJob } from "../trainer.ts";
import { recurringWords, sampleSentences } from "./texts.ts";

const MAX_VALIDATION_SENTENCES = 2000;

const group = "Vectors";

const OPTIONS = {
  encoder: {
    group,
    schema: { type: "string" },
    default: DEFAULT_ENCODER,
    help: "The teacher: an ONNX sentence encoder that knows the language, by hub name or folder.",
  },
  dimensions: {
    group,
    schema: { type: "integer", minimum: 8, maximum: 1024 },
    default: 128,
    help: "The width of a vector.",
  },
  sentences: {
    group,
    schema: { type: "integer", minimum: 1, maximum: 1_000_000 },
    default: 100_000,
    help: "The most sentences to learn from, drawn at random.",
  },
  vocabulary: {
    group,
    schema: { type: "integer", minimum: 1, maximum: 500_000 },
    default: 40_000,
    help: "The most terms in the table.",
  },
  wordList: {
    group,
    schema: { type: "string" },
    help: "A file of further words to include, one a line.",
  },
} as const satisfies Declarations;

interface Settings {
  encoder: string;
  dimensions: number;
  sentences: number;
  vocabulary: number;
  wordList?: string;
}

/** What tools/fitter/vectors.py reports. */
interface Outcome {
  dimensions: number;
  teacherCosine: number;
}

/** The rows from `first` on that are one term each, until they hold `maxTerms` distinct terms. */
function wordRows(corpus: Corpus, first: number, maxTerms: number): number[] {
  const terms = new Set<number>();
  const rows: number[] = [];
  for (let row = first; row < corpus.size; row++) {
    if (rowSize(corpus.tokens, row) !== 1) continue;
    const [term] = rowOf(corpus.tokens, row);
    if (terms.size < maxTerms) terms.add(term);
    if (terms.has(term)) rows.push(row);
  }
  return rows;
}

async function train(job: TrainingJob<Settings>): Promise<TrainedModel> {
  const { settings, signal } = job;
  const random = seededRandom(job.seed);
  const language = await mainLanguage(job.training);
  const training = await sampleSentences(job.training, settings.sentences, language, random);
  const held = await sampleSentences(job.validation, MAX_VALIDATION_SENTENCES, language, random);
  const words = new Set(await recurringWords(training, job.pace));
  if (settings.wordList !== undefined)
    for await (const line of readLines(settings.wordList)) words.add(line.trim());
  words.delete("");

  const texts = [...training, ...held, ...words];
  const corpus = await buildCorpus([{ sentences: texts }], { language, signal });
  const sentenceRows = Array.from({ length: training.length + held.length }, (_, row) => row);
  const rows = wordRows(corpus, sentenceRows.length, settings.vocabulary);
  if (training.length === 0 || held.length === 0 || rows.length === 0) {
    throw new CrestlineError(
      "invalid-data",
      `There are ${training.length} sentences to train on and ${held.length} to validate on, with ${rows.length} recurring words.`,
      "Give more text: thousands of sentences.",
    );
  }

  const teacher = await loadEncoder(settings.encoder, job);
  const embed = async (stage: string, chosen: number[]): Promise<Float32Array> => {
    const onProgress = (done: number): void =>
      job.onProgress?.({ stage, done, total: chosen.length });
    const options = { signal, onProgress };
    return (await teacher.embed(chosen.length, (i) => texts[chosen[i]], options)).values;
  };
  const { offsets, terms: tokens } = pickRows(corpus.tokens, sentenceRows);
  const arrays = {
    offsets,
    tokens,
    wordTerms: pickRows(corpus.tokens, rows).terms,
    wordVectors: await embed("words", rows),
    sentenceVectors: await embed("sentences", sentenceRows),
  };
  const sizes = { ...settings, terms: corpus.stems.length, training: training.length };
  const fit = { script: "vectors", requirements: "numpy", arrays, settings: sizes };
  const { result, files } = await runFitter<Outcome>(fit, job);

  const { dimensions, teacherCosine } = result;
  const values = new Float32Array(Uint8Array.from(files["table.bin"]).buffer);
  const vectors = new Map<string, Float32Array>();
  for (const term of arrays.wordTerms) {
    const key = keyOf(corpus.stems[term], corpus.stopWords[term] === 1);
    vectors.set(key, values.subarray(term * dimensions, (term + 1) * dimensions));
  }
  const learned = { terms: vectors.size, sentences: training.length };
  return {
    files: { [TABLE_FILE]: serializeTable(language, vectors) },
    settings: { encoder: settings.encoder, language, dimensions, ...learned },
    scores: { teacherCosine },
    limits: [
      "It ignores word order, and opposites lie close together: it finds what is about the same thing, not what agrees.",
      "It has the associations of its teacher and its text, their biases included.",
      "A word that it lacks matches only itself.",
    ],
  };
}

/** Distils a sentence encoder into one vector for each term, as Model2Vec and Tokenlearn do. */
export const vectorsTrainer: Trainer<Settings> = {
  summary: "Train word vectors for another domain or language, from any documents",
  options: OPTIONS,
  input: "documents",
  train,
};
