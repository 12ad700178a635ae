// The prominence of prose: by the section that a sentence is in, and by its move there.
import { type Corpus, kindOf, rowOf, type SectionRole } from "@crestline/text";
import { MOVES, moveOf } from "./moves.ts";
import { roleOf } from "./scope.ts";

/** The prominence of a section's first sentence. It fades over the next few. */
const OPENINGS: Partial<Record<SectionRole, number>> = {
  summary: 4,
  conclusion: 2.5,
  introduction: 2,
};
const openingOf = (role?: SectionRole): number => (role && OPENINGS[role]) ?? 1;
const FADING_SENTENCES = 12;
/** Multiplies that of the first sentence in which the authors say what they did. */
const MAIN_THESIS = 3;
/** Of what sets the scene before a section's thesis, and of a thesis that an earlier section has stated. */
const SECONDHAND = 0.2;
/** In a lone document of so many sections, moves count throughout, though for less. */
const MIN_SECTIONS = 4;
const MAX_IN_BODY = 1.3;
/** In sentences. In a whole book, moves tell too little for the time that they take. */
const MAX_CLOSELY_READ = 2000;
/** Multiplies that of the body, if the document has so many words and a summary or conclusion of so many sentences. */
const DETAIL = 0.22;
const LONG_DOCUMENT = 1500;
const MIN_SUMMARY = 3;
/** For a sentence of an opening section that holds all of the title's terms. */
const TITLE_WEIGHT = 1.5;

/** The share of the terms of its document's title that a sentence holds. */
function titleShare(corpus: Corpus, sentence: number): number {
  const first = corpus.documentStarts[corpus.documentOf[sentence]];
  if (kindOf(corpus, first) !== "heading" || roleOf(corpus, first) !== undefined) return 0;
  const [title, own] = [rowOf(corpus.sets, first), rowOf(corpus.sets, sentence)];
  return title.filter((term) => own.includes(term)).length / Math.max(1, title.length);
}

export interface Section {
  readonly role?: SectionRole;
  readonly sentences: number[];
}

/** Marks a section that sums up, and tells whether its document has stated its thesis by the end of it. */
function markOpening(
  corpus: Corpus,
  { role, sentences }: Section,
  hadThesis: boolean,
  detail: number,
  prominence: Float32Array,
): boolean {
  // Among many documents, what sums up one of them says less of them all.
  const sway = corpus.documents.length ** (-1 / 3);
  let hasThesis = hadThesis;
  const moves = sentences.map((sentence) => {
    const move = moveOf(corpus, sentence, hasThesis);
    hasThesis ||= move === "thesis";
    return move;
  });
  // Authors may set out others' work at length before they come to their own.
  const thesis = role === "conclusion" ? -1 : moves.indexOf("thesis");
  // A summary is worth reading to its end. Other sections trail off into detail.
  const last = role === "summary" ? 1 : detail;
  const valueAt = (place: number): number => {
    const move = MOVES[moves[place]];
    if (place < thesis || (hadThesis && moves[place] === "thesis")) return SECONDHAND;
    const freshness = Math.max(0, 1 - (place - Math.max(0, thesis)) / FADING_SENTENCES);
    if (move < 1) return move * (1 + freshness / 2);
    return (
      (place === thesis ? MAIN_THESIS : move) *
      (last + (openingOf(role) - last) * freshness) *
      (1 + TITLE_WEIGHT * freshness * titleShare(corpus, sentences[place]))
    );
  };
  for (const [place, sentence] of sentences.entries())
    prominence[sentence] = valueAt(place) ** sway;
  return hasThesis;
}

/** Marks the sections that sum a document up, and the others if it is all there is to read. */
export function markSections(
  corpus: Corpus,
  sections: readonly Section[],
  prominence: Float32Array,
): void {
  const isReadClosely = corpus.documents.length === 1 && sections.length >= MIN_SECTIONS;
  const has = (wanted: SectionRole): boolean =>
    sections.some(({ role, sentences }) => role === wanted && sentences.length >= MIN_SUMMARY);
  const isLong = isReadClosely && corpus.totalWords >= LONG_DOCUMENT;
  const detail = isLong && (has("summary") || has("conclusion")) ? DETAIL : 1;
  // The introduction of a long document goes over the ground of its summary.
  const isRetold = isLong && has("summary");
  let hasThesis = false;
  for (const section of sections) {
    const isRetelling = isRetold && section.role === "introduction";
    if (openingOf(section.role) > 1 && !isRetelling)
      hasThesis = markOpening(corpus, section, hasThesis, detail, prominence);
    else if (detail < 1) for (const sentence of section.sentences) prominence[sentence] = detail;
    else if (isReadClosely && corpus.size <= MAX_CLOSELY_READ)
      for (const sentence of section.sentences)
        prominence[sentence] = Math.min(MOVES[moveOf(corpus, sentence, true)], MAX_IN_BODY);
  }
}
