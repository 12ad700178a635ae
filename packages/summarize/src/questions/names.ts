import type { AnswerKind, Language } from "@crestline/text";

/** A capital that does not open its sentence. */
export const NAME = /(?<=[^.\s] ["'(“]?)\p{Lu}\p{L}+/gu;

/** What answers look like in a language that does not say. */
const ANSWERS: Partial<Record<AnswerKind, RegExp>> = {
  time: /\b\d{4}\b/g,
  quantity: /\d+/g,
  person: NAME,
  place: NAME,
};

/** Matches the names or figures that answer one kind of question. */
export const answerOf = (language: Language, kind: AnswerKind): RegExp | undefined =>
  language.questions?.answers?.[kind] ?? ANSWERS[kind];
