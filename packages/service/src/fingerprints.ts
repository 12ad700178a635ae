import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { CrestlineError, messageOf } from "@crestline/foundation";
import { encoderFiles } from "@crestline/neural/encoder/files";
import { CARD_FILE } from "@crestline/neural/model-folder";
import { rankerFolder } from "@crestline/neural/ranker/catalog";
import type { Options } from "@crestline/summarize";
import { checkOptions, OPTIONS, optionsAmong } from "@crestline/summarize/adapters";
import { version } from "../../../package.json";
import { requestOptions } from "./requests.ts";

const cardOf = (folder: string): string[] => [join(folder, CARD_FILE)];

/** The files that decide what each kind of model does. A card holds its folder's checksums. */
const FILES_OF = {
  model: cardOf,
  vectors: cardOf,
  questionModel: cardOf,
  ranker: (name: string) => [join(rankerFolder(name), CARD_FILE)],
  encoder: encoderFiles,
};

export type ModelOption = keyof typeof FILES_OF;
export const MODEL_OPTIONS = Object.keys(FILES_OF) as ModelOption[];

/** A digest of each model's content: the same wherever it lies, and whatever it is called. */
export type Fingerprints = Partial<Record<ModelOption, string>>;

/** Everything but the input that a result depends on. It names no file. */
export interface Recipe {
  version: string;
  options: Options;
  models: Fingerprints;
}

export function digestOf(pieces: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  for (const piece of pieces) hash.update(piece).update("\n");
  return hash.digest("hex");
}

async function fingerprintOf(option: ModelOption, name: string): Promise<string> {
  const hash = createHash("sha256");
  try {
    for (const file of await FILES_OF[option](name)) {
      if (file !== undefined) for await (const bytes of createReadStream(file)) hash.update(bytes);
    }
  } catch (thrown) {
    if (thrown instanceof CrestlineError) throw thrown;
    const problem = `There is no ${option} at ${name}: ${messageOf(thrown)}.`;
    throw new CrestlineError("invalid-model", problem, `Correct --${option}.`);
  }
  return hash.digest("hex");
}

/** Reads each model that `names` has. An encoder from the hub is downloaded if need be. */
export async function fingerprintsOf(names: Pick<Options, ModelOption>): Promise<Fingerprints> {
  const fingerprints: Fingerprints = {};
  for (const option of MODEL_OPTIONS) {
    const name = names[option];
    if (name !== undefined) fingerprints[option] = await fingerprintOf(option, name);
  }
  return fingerprints;
}

/** Options that mean the same give the same recipe, in whatever order they were written. */
export async function recipeOf(options: Options): Promise<Recipe> {
  const settings = checkOptions(optionsAmong(options, OPTIONS));
  const ranker = settings.rankDocuments ? settings.ranker : undefined;
  const models = await fingerprintsOf({ ...settings, ranker });
  return { version, options: optionsAmong(settings, requestOptions()), models };
}
