import { CrestlineError, shippedFile } from "@crestline/foundation";
import type { Encoder } from "@crestline/neural/encoder/encoder";
import { damagedModel, readModelFolder } from "@crestline/neural/model-folder";
import type { Runtime } from "../run.ts";
import { openEncoder } from "../similarity/embeddings.ts";

export const HEAD_FILE = "head.json";
const SIGNATURE_LENGTH = 16;
/** Another processor or a quantized copy moves a unit vector's entries by less. */
const SIGNATURE_TOLERANCE = 0.02;

/** What `HEAD_FILE` holds: a logistic classifier. */
export interface Head {
  readonly weights: readonly number[];
  readonly bias: number;
  /** Of the frozen encoder that it was fitted to. A fine-tuned one lies in the folder instead. */
  readonly signature?: readonly number[];
}

/** Tells encoders apart by what they compute, since one encoder goes by many names and paths. */
export async function signatureOf(encoder: Encoder): Promise<number[]> {
  const { values } = await encoder.embed(1, () => "The river rose overnight.");
  return Array.from(values.subarray(0, SIGNATURE_LENGTH), (value) => Number(value.toFixed(4)));
}

export interface BertSumParameters {
  readonly model?: string;
  readonly encoder?: string;
}

function shippedFolder(): string {
  const folder = shippedFile("models", "bertsum");
  if (folder !== undefined) return folder;
  throw new CrestlineError(
    "invalid-model",
    "This installation lacks the bertsum model.",
    "Deploy Crestline with its models folder, or give the path of a copy as the model.",
  );
}

/** The checksums of the files that have passed, so that a large encoder is hashed once. */
const verified = new Set<string>();
const signatures = new WeakMap<Encoder, number[]>();

/** The head in the `model` folder or else the shipped one, with the encoder that it reads. */
export async function loadBertSum(
  parameters: BertSumParameters,
  runtime: Runtime,
): Promise<{ head: Head; encoder: Encoder }> {
  const path = parameters.model ?? shippedFolder();
  const { card, read } = await readModelFolder<{ encoder: string }>(path, "bertsum");
  const head: Head = JSON.parse(String(await read(HEAD_FILE)));
  if (!Array.isArray(head?.weights) || ![...head.weights, head.bias].every(Number.isFinite))
    throw damagedModel(path, `${HEAD_FILE} holds no weights`);
  if (head.signature === undefined) {
    for (const [file, checksum] of Object.entries(card.files)) {
      if (!verified.has(path + checksum)) await read(file);
      verified.add(path + checksum);
    }
    return { head, encoder: await openEncoder(path, runtime) };
  }
  const name = parameters.encoder ?? card.settings.encoder;
  const encoder = await openEncoder(name, runtime);
  const own = signatures.get(encoder) ?? (await signatureOf(encoder));
  signatures.set(encoder, own);
  if (head.signature.every((value, i) => Math.abs(value - own[i]) < SIGNATURE_TOLERANCE))
    return { head, encoder };
  throw new CrestlineError(
    "invalid-model",
    `The bertsum model was fitted to ${card.settings.encoder}, and ${name} is another encoder.`,
    `Fit one with \`crestline train bertsum --encoder ${name}\`, and give its folder as the model.`,
  );
}
