import { readFile, stat } from "node:fs/promises";
import { join, posix } from "node:path";
import { CrestlineError, throwIfAborted } from "@crestline/foundation";
import type { DownloadOptions } from "../hub/download.ts";
import { ifPresent, type ModelFiles, modelFiles } from "../hub/model-files.ts";

const GRAPHS = ["onnx/model.onnx", "model.onnx"];
const SETTINGS = [
  "tokenizer_config.json",
  "1_Pooling/config.json",
  "sentence_bert_config.json",
  "config_sentence_transformers.json",
];

/** A graph that keeps its weights in other files is smaller than this. */
const MAX_BARE_GRAPH_BYTES = 16e6;
/** An entry of a tensor's `external_data` in onnx.proto, up to the length of its value. */
const LOCATION = "\n\blocation\x12";

/** The paths of all the files that decide what an encoder does. */
export type EncoderFiles = [
  graph: string,
  tokenizer: string,
  /** Each of `SETTINGS` if the model has it, then any files of weights. */
  ...others: (string | undefined)[],
];

export function refuseEncoder(name: string, problem: string): never {
  throw new CrestlineError(
    "invalid-model",
    `The encoder ${name} ${problem}.`,
    `Use a model with tokenizer.json and ${GRAPHS.join(" or ")}, such as Xenova/all-MiniLM-L6-v2.`,
  );
}

/** The files beside a graph that hold its weights, such as model.onnx_data. */
async function weightFiles(graph: string): Promise<string[]> {
  if ((await stat(graph)).size > MAX_BARE_GRAPH_BYTES) return [];
  const entries = (await readFile(graph, "latin1")).split(LOCATION).slice(1);
  const names = new Set(entries.map((entry) => entry.slice(1, 1 + entry.charCodeAt(0))));
  return [...names].filter((name) => /^\w[\w.-]*$/.test(name));
}

async function gather(
  name: string,
  model: ModelFiles,
  signal?: AbortSignal,
): Promise<EncoderFiles> {
  const need = async (file: string): Promise<string> =>
    (await model.find(file)) ?? refuseEncoder(name, `has no ${file}`);
  const tokenizer = await need("tokenizer.json");
  // The graph comes after the settings, so a model that has its graph can do without the hub.
  const cached = GRAPHS.find((file) => ifPresent(join(model.folder, file)));
  const settings = await Promise.all(
    SETTINGS.map(async (file) => {
      if (model.isKnownAbsent(file)) return ifPresent(join(model.folder, file));
      return model.find(file).catch((thrown) => {
        throwIfAborted(signal);
        if (cached === undefined) throw thrown;
        return undefined;
      });
    }),
  );
  for (const file of cached ? [cached] : GRAPHS) {
    const graph = await model.find(file);
    if (graph === undefined) continue;
    const weights = (await weightFiles(graph)).map((data) => posix.join(file, "..", data));
    return [graph, tokenizer, ...settings, ...(await Promise.all(weights.map(need)))];
  }
  return refuseEncoder(name, "has no ONNX file");
}

const gathered = new Map<string, EncoderFiles>();

/** Finds an encoder in a folder, or downloads the one of that name from the hub. */
export async function encoderFiles(name: string, options?: DownloadOptions): Promise<EncoderFiles> {
  const model = await modelFiles(name, options);
  // Only a finished search is shared, so that one caller's signal cannot fail another's job.
  const files = gathered.get(model.folder) ?? (await gather(name, model, options?.signal));
  gathered.set(model.folder, files);
  return files;
}
