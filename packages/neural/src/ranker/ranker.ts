import { join } from "node:path";
import type { Tokenizer } from "@huggingface/tokenizers";
import { damagedModel, type ModelFolder } from "../model-folder.ts";
import { openNetwork } from "../onnx/network.ts";
import type { Session } from "../onnx/session.ts";
import { type Lead, LeadReader } from "./lead-reader.ts";
import { loadTokenizer } from "./tokenizer.ts";

const GRAPH_FILE = "model.onnx";
export const TOKENIZER_FILE = "tokenizer.json";

/** A long-lived process starts a new reader past this many chunks, to bound its memory. */
const MAX_CHUNKS = 200_000;

/** The part of a ranker's card that inference needs. */
export interface RankerSettings {
  /** The ISO 639-1 code of the training text. */
  language: string;
  /** How many of a document's first tokens the network reads. */
  length: number;
  /** How many token ids there are. */
  vocabularySize: number;
}

/** One branch of the Siamese network, with its tokenizer. */
export class Ranker {
  private reader: LeadReader;

  constructor(
    readonly settings: RankerSettings,
    private readonly tokenizer: Tokenizer,
    /** The path of the ONNX file. */
    readonly graph: string,
    readonly session: Session,
  ) {
    this.reader = new LeadReader(tokenizer, settings.vocabularySize);
  }

  static async load({ path, card, read }: ModelFolder<RankerSettings>): Promise<Ranker> {
    const { language, length, vocabularySize } = card.settings;
    if (!/^[a-z]{2,3}$/.test(language) || !(Number.isInteger(length) && length > 0)) {
      throw damagedModel(path, "its card lacks the language's code or the length");
    }
    const graph = join(path, GRAPH_FILE);
    // Reading a file checks it against the card.
    const [definition] = await Promise.all([read(TOKENIZER_FILE), read(GRAPH_FILE)]);
    const [tokenizer, session] = await Promise.all([
      loadTokenizer(JSON.parse(String(definition))),
      // A batch is too small to gain from a second thread. Large inputs get more processes.
      openNetwork(graph, { threads: 1, hasBriefRuns: true }),
    ]);
    const hasId = (id: number): boolean => tokenizer.id_to_token(id) !== undefined;
    if (!hasId(vocabularySize - 1) || hasId(vocabularySize)) {
      session.close();
      throw damagedModel(path, `the vocabulary size in its card is not that of ${TOKENIZER_FILE}`);
    }
    return new Ranker(card.settings, tokenizer, graph, session);
  }

  leadOf(text: string): Lead {
    if (this.reader.size > MAX_CHUNKS) {
      this.reader = new LeadReader(this.tokenizer, this.settings.vocabularySize);
    }
    return this.reader.leadOf(this.reader.words(text, this.settings.length));
  }
}
