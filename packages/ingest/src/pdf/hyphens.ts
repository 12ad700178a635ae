/** First halves that keep their hyphen whatever follows. */
const COMPOUNDING = new Set(
  `well self long short high low half full non cross year month week day two three four five six
  seven eight nine twenty thirty forty fifty first second third large small so`.split(/\s+/),
);

export const UNSPACED_SCRIPT = /[\u0e00-\u0e7f\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]/;
const SYLLABLE_PAIR = /(?=([가-힣]{2}))/g;
const BROKEN_WORD = /(\p{L}+)[-\u2010\u00ad]$/u;

/** Tells where a line's end falls inside a word, and whose a hyphen there is, by the document's words. */
export class Hyphens {
  private words?: Set<string>;
  private syllables?: Set<string>;

  constructor(private readonly lines: readonly { text: string }[]) {}

  private has(word: string): boolean {
    if (!this.words) {
      // The halves of broken words are left out: they are not evidence of themselves.
      const text = this.lines.map((line) => line.text).join("\n");
      const whole = text.toLowerCase().replace(/[-\u2010\u00ad]\n/g, "_");
      this.words = new Set(whole.split(/[\s.,;:!?()"“”]+/));
    }
    return this.words.has(word);
  }

  /** Korean breaks its lines anywhere, so two syllables that touch elsewhere are one word here too. */
  private touch(pair: string): boolean {
    this.syllables ??= new Set(
      this.lines.flatMap(({ text }) => [...text.matchAll(SYLLABLE_PAIR)].map((found) => found[1])),
    );
    return this.syllables.has(pair);
  }

  /** `line` as it reads when `next` follows without a space, or `undefined` if a space belongs. */
  join(line: string, next: string): string | undefined {
    const seam = line.slice(-1) + next[0];
    if (UNSPACED_SCRIPT.test(seam[0]) && UNSPACED_SCRIPT.test(seam[1])) return line;
    if (/^[가-힣]{2}$/.test(seam)) return this.touch(seam) ? line : undefined;
    if (!/[^\s-][-\u2010\u00ad–—]$/.test(line.slice(-2))) return undefined;
    const head = BROKEN_WORD.exec(line.slice(-40))?.[1].toLowerCase();
    const tail = /^\p{Ll}+/u.exec(next)?.[0];
    if (line.endsWith("\u00ad")) return line.slice(0, -1);
    if (!head || !tail) return line;
    if (this.has(head + tail)) return line.slice(0, -1);
    // As in "short- and long-term".
    if (/^(and|or|und|oder) /.test(next)) return undefined;
    const isCompound =
      this.has(`${head}-${tail}`) ||
      (tail.length > 3 && COMPOUNDING.has(head)) ||
      (head.length > 3 && tail.length > 3 && this.has(head) && this.has(tail));
    return isCompound ? line : line.slice(0, -1);
  }
}
