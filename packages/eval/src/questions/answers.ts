/** Scripts that part no words by spaces, or that join articles and prepositions to them. */
const JOINED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Arabic}\p{sc=Hebrew}]/u;

const plain = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, " ")
    .trim();

/** Whether a text holds one of the answers as whole words, whatever their case and punctuation. */
export function holdsAnswer(text: string, answers: readonly string[]): boolean {
  const words = ` ${plain(text)} `;
  const edge = JOINED.test(text) ? "" : " ";
  return answers.map(plain).some((answer) => answer !== "" && words.includes(edge + answer + edge));
}
