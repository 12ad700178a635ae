import { CrestlineError, describeValue } from "@crestline/foundation";
import { type AnalyzedCorpus, analyze, type Options, type Summary } from "@crestline/summarize";
import { BUDGETS, checkOptions, tokenCounter } from "@crestline/summarize/adapters";
import { Document } from "@langchain/core/documents";

const DEFAULT_TOKENS = 1000;
/** What LangChain's chains put between documents in a prompt. */
const SEPARATOR = "\n\n";

/** LangChain's `DocumentInterface`, spelt out so that these typings need no other package. */
export interface RetrievedDocument<Metadata = Record<string, unknown>> {
  pageContent: string;
  metadata: Metadata;
  id?: string;
}

interface Span {
  offset: number;
  length: number;
}

/** `metadata.crestline.passages` locates the kept text in the original `pageContent`. */
export type CompressedDocument<Metadata = Record<string, unknown>> = RetrievedDocument<
  Metadata & { crestline: { passages: Span[] } }
>;

/** The library's options. The default budget is 1,000 tokens. */
export type CompressorOptions = Omit<Options, "query" | "order" | "explain">;

interface Input {
  text: string;
  title?: string;
  score?: number;
}

/** What is kept of the document at some place in the list. */
interface Extract {
  place: number;
  text: string;
  passages: Span[];
}

/** A retriever's score and a title are taken from where LangChain's retrievers and loaders put them. */
function inputOf(document: RetrievedDocument<unknown>, place: number): Input {
  if (typeof document?.pageContent !== "string") {
    throw new CrestlineError(
      "invalid-document",
      `Expected document ${place} to have a pageContent, but received ${describeValue(document)}.`,
      "Give LangChain documents. For plain strings, call summarize.",
    );
  }
  const { title, relevanceScore, score } = (document.metadata ?? {}) as Record<string, unknown>;
  return {
    text: document.pageContent,
    title: typeof title === "string" ? title : undefined,
    score: [relevanceScore, score].find(Number.isFinite) as number | undefined,
  };
}

function extractsOf({ text, sentences }: Summary): Extract[] {
  const lines = text.split("\n");
  const extracts = new Map<string, Extract>();
  sentences.forEach(({ documentId, offset, length }, line) => {
    const extract = extracts.get(documentId) ?? { place: +documentId, text: "", passages: [] };
    extract.text += extract.passages.length > 0 ? `\n${lines[line]}` : lines[line];
    extract.passages.push({ offset, length });
    extracts.set(documentId, extract);
  });
  return [...extracts.values()];
}

/** By how many tokens, at least, the texts pass the budget, counted apart or joined. */
function excessOf(extracts: Extract[], tokens: number, count: (text: string) => number): number {
  let apart = 0;
  for (const { text } of extracts) {
    apart += count(text);
    if (apart > tokens) return apart - tokens;
  }
  return count(extracts.map(({ text }) => text).join(SEPARATOR)) - tokens;
}

function cut(corpus: AnalyzedCorpus, options: Options): Promise<Summary> {
  return corpus.summarize({ ...options, order: "source" });
}

async function fit(inputs: readonly Input[], options: Options): Promise<Extract[]> {
  const { tokens } = options;
  const corpus = await analyze(inputs, options);
  if (tokens == null) return extractsOf(await cut(corpus, options));

  const count = await tokenCounter(options);
  const whole = inputs.map(({ text }, place) => ({
    place,
    text,
    passages: [{ offset: 0, length: text.length }],
  }));
  if (options.known == null && excessOf(whole, tokens, count) <= 0) {
    const { warnings } = await cut(corpus, { sentences: 1, pin: [] });
    return warnings.some(({ code }) => code === "no-answer") ? [] : whole;
  }

  // A summary is counted as one text of lines. Parted into documents, it may count a little more.
  for (let allowed = tokens; allowed >= 1; ) {
    const extracts = extractsOf(await cut(corpus, { ...options, tokens: allowed }));
    const excess = excessOf(extracts, tokens, count);
    if (excess <= 0) return extracts;
    allowed -= Math.ceil(excess);
  }
  return [];
}

/**
 * A LangChain document compressor. It keeps the sentences that best answer the query within one
 * budget for all the documents, and drops the documents that give none.
 */
export class CrestlineCompressor {
  private readonly options: Options;

  constructor(options: CompressorOptions = {}) {
    const settings = checkOptions(options);
    const hasBudget = BUDGETS.some((name) => settings[name] !== undefined);
    this.options = hasBudget ? settings : { ...settings, tokens: DEFAULT_TOKENS };
  }

  async compressDocuments<Metadata extends object>(
    documents: readonly RetrievedDocument<Metadata>[],
    query: string,
  ): Promise<CompressedDocument<Metadata>[]> {
    const extracts = await fit(documents.map(inputOf), { ...this.options, query });
    return extracts.map(({ place, text, passages }) => {
      const { id, metadata } = documents[place];
      return new Document({
        id,
        pageContent: text,
        metadata: { ...metadata, crestline: { passages } },
      });
    });
  }
}
