import { type Corpus, languageOf, rowOf } from "@crestline/text";
import { dot, normalize, type WordVectors } from "@crestline/vectors";

/** Any word leans this far one way or the other by chance, and a plain verdict leans this much further. */
const NOISE = 0.15;
const VERDICT = 0.25;

/**
 * Gives each sentence's sentiment, from −1 for a complaint to 1 for praise, by where its words lie
 * on the axis between the language's words for the two. A negation lies with the complaints, and
 * overrules praise: "not good". It is 0 in a language without word vectors.
 */
export function sentimentOf(corpus: Corpus, table?: WordVectors): (sentence: number) => number {
  const words = table && languageOf(table.language).sentiment;
  if (table === undefined || words === undefined) return () => 0;
  const axis = new Float32Array(table.dimensions);
  for (const [own, sign] of [
    [words.praise, 1],
    [words.complaint, -1],
  ] as const) {
    for (const word of own)
      for (const [i, value] of table.ofWord(word).vector.entries()) axis[i] += sign * value;
  }
  normalize(axis);
  const vectors = table.over(corpus);
  const leanings = new Float32Array(corpus.stems.length);
  const strength = (leaning: number): number => Math.min(1, (leaning - NOISE) / VERDICT);
  return (sentence) => {
    if (corpus.languages[corpus.documentOf[sentence]] !== table.language) return 0;
    let [praise, complaint] = [NOISE, NOISE];
    for (const term of rowOf(corpus.tokens, sentence)) {
      leanings[term] ||= dot(axis, vectors.ofTerm(term).vector);
      praise = Math.max(praise, leanings[term]);
      complaint = Math.max(complaint, -leanings[term]);
    }
    return strength(praise) * (1 - 0.7 * strength(complaint)) - strength(complaint);
  };
}
