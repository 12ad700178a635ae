import type { Documents } from "@crestline/foundation";
import type { Factor } from "../methods/peaks.ts";
import type { MethodName } from "../methods/registry.ts";
import type { Progress } from "../run.ts";
import type { EmbeddingFunction } from "../similarity/embeddings.ts";

// These types and their comments are the one declaration of each option. `npm run schemas` turns
// them into schemas.json, from which the checks, flags, HTTP bodies and MCP tools all derive.

/**
 * @asType integer
 * @minimum 1
 */
export type PositiveInteger = number;

/**
 * @minimum 0
 * @maximum 10
 */
type Exponent = number;

export interface Options {
  /**
   * The most words. The default budget is 100 words.
   * @group Budget
   */
  words?: PositiveInteger;
  /**
   * The number of sentences.
   * @group Budget
   */
  sentences?: PositiveInteger;
  /**
   * The most characters, line breaks included.
   * @group Budget
   */
  characters?: PositiveInteger;
  /**
   * The most tokens, by default of the o200k_base encoding.
   * @group Budget
   */
  tokens?: PositiveInteger;
  /**
   * A share of the input's words. Gives at least one sentence.
   * @group Budget
   * @exclusiveMinimum 0
   * @maximum 1
   */
  ratio?: number;
  /**
   * Counts a text's tokens.
   * @group Budget
   * @setBy code
   */
  countTokens?: (text: string) => number;
  /**
   * A question to answer, or a subject to focus on.
   * @group Content
   */
  query?: string;
  /**
   * Documents already read: say what is new.
   * @group Content
   */
  known?: Documents;
  /**
   * Passages of the documents that must be kept. They count against the budget.
   * @group Content
   */
  pin?: readonly string[];
  /**
   * An ISO 639-1 code or a name. Default: detected for each document.
   * @group Content
   */
  language?: string;
  /**
   * How sentences are chosen.
   * @group Method
   * @default "coverage"
   */
  method?: MethodName;
  /**
   * A folder from `crestline train`, in place of the method's own model.
   * @group Method
   * @setBy operator
   */
  model?: string;
  /**
   * Favour the documents that a neural network ranks best.
   * @group Method
   * @default false
   */
  rankDocuments?: boolean;
  /**
   * The network that ranks documents: news, papers, or a model folder.
   * @group Method
   * @setBy operator
   * @default "news"
   */
  ranker?: string;
  /**
   * How much a document's rank adds to its sentences' scores. Default: the method's own.
   * @group Method
   * @minimum 0
   * @maximum 100
   */
  rankWeight?: number;
  /**
   * An ONNX sentence encoder, as a Hugging Face hub name or a folder: similarity by meaning.
   * @group Method
   * @setBy operator
   */
  encoder?: string;
  /**
   * Your own embeddings, in place of an encoder's: a vector for each text.
   * @group Method
   * @setBy code
   */
  embed?: EmbeddingFunction;
  /**
   * A folder from `crestline train vectors`, in place of the built-in English word vectors.
   * @group Method
   * @setBy operator
   */
  vectors?: string;
  /**
   * A folder from `crestline train questions`, in place of the built-in model that finds answers.
   * @group Method
   * @setBy operator
   */
  questionModel?: string;
  /**
   * Count every pair of sentences, however large the input.
   * @group Method
   * @default false
   */
  exact?: boolean;
  /**
   * For peaks: the exponent of relevance.
   * @group Method
   * @default 0.77
   */
  alpha?: Exponent;
  /**
   * For peaks: the exponent of diversity.
   * @group Method
   * @default 0.63
   */
  beta?: Exponent;
  /**
   * For peaks: the exponent of informativeness.
   * @group Method
   * @default 0.92
   */
  gamma?: Exponent;
  /**
   * The similarity above which two sentences are neighbours. Default: from the data.
   * @group Method
   * @minimum 0
   * @maximum 1
   */
  omega?: number;
  /**
   * For peaks: factors to switch off.
   * @group Method
   */
  without?: readonly Factor[];
  /**
   * The order of the summary's sentences.
   * @group Result
   * @default "reading"
   */
  order?: "reading" | "source" | "rank";
  /**
   * Add each sentence's factors, and why others lost.
   * @group Result
   * @default false
   */
  explain?: boolean;
  /**
   * Which kernels run. The result is the same.
   * @group Running
   * @default "auto"
   */
  backend?: "auto" | "native" | "js";
  /**
   * The most threads. Default: one for each core.
   * @group Running
   * @setBy operator
   */
  threads?: PositiveInteger;
  /**
   * Cancels the call.
   * @group Running
   * @setBy code
   */
  signal?: AbortSignal;
  /**
   * Is called now and then with the progress of a long call.
   * @group Running
   * @setBy code
   */
  onProgress?: (progress: Progress) => void;
}

export interface TopicOptions extends Options {
  /**
   * The number of topics to split the documents into. Default: as many as they have.
   * @group Topics
   */
  count?: PositiveInteger;
  /**
   * Only this many of the largest topics.
   * @group Topics
   */
  top?: PositiveInteger;
  /**
   * End the list with an entry for the documents that are in no topic.
   * @group Topics
   */
  unassigned?: boolean;
}

export type RankOptions = Pick<
  Options,
  "ranker" | "language" | "threads" | "signal" | "onProgress"
>;

type Defaulted =
  | "method"
  | "rankDocuments"
  | "ranker"
  | "exact"
  | "alpha"
  | "beta"
  | "gamma"
  | "order"
  | "explain"
  | "backend";

/** Checked options, with the defaults filled in. */
export type Settings<Given = Options> = Readonly<
  Given & Required<Pick<Given, Defaulted & keyof Given>>
>;
