import type { Tokenizer } from "@huggingface/tokenizers";
import { UNKNOWN } from "./tokenizer.ts";

/** What the network sees of a document: its first tokens. */
export interface Lead {
  /** Each token's lemma. */
  readonly tokens: Int32Array;
  /** How often each token comes before and after, as one of `REPEAT_CLASSES`. */
  readonly repeats: Int32Array;
}

/** The class of a count of earlier uses: 0, 1, 2, 3–4, 5–8, more. */
const EARLIER_CLASS = [0, 1, 2, 3, 3, 4, 4, 4, 4, 5];
const LATER_CLASSES = 4;
export const REPEAT_CLASSES = 6 * LATER_CLASSES;

/** Bounds the work on a text without spaces. Prose takes about 5 characters a token. */
const MAX_CHUNK_LENGTH = 1000;

const PLAIN_WORD = /^[A-Za-z0-9]+$/;
const FNV_PRIME = 0x01000193;
const RECENT_SLOTS = 1 << 18;
const SLOT = 3;

const LETTER = 0;
const SPACE = 1;
const PUNCTUATION = 2;

/** The kind of every UTF-16 unit. Whatever is not named here is left to the tokenizer. */
const KINDS = new Uint8Array(1 << 16);
for (const space of " \t\n\r") KINDS[space.charCodeAt(0)] = SPACE;
for (const mark of "!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~“”‘’–—")
  KINDS[mark.charCodeAt(0)] = PUNCTUATION;

/**
 * Reads leads as the tokenizer would, many times faster. Tokens never span spaces or
 * punctuation, so the tokenizer sees each distinct chunk between those only once.
 *
 * A *word* is a lemma's id or, outside the vocabulary, a number from `vocabularySize` up. Names are
 * unknown to the network, yet their repeats say what a document is about.
 */
export class LeadReader {
  /** The text of word `vocabularySize + i`. */
  readonly unknownWords: string[] = [];
  private readonly unknownNumbers = new Map<string, number>();
  private readonly chunks = new Map<string, number[]>();
  /** One-word chunks by hash, so that most cost no string. A slot is `[low, high, word or 0]`. */
  private readonly recent = new Int32Array(SLOT * RECENT_SLOTS);
  private counts = new Int32Array();

  constructor(
    private readonly tokenizer: Tokenizer,
    private readonly vocabularySize: number,
  ) {}

  /** How many chunks it remembers. */
  get size(): number {
    return this.chunks.size;
  }

  /** The first words of a text. */
  words(text: string, most: number): number[] {
    const { recent } = this;
    const words: number[] = [];
    for (let at = 0; at < text.length && words.length < most; ) {
      const start = at;
      let code = text.charCodeAt(at++);
      const kind = KINDS[code];
      if (kind === SPACE) continue;
      let low = Math.imul(code, FNV_PRIME);
      let high = code;
      const limit = kind === LETTER ? Math.min(text.length, start + MAX_CHUNK_LENGTH) : at;
      for (; at < limit; at++) {
        code = text.charCodeAt(at);
        if (KINDS[code] !== LETTER) break;
        low = Math.imul(low ^ code, FNV_PRIME);
        high = (Math.imul(high, 0x9e3779b1) + code) | 0;
      }
      const slot = SLOT * ((low ^ (low >>> 16)) & (RECENT_SLOTS - 1));
      if (recent[slot] === low && recent[slot + 1] === high && recent[slot + 2] !== 0) {
        words.push(recent[slot + 2]);
        continue;
      }
      const chunk = text.slice(start, at);
      const found = this.chunks.get(chunk) ?? this.learn(chunk);
      for (let i = 0; i < found.length && words.length < most; i++) words.push(found[i]);
      recent[slot] = low;
      recent[slot + 1] = high;
      recent[slot + 2] = found.length === 1 ? found[0] : 0;
    }
    return words;
  }

  leadOf(words: readonly number[]): Lead {
    const needed = this.vocabularySize + this.unknownWords.length;
    if (needed > this.counts.length) this.counts = new Int32Array(2 * needed);
    const { counts, vocabularySize } = this;
    const tokens = new Int32Array(words.length);
    const repeats = new Int32Array(words.length);
    for (let i = 0; i < words.length; i++) {
      tokens[i] = words[i] < vocabularySize ? words[i] : UNKNOWN;
      const earlier = Math.min(counts[words[i]]++, EARLIER_CLASS.length - 1);
      repeats[i] = EARLIER_CLASS[earlier] * LATER_CLASSES;
    }
    // Counting down again gives the later uses, and leaves the counts at zero for the next lead.
    for (let i = 0; i < words.length; i++) {
      repeats[i] += Math.min(--counts[words[i]], LATER_CLASSES - 1);
    }
    return { tokens, repeats };
  }

  private learn(slice: string): number[] {
    // A slice would keep its whole document alive.
    const chunk = Buffer.from(slice, "utf16le").toString("utf16le");
    const tokens = PLAIN_WORD.test(chunk) ? [chunk.toLowerCase()] : this.tokenizer.tokenize(chunk);
    const words = tokens.map((token) => this.tokenizer.token_to_id(token) ?? this.numberOf(token));
    this.chunks.set(chunk, words);
    return words;
  }

  private numberOf(unknown: string): number {
    let number = this.unknownNumbers.get(unknown);
    if (number === undefined) {
      number = this.vocabularySize + this.unknownWords.push(unknown) - 1;
      this.unknownNumbers.set(unknown, number);
    }
    return number;
  }
}
