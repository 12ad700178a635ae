import {
  assertDocuments,
  type Document,
  type Documents,
  Pace,
  throwIfAborted,
  toDocument,
} from "@crestline/foundation";
import { TableBuilder } from "./builder.ts";
import type { Corpus, CorpusTables, TermRows } from "./corpus.ts";
import { detectLanguage } from "./languages/detect.ts";
import { type ScheduleOptions, Scheduler } from "./parallel/scheduler.ts";
import { Renumbering } from "./words/renumbering.ts";

export interface AnalysisOptions extends ScheduleOptions {
  /** The language of documents that declare none, as an ISO 639-1 code. Default: detected. */
  language?: string;
  signal?: AbortSignal;
}

const DOCUMENTS_PER_STEP = 8;

function assemble(documents: readonly Document[], tables: CorpusTables): Corpus {
  const documentOf = new Uint32Array(tables.size);
  let totalWords = 0;
  for (let document = 0, sentence = 0; document < documents.length; document++) {
    for (; sentence < tables.documentStarts[document + 1]; sentence++) {
      documentOf[sentence] = document;
      totalWords += tables.words[sentence];
    }
  }
  // Node 20 gives an object that starts with a spread a shape of its own, which slows all who read it.
  return { documents, documentOf, totalWords, derived: new Map(), ...tables };
}

/** The length of a document that is not checked yet, or 0. */
function lengthOf(input: unknown): number {
  const text = (input as { text?: unknown } | null)?.text ?? input;
  return typeof text === "string" ? text.length : 0;
}

/** Waits for the work, but no longer than until the signal fires: a stream may have stalled. */
async function untilAborted(work: Promise<void>, signal: AbortSignal): Promise<void> {
  let stop = (): void => undefined;
  try {
    await new Promise<void>((resolve, reject) => {
      stop = resolve;
      signal.addEventListener("abort", stop);
      work.then(resolve, reject);
      if (signal.aborted) stop();
    });
  } finally {
    signal.removeEventListener("abort", stop);
  }
  throwIfAborted(signal);
}

/** Builds a corpus, and grows it without analysing any document twice. */
export class Analyzer {
  private builder: TableBuilder | undefined;
  private corpus: Corpus | undefined;
  /** Default ids count these too, so that none is given twice. */
  private removed = 0;

  /** Returns the corpus of all documents so far. A call that fails adds none. One call at a time. */
  async add(inputs: Documents, options: AnalysisOptions = {}): Promise<Corpus> {
    assertDocuments(inputs);
    const pace = new Pace(options.signal);
    const documents = [...(this.corpus?.documents ?? [])];
    const builder = this.builder ?? (await reopen(this.corpus, pace));
    // Until this call succeeds, the builder may hold half of its documents.
    this.builder = undefined;

    const characters = Array.isArray(inputs)
      ? inputs.reduce((sum, input) => sum + lengthOf(input), 0)
      : 0;
    builder.expect(characters);
    const scheduler = new Scheduler(builder, pace, options, characters);
    let language = this.corpus?.languages.at(-1);
    const read = async (): Promise<void> => {
      for await (const input of inputs) {
        throwIfAborted(options.signal);
        const document = toDocument(input, this.removed + documents.length);
        documents.push(document);
        language =
          (!document.language && options.language) || (await detectLanguage(document, language));
        await scheduler.add(document, language);
      }
      await scheduler.finish();
    };
    try {
      await (options.signal
        ? untilAborted(
            read().finally(() => scheduler.close()),
            options.signal,
          )
        : read());
    } finally {
      scheduler.close();
    }
    this.builder = builder;
    this.corpus = assemble(documents, builder.tables());
    return this.corpus;
  }

  /** Returns the corpus without the documents of these ids. One call at a time, as for `add`. */
  async remove(ids: ReadonlySet<string>): Promise<Corpus> {
    const corpus = this.corpus ?? (await this.add([]));
    const { documents } = corpus;
    const kept = [...documents.keys()].filter((place) => !ids.has(documents[place].id));
    if (kept.length === documents.length) return corpus;
    this.corpus = await selectDocuments(corpus, kept);
    this.builder = undefined;
    this.removed += documents.length - kept.length;
    return this.corpus;
  }
}

async function copyDocuments(
  builder: TableBuilder,
  source: Corpus,
  documents: readonly number[],
  terms: Renumbering,
  pace: Pace,
): Promise<void> {
  const { documentStarts, tokens, sets } = source;
  const sizeIn = ({ offsets }: TermRows): number =>
    documents.reduce(
      (sum, document) =>
        sum + offsets[documentStarts[document + 1]] - offsets[documentStarts[document]],
      0,
    );
  const sentences = documents.reduce(
    (sum, document) => sum + documentStarts[document + 1] - documentStarts[document],
    0,
  );
  builder.reserve(sentences, sizeIn(tokens), sizeIn(sets));
  await pace.over(documents.length, DOCUMENTS_PER_STEP, (from, to) => {
    for (const document of documents.slice(from, to))
      builder.copy(source, document, document + 1, terms);
  });
}

/** A builder that goes on where a corpus ends. */
async function reopen(corpus: Corpus | undefined, pace: Pace): Promise<TableBuilder> {
  const builder = new TableBuilder();
  if (corpus === undefined) return builder;
  const { documents, stems, stopWords } = corpus;
  const terms = new Renumbering(stems, (term) =>
    builder.vocabulary.termOfStem(stems[term], stopWords[term]),
  );
  await copyDocuments(builder, corpus, [...documents.keys()], terms, pace);
  return builder;
}

/** Documents to a corpus, in one pass. */
export function buildCorpus(documents: Documents, options?: AnalysisOptions): Promise<Corpus> {
  return new Analyzer().add(documents, options);
}

/** The corpus of some of a corpus's documents, in the order given, without analysing them again. */
export async function selectDocuments(
  corpus: Corpus,
  chosen: readonly number[],
  signal?: AbortSignal,
): Promise<Corpus> {
  const { stems, stopWords } = corpus;
  const builder = new TableBuilder();
  const terms = new Renumbering(stems, (term) =>
    builder.vocabulary.append(stems[term], stopWords[term]),
  );
  await copyDocuments(builder, corpus, chosen, terms, new Pace(signal));
  // Once optimized, `map` makes another kind of array, and all code that reads it is compiled again.
  const documents = Array.from(chosen, (document) => corpus.documents[document]);
  return assemble(documents, builder.tables());
}
