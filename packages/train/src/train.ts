import { existsSync } from "node:fs";
import { rmdir } from "node:fs/promises";
import type { Cluster } from "@crestline/eval";
import {
  availableCores,
  CrestlineError,
  collect,
  describeValue,
  Pace,
  seededRandom,
  shuffled,
} from "@crestline/foundation";
import type { Card } from "@crestline/neural/model-folder";
import { claimModelFolder, writeModelFolder } from "./model-folder.ts";
import type { FitterOptions } from "./python/fitter.ts";
import { TRAINERS } from "./registry.ts";

const VALIDATION_SHARE = 0.1;

type Clusters = Iterable<Cluster> | AsyncIterable<Cluster>;

export interface TrainOptions extends Partial<FitterOptions> {
  /** The model folder to write. */
  output: string;
  /** Default: a tenth of the clusters, which then do not train. */
  validation?: Clusters;
  /** For the card: where the clusters come from. */
  source: string;
  /** For the card: who may use the model. */
  terms?: string;
  /** Values for the options that the kind declares. */
  settings?: Record<string, unknown>;
}

async function split(
  clusters: Clusters,
  given: Clusters | undefined,
  seed: number,
): Promise<{ training: Cluster[]; validation: Cluster[] }> {
  const training = shuffled(await collect(clusters), seededRandom(seed));
  const validation = given
    ? await collect(given)
    : training.splice(0, Math.ceil(VALIDATION_SHARE * training.length));
  if (training.length > 0 && validation.length > 0) return { training, validation };
  throw new CrestlineError(
    "invalid-data",
    `There are ${training.length} clusters to train on and ${validation.length} to validate on.`,
    "Give more clusters, or for word vectors more documents.",
  );
}

/** Trains a model of a kind in `TRAINERS`, writes its folder and returns its card. */
export async function train(
  kind: string,
  clusters: Clusters,
  options: TrainOptions,
): Promise<Card> {
  const { output, source, terms = "Those of the training data.", seed = 0, signal } = options;
  const trainer = TRAINERS[kind];
  // A folder that cannot be written is refused before the long run, which may yet fail.
  const isNew = !existsSync(output);
  await claimModelFolder(output, kind);
  if (isNew) await rmdir(output);
  const { training, validation } = await split(clusters, options.validation, seed);
  const needed = trainer.input ?? "references";
  const lacking = [...training, ...validation].find((cluster) => !cluster[needed]?.length);
  if (lacking) {
    const problem = `The cluster ${describeValue(lacking.id)} has no ${needed}.`;
    throw new CrestlineError("invalid-data", problem, `A ${kind} model learns from "${needed}".`);
  }
  const settings = Object.fromEntries(
    Object.entries(trainer.options).map(([name, option]) => [
      name,
      options.settings?.[name] ?? option.default,
    ]),
  );
  const { files, ...model } = await trainer.train({
    ...options,
    threads: options.threads ?? availableCores(),
    pace: new Pace(signal),
    training,
    validation,
    settings,
    seed,
  });
  const data = { source, trainingClusters: training.length, validationClusters: validation.length };
  const description = { kind, data, terms, ...model, settings: { ...model.settings, seed } };
  return writeModelFolder(output, description, files);
}
