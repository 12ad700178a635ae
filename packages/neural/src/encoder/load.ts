import { readFile } from "node:fs/promises";
import { availableCores, messageOf } from "@crestline/foundation";
import type { Tokenizer } from "@huggingface/tokenizers";
import type { DownloadOptions } from "../hub/download.ts";
import { openNetwork } from "../onnx/network.ts";
import { Encoder, type Shape } from "./encoder.ts";
import { type EncoderFiles, encoderFiles, refuseEncoder } from "./files.ts";

/** What BERT's position table holds. Tokenizers that set no limit give a huge number. */
const MOST_TOKENS = 512;

export interface EncoderOptions extends DownloadOptions {
  threads?: number;
}

const loaded = new Map<string, Promise<Encoder>>();

async function readDefinition(
  name: string,
  [, ...paths]: EncoderFiles,
): Promise<{ tokenizer: Tokenizer; shape: Shape }> {
  const { Tokenizer } = await import("@huggingface/tokenizers");
  try {
    const [definition, config, pooling] = await Promise.all(
      paths.map(async (path) =>
        path === undefined ? {} : JSON.parse(await readFile(path, "utf8")),
      ),
    );
    return {
      tokenizer: new Tokenizer(definition, config),
      shape: {
        mostTokens: Math.min(config.model_max_length ?? MOST_TOKENS, MOST_TOKENS),
        pooling: pooling.pooling_mode_cls_token ? "first" : "mean",
      },
    };
  } catch (thrown) {
    return refuseEncoder(name, `has a tokenizer that cannot be read: ${messageOf(thrown)}`);
  }
}

async function assemble(name: string, files: EncoderFiles, threads: number): Promise<Encoder> {
  const { tokenizer, shape } = await readDefinition(name, files);
  const session = await openNetwork(files[0], { threads });
  if (session.inputNames.includes("input_ids")) return new Encoder(tokenizer, session, shape);
  session.close();
  return refuseEncoder(name, "does not take input_ids");
}

/** Opens the encoder in a folder, or the one of that name on the hub. A process loads each once. */
export async function loadEncoder(name: string, options: EncoderOptions = {}): Promise<Encoder> {
  // Each caller finds the files itself, so that one caller's signal cannot fail another's job.
  const files = await encoderFiles(name, options);
  const threads = Math.min(options.threads ?? Infinity, availableCores());
  const key = `${threads} ${files[0]}`;
  const encoder = loaded.get(key) ?? assemble(name, files, threads);
  loaded.set(key, encoder);
  encoder.catch(() => loaded.delete(key));
  return encoder;
}
