/** The kinds of thing that a question may ask for. */
export type AnswerKind = "time" | "quantity" | "person" | "place" | "reason";

/** The kinds of statement that a query may ask for. */
export type IntentKind = "opinion" | "complaint" | "praise" | "decision" | "action";

/** How a language words its queries. A pattern ignores case. */
export interface QuestionWords {
  /** Matches a query that is a question, though it has no question mark. */
  readonly question?: RegExp;
  /** Matches the words that ask for a summary, and are no part of its subject. Global. */
  readonly request?: RegExp;
  /** The words that ask for each kind of statement, and those that add no subject to them. Global. */
  readonly intents?: { readonly kinds: Record<IntentKind, RegExp>; readonly padding: RegExp };
  /** Matches a question about what a word means. The word is its only group. */
  readonly definition?: RegExp;
  /** Matches a sentence that opens on a pronoun. */
  readonly pronoun?: RegExp;
  /** Matches a question that asks for a list of things. */
  readonly list?: RegExp;
  /** Matches where a second question is joined to the first. */
  readonly another?: RegExp;
  /** Matches the helping verb of a question. */
  readonly verb?: RegExp;
  /** Nouns whose value is a figure. Words that are close to them in meaning count too. */
  readonly measures?: readonly string[];
  /** For each kind, the questions that ask for it. The first that matches holds. */
  readonly asks: Partial<Record<AnswerKind, RegExp>>;
  /** For each kind, what an answer looks like, where that is more than digits or capitals. Global. */
  readonly answers?: Partial<Record<AnswerKind, RegExp>>;
}
