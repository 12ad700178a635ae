import { type AnswerKind, buildCorpus, type Language, languageOf } from "@crestline/text";
import { derived } from "../derived.ts";
import { kernelOptions, type Run } from "../run.ts";
import { answerOf } from "./names.ts";
import type { SearchIndex } from "./search-index.ts";

/** A set of the query's terms is the bits of one integer. */
const MAX_TERMS = 31;
const MAX_QUERY_LENGTH = 2000;

export interface Query {
  readonly language: Language;
  readonly written: string;
  /** In lower case. */
  readonly text: string;
  /** Its distinct stems, without stop words. */
  readonly stems: readonly string[];
  /** Each stem's number in the index, or −1. */
  readonly terms: readonly number[];
  /** The stems of all its words in order, stop words included. */
  readonly words: readonly string[];
  /** If it asks for a kind of thing, such as a date: what an answer looks like. */
  readonly sought?: { readonly answer: RegExp; readonly isFigure: boolean };
  /** Whether it is worded as a question. */
  readonly isQuestion: boolean;
  /** Whether it asks for a summary. */
  readonly isRequest: boolean;
  /** The helping verb that a question puts before its subject, and its answer after. */
  readonly verb?: string;
  /** Whether it asks for one thing, for a list of things, or several questions at once. */
  readonly asks: "one" | "list" | "several";
}

/** The corpus's languages, that of the most documents first. */
const languagesOf = derived(async ({ corpus }: Run): Promise<string[]> => {
  const counts = new Map<string, number>();
  for (const code of corpus.languages) counts.set(code, (counts.get(code) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([code]) => code);
});

export async function parseAs(
  run: Run,
  language: Language,
  written: string,
  index: SearchIndex,
): Promise<Query> {
  const { asks = {}, question, request, verb, list, another } = language.questions ?? {};
  const text = written.slice(0, MAX_QUERY_LENGTH).trim();
  const subject = request ? text.replace(request, " ") : text;
  const kind = (Object.keys(asks) as AnswerKind[]).find((own) => asks[own]?.test(text));
  const answer = kind && answerOf(language, kind);
  const { stems, stopWords, tokens } = await buildCorpus(
    [{ text: subject, language: language.code }],
    kernelOptions(run),
  );
  const all = stems.filter((_, term) => stopWords[term] === 0);
  const kept = all.length > MAX_TERMS ? all.filter((stem) => index.termOf.has(stem)) : all;
  kept.splice(MAX_TERMS);
  const isSeveral = /[?？؟]\s*\p{L}/u.test(text) || another?.test(text) === true;
  return {
    language,
    written: text,
    text: text.toLowerCase(),
    stems: kept,
    terms: kept.map((stem) => index.termOf.get(stem) ?? -1),
    words: Array.from(tokens.terms, (term) => stems[term]),
    sought: answer && { answer, isFigure: kind === "time" || kind === "quantity" },
    isQuestion: /[?？؟]/.test(text) || question?.test(text) === true,
    isRequest: subject !== text,
    verb: verb?.exec(text)?.[0].toLowerCase(),
    asks: isSeveral ? "several" : list?.test(text) ? "list" : "one",
  };
}

/** A query is too short to tell its language, so it is read in the one that knows most of its words. */
export async function parseQuery(run: Run, index: SearchIndex, text: string): Promise<Query> {
  const readings: Query[] = [];
  for (const code of await languagesOf(run))
    readings.push(await parseAs(run, languageOf(code), text, index));
  const known = ({ words, terms }: Query): number =>
    words.length - terms.filter((term) => term < 0).length;
  return readings.reduce((best, query) => (known(query) > known(best) ? query : best));
}
