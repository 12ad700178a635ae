// What a sentence does in a paper, a report or a policy: its rhetorical move (Swales 1990).
import { type Corpus, kindOf, languageOf, sentenceLine } from "@crestline/text";

/** What a sentence's prominence is multiplied by, for its move. */
export const MOVES = {
  /** The authors say what they made or did. */
  thesis: 1.5,
  finding: 1.8,
  rule: 1.6,
  other: 1,
  /** Hopes and courtesies. */
  aspiration: 0.2,
  /** It tells what the text goes into, and not what it says. */
  signpost: 0.3,
  /** A definition of a term, or a remark in brackets. */
  gloss: 0.15,
};
export type Move = keyof typeof MOVES;

/** Whether a sentence says what its document's title names: "Quill is a ledger." */
function definesTitle(corpus: Corpus, sentence: number): boolean {
  const title = corpus.documentStarts[corpus.documentOf[sentence]];
  const opensAlike = (at: number): boolean =>
    corpus.tokens.terms[corpus.tokens.offsets[at]] ===
    corpus.tokens.terms[corpus.tokens.offsets[title]];
  return kindOf(corpus, title) === "heading" && opensAlike(sentence);
}

/** Until a document has stated its thesis, "We describe Quill" is that, and no signpost. */
export function moveOf(corpus: Corpus, sentence: number, hasThesis: boolean): Move {
  const { cues } = languageOf(corpus.languages[corpus.documentOf[sentence]]);
  if (cues === undefined) return "other";
  const text = sentenceLine(corpus, sentence);
  if (cues.gloss.test(text)) return "gloss";
  const isThesis =
    cues.thesis.test(text) || (cues.definition.test(text) && definesTitle(corpus, sentence));
  if (isThesis && !hasThesis) return "thesis";
  if (cues.finding.test(text)) return "finding";
  if (cues.signpost.test(text)) return "signpost";
  if (isThesis) return "thesis";
  if (cues.aspiration.test(text)) return "aspiration";
  return cues.rule.test(text) ? "rule" : "other";
}
