import { seededRandom } from "@crestline/foundation";
import { type Corpus, type Language, loadLanguage, normalizeWord } from "@crestline/text";
import { normalize } from "./arithmetic.ts";
import { CorpusVectors } from "./corpus-vectors.ts";
import { decodeRow, keyOf, type Table, type TermVector } from "./table.ts";

/** A long-lived process forgets the terms that it has decoded past this many, to bound memory. */
const MAX_CACHED_TERMS = 50_000;

/** The place of `key` among sorted keys, or −1. */
function search(keys: readonly string[], key: string): number {
  let low = 0;
  for (let high = keys.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (keys[middle] < key) low = middle + 1;
    else high = middle;
  }
  return keys[low] === key ? low : -1;
}

/** Random directions are nearly orthogonal, so an unknown term is close only to itself. */
function unknownTerm(key: string, dimensions: number): TermVector {
  let hash = 0;
  for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), 0x01000193);
  const random = seededRandom(hash);
  const vector = new Float32Array(dimensions);
  for (let i = 0; i < dimensions; i++) vector[i] = random() - 0.5;
  return { vector: normalize(vector), weight: 1 };
}

/** A vector for each term of a language. It finds what is about the same thing, not what agrees. */
export class WordVectors {
  readonly language: string;
  readonly dimensions: number;
  private readonly keys: readonly string[];
  private readonly terms = new Map<string, TermVector>();
  private readonly corpora = new WeakMap<Corpus, CorpusVectors>();

  static async of(table: Table): Promise<WordVectors> {
    return new WordVectors(table, await loadLanguage(table.language));
  }

  private constructor(
    private readonly table: Table,
    private readonly grammar: Language,
  ) {
    this.language = table.language;
    this.dimensions = table.dimensions;
    this.keys = table.keys.split(" ");
  }

  /** `stem` is as `Corpus.stems` has it. */
  ofTerm(stem: string, isStopWord = false): TermVector {
    const key = keyOf(stem, isStopWord);
    let term = this.terms.get(key);
    if (term === undefined) {
      const row = search(this.keys, key);
      term = row < 0 ? unknownTerm(key, this.dimensions) : decodeRow(this.table, row);
      if (this.terms.size === MAX_CACHED_TERMS) this.terms.clear();
      this.terms.set(key, term);
    }
    return term;
  }

  /** One word as it is written. This stems it each time: with a corpus, use `over`. */
  ofWord(written: string): TermVector {
    const word = normalizeWord(written);
    if (this.grammar.stopWords.has(word)) return this.ofTerm(word, true);
    return this.ofTerm(/\d/.test(word) ? word : this.grammar.stem(word));
  }

  /** Whether the table has learned the term. */
  has(stem: string, isStopWord = false): boolean {
    return search(this.keys, keyOf(stem, isStopWord)) >= 0;
  }

  /** The vectors of a corpus's terms and sentences. */
  over(corpus: Corpus): CorpusVectors {
    const vectors =
      this.corpora.get(corpus) ??
      new CorpusVectors(corpus.tokens, corpus.stems.length, this.dimensions, (term) =>
        this.ofTerm(corpus.stems[term], corpus.stopWords[term] === 1),
      );
    this.corpora.set(corpus, vectors);
    return vectors;
  }
}

let builtIn: Promise<WordVectors> | undefined;

/** The English table that ships. It loads on first use. */
export function builtInVectors(): Promise<WordVectors> {
  builtIn ??= import("../../../models/vectors/table.mjs").then((module) =>
    WordVectors.of(module.default),
  );
  return builtIn;
}
