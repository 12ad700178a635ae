import { CrestlineError } from "@crestline/foundation";
import { type Corpus, countWords } from "@crestline/text";
import { type ContextOf, lineOf } from "../annotate/context.ts";
import { type TokenCounter, tokenCounter } from "./tokens.ts";

const DEFAULT_WORDS = 100;
/** A summary may hold this many words. A larger budget is fine if the input is smaller. */
const MAX_SUMMARY_WORDS = 1_000_000;

const CHARACTERS_PER_WORD = 6.2;
const TOKENS_PER_WORD = 1.3;

/** All five budgets as one knapsack: whole-number costs against a capacity. */
export interface Budget {
  readonly unit: "words" | "sentences" | "characters" | "tokens";
  readonly capacity: number;
  /** About how many words the capacity holds. */
  readonly words: number;
  /** Whether it gives a sentence even if none fits, as a ratio does. */
  readonly isNeverEmpty?: boolean;
  /** Of a sentence with its context. */
  cost(sentence: number): number;
  /** Present if costs may not add up exactly: whether a finished text is within the budget. */
  holds?(text: string): boolean;
}

/** The size that a caller asks for, in at most one unit. */
export interface Size extends Partial<Record<Budget["unit"] | "ratio", number>> {
  countTokens?: TokenCounter;
}

function tokenBudget(
  corpus: Corpus,
  tokens: number,
  count: TokenCounter,
  contextOf: ContextOf,
): Budget {
  const costs = new Map<number, number>();
  // Each line is charged for its line break, and the last line has none.
  const lineBreak = Math.max(0, Math.floor(count("End.\n") - count("End.")));
  return {
    unit: "tokens",
    capacity: tokens + lineBreak,
    words: tokens / TOKENS_PER_WORD,
    cost(sentence) {
      const cost =
        costs.get(sentence) ??
        Math.max(1, Math.ceil(count(`${lineOf(corpus, sentence, contextOf(sentence))}\n`)));
      costs.set(sentence, cost);
      return cost;
    },
    holds: (text) => count(text) <= tokens,
  };
}

export function sentenceBudget(corpus: Corpus, sentences: number): Budget {
  const words = (sentences * corpus.totalWords) / Math.max(1, corpus.size);
  return { unit: "sentences", capacity: sentences, words, cost: () => 1 };
}

async function requestedBudget(corpus: Corpus, size: Size, contextOf: ContextOf): Promise<Budget> {
  const { sentences, characters, tokens, ratio } = size;
  if (sentences !== undefined) return sentenceBudget(corpus, sentences);
  if (tokens !== undefined) return tokenBudget(corpus, tokens, await tokenCounter(size), contextOf);
  if (characters !== undefined) {
    const cost = (sentence: number): number =>
      lineOf(corpus, sentence, contextOf(sentence)).length + 1;
    return {
      unit: "characters",
      capacity: characters + 1,
      words: characters / CHARACTERS_PER_WORD,
      cost,
    };
  }
  const words =
    ratio === undefined ? (size.words ?? DEFAULT_WORDS) : Math.floor(ratio * corpus.totalWords);
  const cost = (sentence: number): number =>
    contextOf(sentence).reduce((sum, part) => sum + countWords(part), corpus.words[sentence]);
  return { unit: "words", capacity: words, words, cost };
}

export async function budgetOf(corpus: Corpus, size: Size, contextOf: ContextOf): Promise<Budget> {
  const budget = await requestedBudget(corpus, size, contextOf);
  const words = Math.min(budget.words, corpus.totalWords);
  if (words <= MAX_SUMMARY_WORDS)
    return { isNeverEmpty: size.ratio !== undefined, ...budget, words };
  throw new CrestlineError(
    "limit-exceeded",
    `The budget comes to about ${Math.round(words)} words, and a summary may hold ${MAX_SUMMARY_WORDS}.`,
    "Ask for a shorter summary.",
  );
}

export function totalCost(budget: Budget, sentences: readonly number[]): number {
  return sentences.reduce((sum, sentence) => sum + budget.cost(sentence), 0);
}

/** About how many sentences the budget holds. */
export function expectedSentences(corpus: Corpus, budget: Budget): number {
  return Math.ceil((budget.words * corpus.size) / Math.max(1, corpus.totalWords));
}
