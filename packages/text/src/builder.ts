import type { Block, Document, Pace } from "@crestline/foundation";
import { MAX_SPANS, type WordKernels } from "@crestline/kernels/words";
import { Column, type GrowingRows, type GrowingTables } from "./column.ts";
import type { CorpusTables, TermRows } from "./corpus.ts";
import type { Language } from "./languages/language.ts";
import { type SentenceCursor, Splitter } from "./sentences/splitter.ts";
import { UnitCursor } from "./sentences/units.ts";
import { Outline } from "./structure/outline.ts";
import { recogniseStructure } from "./structure/recognise.ts";
import { TextWindow } from "./window.ts";
import type { Renumbering } from "./words/renumbering.ts";
import { Tokenizer } from "./words/tokenizer.ts";
import { Vocabulary } from "./words/vocabulary.ts";

const COLUMNS = [
  "offsets",
  "lengths",
  "words",
  "contentWords",
  "quotedTokens",
  "fingerprints",
  "forms",
  "blocks",
  "sections",
] as const;

/** A little under what English has. Room that is never written costs no memory. */
const CHARACTERS_PER_TOKEN = 5.2;
const TOKENS_PER_SET_TERM = 1.6;
const TOKENS_PER_SENTENCE = 20;
const MAX_EXPECTED_TOKENS = 2 ** 26;

function startsColumn(): Column {
  const column = new Column();
  column.push(0);
  return column;
}

/** Appends analysed text to a corpus's tables, from raw documents or from other tables. */
export class TableBuilder implements GrowingTables {
  private readonly languages: string[] = [];
  private readonly structures: (readonly Block[])[] = [];
  private readonly documentStarts = startsColumn();
  readonly tokens = { offsets: startsColumn(), terms: new Column() };
  readonly sets = { offsets: startsColumn(), terms: new Column() };
  readonly columns = {
    offsets: new Column(),
    lengths: new Column(),
    words: new Column(),
    contentWords: new Column(),
    quotedTokens: new Column(),
    fingerprints: new Column(),
    forms: new Column(),
    blocks: new Column(),
    sections: new Column(),
  };

  constructor(readonly vocabulary = new Vocabulary()) {}

  /** Makes room for about so much more text, which spares the large columns their growing. */
  expect(characters: number): void {
    const tokens = Math.min(Math.ceil(characters / CHARACTERS_PER_TOKEN), MAX_EXPECTED_TOKENS);
    this.reserve(
      Math.ceil(tokens / TOKENS_PER_SENTENCE),
      tokens,
      Math.ceil(tokens / TOKENS_PER_SET_TERM),
    );
  }

  async read(
    { text, sentences, structure = [] }: Pick<Document, "text" | "sentences" | "structure">,
    language: Language,
    kernels: WordKernels,
    pace: Pace,
  ): Promise<void> {
    const blocks = sentences
      ? structure
      : await recogniseStructure(text, structure, language, pace);
    const window = new TextWindow(text);
    const cursor = sentences
      ? new UnitCursor(sentences, blocks)
      : new Splitter(window, blocks, language);
    const outline = new Outline();
    const tokenizer = new Tokenizer(this, this.vocabulary, kernels, window, language);
    for (let isOver = false; !isOver; ) {
      window.invalidate();
      isOver = this.split(cursor, blocks, outline);
      tokenizer.read();
      if (!isOver && pace.due) await pace.rest();
    }
    this.endDocument(this.columns.offsets.length, language.code, blocks);
  }

  /** Makes room for so many more sentences, and terms in `tokens` and in `sets`. */
  reserve(sentences: number, tokens: number, sets: number): void {
    for (const name of COLUMNS) this.columns[name].reserve(sentences);
    this.tokens.offsets.reserve(sentences);
    this.sets.offsets.reserve(sentences);
    this.tokens.terms.reserve(tokens);
    this.sets.terms.reserve(sets);
  }

  /** Appends the documents `[first, end)` of tables that are analysed already. */
  copy(source: CorpusTables, first: number, end: number, terms: Renumbering): void {
    const [from, to] = [source.documentStarts[first], source.documentStarts[end]];
    const shift = this.columns.offsets.length - from;
    for (const name of COLUMNS) this.columns[name].append(source[name], from, to);
    copyRows(source.tokens, from, to, terms, this.tokens);
    copyRows(source.sets, from, to, terms, this.sets);
    for (let document = first; document < end; document++) {
      this.endDocument(
        source.documentStarts[document + 1] + shift,
        source.languages[document],
        source.structures[document],
      );
    }
  }

  /** The tables so far. Appending more leaves them as they are. */
  tables(): CorpusTables {
    const { columns, tokens, sets } = this;
    return {
      size: columns.offsets.length,
      offsets: columns.offsets.view(),
      lengths: columns.lengths.view(),
      words: columns.words.view(),
      contentWords: columns.contentWords.view(),
      quotedTokens: columns.quotedTokens.view(),
      fingerprints: columns.fingerprints.view(),
      forms: columns.forms.view(),
      blocks: columns.blocks.view(),
      sections: columns.sections.view(),
      structures: this.structures.slice(),
      documentStarts: this.documentStarts.view(),
      languages: this.languages.slice(),
      tokens: { offsets: tokens.offsets.view(), terms: tokens.terms.view() },
      sets: { offsets: sets.offsets.view(), terms: sets.terms.view() },
      stems: this.vocabulary.stems.slice(),
      stopWords: this.vocabulary.stopWords.view(),
    };
  }

  /** Starts a row for each of the next sentences, and returns whether they were the last. */
  private split(cursor: SentenceCursor, blocks: readonly Block[], outline: Outline): boolean {
    const { columns } = this;
    for (let step = 0; step < MAX_SPANS; step++) {
      if (!cursor.next()) return true;
      columns.offsets.push(cursor.start);
      columns.lengths.push(cursor.end - cursor.start);
      columns.forms.push(cursor.form);
      columns.blocks.push(cursor.block + 1);
      columns.sections.push(
        outline.read(columns.sections.length, cursor.block < 0 ? undefined : blocks[cursor.block]),
      );
    }
    return false;
  }

  private endDocument(end: number, language: string, blocks: readonly Block[]): void {
    this.documentStarts.push(end);
    this.languages.push(language);
    this.structures.push(blocks);
  }
}

function copyRows(
  source: TermRows,
  from: number,
  to: number,
  renumbering: Renumbering,
  { offsets, terms }: GrowingRows,
): void {
  const [first, end] = [source.offsets[from], source.offsets[to]];
  const base = terms.length;
  for (let row = from + 1; row <= to; row++) offsets.push(source.offsets[row] - first + base);
  renumbering.copy(source.terms, first, end, terms.reserve(end - first), base);
  terms.length += end - first;
}
