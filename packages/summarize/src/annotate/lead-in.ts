import { type Corpus, Form, kindOf, languageOf, positionOf, sentenceLine } from "@crestline/text";

/** An item's lead-in is looked for at most so many sentences above it. */
const MAX_LIST_LENGTH = 60;
/** A lead-in of at most so many words names its list, and every item needs it. */
const MAX_LIST_NAME_WORDS = 6;

/** The line that leads into an item's list, as "You may not:" does, if the item depends on it. */
export function leadInOf(corpus: Corpus, item: number): readonly string[] {
  if (kindOf(corpus, item) !== "item") return [];
  const first = item - Math.min(positionOf(corpus, item), MAX_LIST_LENGTH);
  let at = item;
  while (at > first && kindOf(corpus, at) === "item") at--;
  const kind = kindOf(corpus, at);
  const leadIn = kind === "item" || kind === "heading" ? "" : sentenceLine(corpus, at);
  if (!/[:：]\**$/.test(leadIn)) return [];
  const negations = languageOf(corpus.languages[corpus.documentOf[item]]).claims?.negation?.split(
    /\s+/,
  );
  const isNeeded =
    corpus.words[at] <= MAX_LIST_NAME_WORDS ||
    !(corpus.forms[item] & Form.Terminated) ||
    /^\p{Ll}/u.test(sentenceLine(corpus, item)) ||
    leadIn
      .toLowerCase()
      .replace(/['’]/g, "_")
      .split(/[^\p{L}_]+/u)
      .some((word) => word !== "" && negations?.includes(word));
  return isNeeded ? [leadIn.replace(/^\*+|\**[:：]\**$/g, "")] : [];
}
