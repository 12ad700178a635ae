import { shippedBytes } from "@crestline/foundation";
import { type Corpus, type Language, loadLanguage, normalizeWord } from "@crestline/text";
import { CorpusVectors } from "./corpus-vectors.ts";
import { randomVector } from "./spelling.ts";
import { decodeRow, keyOf, parseTable, TABLE_FILE, type Table, type TermVector } from "./table.ts";
import { cached, type TermVectors } from "./term-vectors.ts";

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

/** A vector for each term of a language. It finds what is about the same thing, not what agrees. */
export class WordVectors implements TermVectors {
  readonly language: string;
  readonly dimensions: number;
  private readonly keys: readonly string[];
  /** A term that the table lacks is close only to itself. */
  private readonly ofKey = cached((key) => {
    const row = search(this.keys, key);
    return row < 0 ? randomVector([key], this.dimensions) : decodeRow(this.table, row);
  });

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
    return this.ofKey(keyOf(stem, isStopWord));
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
      (corpus.derived.get(this) as CorpusVectors | undefined) ??
      new CorpusVectors(corpus.tokens, corpus.stems.length, this.dimensions, (term) =>
        this.ofTerm(corpus.stems[term], corpus.stopWords[term] === 1),
      );
    corpus.derived.set(this, vectors);
    return vectors;
  }
}

/** Where there are files, reading the table is ten times quicker than compiling it. */
async function shippedTable(): Promise<Table> {
  const file = shippedBytes("models", "vectors", TABLE_FILE);
  if (file) return parseTable(file);
  const { default: table } = await import("../../../models/vectors/table.mjs");
  return { ...table, rows: new TextEncoder().encode(table.rows) };
}

let builtIn: Promise<WordVectors> | undefined;

/** The English table that ships. It loads on first use. */
export function builtInVectors(): Promise<WordVectors> {
  builtIn ??= shippedTable().then(WordVectors.of);
  return builtIn;
}

/** The same for a corpus that has English in it. No other has a use for the table. */
export async function builtInVectorsFor({ languages }: Corpus): Promise<WordVectors | undefined> {
  return languages.includes("en") ? builtInVectors() : undefined;
}
