// Frequent in English and rare elsewhere. English prose has one in every 30 characters.
const ENGLISH_WORD =
  /\b(?:the|and|of|to|is|was|that|with|for|it|this|are|were|have|has|from|they|you|but|not|will|be|by|very|would|which)\b/gi;
const CHARACTERS_PER_ENGLISH_WORD = 70;

/** Spares English text the detector's load, and its 0.2 ms for each document. */
export function isPlainlyEnglish(sample: string): boolean {
  let missing = Math.ceil(sample.length / CHARACTERS_PER_ENGLISH_WORD);
  ENGLISH_WORD.lastIndex = 0;
  while (missing > 0 && ENGLISH_WORD.test(sample)) missing--;
  return missing === 0 && (sample.length > 150 || !FOREIGN_LETTER.test(sample));
}

const FOREIGN_LETTER = /[À-\u1fff\u3040-\ud7a3]/;
/** Such a letter, or one of the commonest words of the languages that often go without. */
const FOREIGN_SIGN = new RegExp(
  `${FOREIGN_LETTER.source}| (?:de|la|le|les|et|est|el|que|es|muy|y|il|che|di|um|uma|com|der|die|das|und|ist|het|een|en|og|och|det|ja|yang|dan|ang|na|je|nie|ve|bir|ya) `,
  "g",
);
const SHORT_ENGLISH_WORD = /\b(?:the|and|an?|in|of|to|is|was|for|with|I)\b/;

/** Amid English, a terse review or a stretch of names and figures is English unless it shows otherwise. */
export function mayBeEnglish(sample: string, opening: string): boolean {
  const signs = sample.match(FOREIGN_SIGN)?.length ?? 0;
  // A name or two may be foreign.
  if (signs > sample.length / 130) return false;
  const figures = sample.replace(/\D/g, "").length;
  return (
    SHORT_ENGLISH_WORD.test(sample) || figures > sample.length / 10 || isPlainlyEnglish(opening)
  );
}
