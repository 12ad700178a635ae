import { readFile } from "node:fs/promises";
import { availableCores, messageOf } from "@crestline/foundation";
import type { Tokenizer } from "@huggingface/tokenizers";
import type { DownloadOptions } from "../hub/download.ts";
import { openNetwork } from "../onnx/network.ts";
import { Encoder, type Shape } from "./encoder.ts";
import { type EncoderFiles, encoderFiles, refuseEncoder } from "./files.ts";
import { poolingOf } from "./pooling.ts";

/** What BERT's position table holds. Tokenizers that set no limit give a huge number. */
const MAX_TOKENS = 512;
/** For a model that does not say. Sentence encoders are seldom trained on more. */
const DEFAULT_EMBEDDED_TOKENS = 256;
/** The E5 models need prefixes, and say so only in their cards. */
const E5 = /\be5-(?:small|base|large)(?!.*instruct)[^/\\]*$/i;
const E5_PROMPTS = { query: "query: ", passage: "passage: " };

export interface EncoderOptions extends DownloadOptions {
  threads?: number;
}

const loaded = new Map<string, Promise<Encoder>>();

async function readDefinition(
  name: string,
  files: EncoderFiles,
): Promise<{ tokenizer: Tokenizer; shape: Shape }> {
  const { Tokenizer } = await import("@huggingface/tokenizers");
  try {
    const [definition, config, pooling, sentences, model] = await Promise.all(
      files.slice(1, 6).map(async (path) => (path ? JSON.parse(await readFile(path, "utf8")) : {})),
    );
    const maxTokens = Math.min(config.model_max_length ?? MAX_TOKENS, MAX_TOKENS);
    const prompts = model.prompts ?? {};
    const { query, document, passage, corpus } =
      E5.test(name) && !prompts.query ? E5_PROMPTS : prompts;
    const usual = prompts[model.default_prompt_name] ?? "";
    const shape = {
      maxTokens,
      embeddedTokens: Math.min(sentences.max_seq_length ?? DEFAULT_EMBEDDED_TOKENS, maxTokens),
      pooling: poolingOf(pooling),
      prefixes: { query: query || usual, document: document || passage || corpus || usual },
      poolsPrefix: pooling.include_prompt ?? true,
      lowersCase: sentences.do_lower_case ?? false,
    };
    return { tokenizer: new Tokenizer(definition, config), shape };
  } catch (thrown) {
    return refuseEncoder(
      name,
      `has a tokenizer or settings that cannot be used: ${messageOf(thrown)}`,
    );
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
  const files = await encoderFiles(name, options);
  const threads = Math.min(options.threads ?? Infinity, availableCores());
  const key = `${threads} ${files[0]}`;
  const encoder = loaded.get(key) ?? assemble(name, files, threads);
  loaded.set(key, encoder);
  encoder.catch(() => loaded.delete(key));
  return encoder;
}
