import type { Cluster } from "@crestline/eval";
import type { Pace } from "@crestline/foundation";
import type { Card } from "@crestline/neural/model-folder";
import type { Declarations } from "@crestline/summarize/adapters";
import type { ModelFiles } from "./model-folder.ts";
import type { FitterOptions } from "./python/fitter.ts";

/** What a trainer is given. It can be passed to `runFitter` as that function's options. */
export interface TrainingJob<Settings> extends FitterOptions {
  readonly training: readonly Cluster[];
  /** For early stopping and the card's scores. Never empty. */
  readonly validation: readonly Cluster[];
  /** The trainer's own options, with the defaults filled in. */
  readonly settings: Settings;
  readonly pace: Pace;
}

/** A model's files, and its part of the card. */
export interface TrainedModel extends Pick<Card, "settings" | "scores" | "limits"> {
  files: ModelFiles;
}

/** One kind of model. Adding one takes such an object and a line in registry.ts. */
export interface Trainer<Settings = Record<string, unknown>> {
  /** One line of help. */
  readonly summary: string;
  /** Each becomes a flag of `crestline train <kind>`. */
  readonly options: Declarations;
  /** What it learns from. Default: clusters with references. A document comes as a cluster of one. */
  readonly input?: "documents" | "questions";
  train(job: TrainingJob<Settings>): Promise<TrainedModel>;
}
