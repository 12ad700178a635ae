import type { Mixture } from "../cluster/mixture.ts";
import type { Outline } from "../cluster/outline.ts";
import type { Focus } from "../focus/focus.ts";
import type { Answers } from "../questions/answers.ts";
import type { DocumentScores } from "../ranking/scores.ts";
import type { Run } from "../run.ts";
import type { Comparison } from "../similarity/densities.ts";
import type { Budget } from "./budget.ts";

/** What a selection must keep to. */
export interface Constraints extends Run {
  /** What is left after the pinned sentences. */
  readonly budget: Budget;
  /** Already in the summary. */
  readonly pinned: readonly number[];
  /** Set if only the best of the selection will be used, so that no budget is to spare. */
  readonly isDraft?: boolean;
}

/** What the ranker says of each document, and how much that counts. */
export interface Ranks extends Pick<DocumentScores, "scores" | "logits"> {
  /** Default: the method's own. */
  readonly weight?: number;
}

/** What one reader wants, beyond the gist. */
export interface Preferences {
  /** Present if there is a query, or there are known documents. */
  readonly focus?: Focus;
  /** Present if ranking was asked for. */
  readonly ranks?: Ranks;
}

/** What a method is asked to do. */
export interface Task extends Constraints, Preferences {
  readonly comparison: Comparison;
  /** Present if the query is answered directly, or if nothing bears on it. No method then runs. */
  readonly answers?: Answers;
  /** Set if the corpus is known to be one topic, so that nothing looks for more. */
  readonly topic?: Pick<Outline, "quotes">;
}

/** A method's answer. */
export interface Selection {
  /** Sentences that fit the budget together, best first. None is pinned, and no two are the same. */
  readonly picks: readonly number[];
  /** Every sentence's merit. It ranks the runners-up, which may be needed to make up a count. */
  readonly scores: Float64Array;
  /** The topics that the method found, if the documents are about unrelated things. */
  readonly mixture?: Mixture;
  /** From 0 to 1, how near a sentence is to the main point. The summary opens on a central one. */
  centralityOf?(sentence: number): number;
  /** The named parts of a sentence's score. */
  factors?(sentence: number): Record<string, number>;
  /** Why the method would not consider a sentence, if it would not. */
  objection?(sentence: number): string | undefined;
  /** The selection's own reading order for the final picks, if the usual one would not do. */
  readingOrder?(picks: readonly number[]): readonly number[] | Promise<readonly number[]>;
}

export type Selector = (task: Task) => Promise<Selection>;
