import { CrestlineError, describeValue } from "@crestline/foundation";

export type TokenCounter = (text: string) => number;

const CACHED_WORDS = 1 << 16;
/** A slot holds a word's two hashes, and its count. */
const SLOT = 3;
/** Random, so that nobody can craft a word that collides with another. */
const FACTOR = (Math.random() * 2 ** 32) | 0x10000001;

/** True of no white space, and of all that commonly ends a word. */
const isVisible = (code: number): boolean =>
  (code > 0x20 && code < 0x80) || (code > 0xa0 && code < 0x1680) || code > 0x3000;

/**
 * Counts word by word, and remembers the words. No o200k token runs from a visible character into
 * a space, so the sum is exact.
 */
function byWords(count: TokenCounter): TokenCounter {
  const slots = new Int32Array(CACHED_WORDS * SLOT);
  return (text) => {
    let total = 0;
    for (let start = 0, end = 0; start < text.length; start = end) {
      let low = 1;
      let high = 1;
      for (let previous = 0; end < text.length; end++) {
        const code = text.charCodeAt(end);
        if (code === 0x20 && isVisible(previous)) break;
        low = Math.imul(low ^ code, FACTOR);
        high = Math.imul((high << 7) ^ (high >>> 25) ^ code, 0x01000193);
        previous = code;
      }
      const slot = SLOT * (low >>> 16);
      if (slots[slot] !== low || slots[slot + 1] !== high || slots[slot + 2] === 0) {
        slots[slot] = low;
        slots[slot + 1] = high;
        slots[slot + 2] = count(text.slice(start, end));
      }
      total += slots[slot + 2];
    }
    return total;
  };
}

let builtIn: Promise<TokenCounter> | undefined;

async function loadBuiltIn(): Promise<TokenCounter> {
  const { countTokens } = await import("gpt-tokenizer/encoding/o200k_base");
  // A document may mention a special token; it is only text here.
  const asText = { disallowedSpecial: new Set<string>() };
  return byWords((word) => countTokens(word, asText));
}

/** The caller's token counter, checked, or else the o200k_base encoding. */
export async function tokenCounter({
  countTokens,
}: {
  countTokens?: TokenCounter;
}): Promise<TokenCounter> {
  if (countTokens === undefined) {
    builtIn ??= loadBuiltIn();
    return builtIn;
  }
  return (text) => {
    const count = countTokens(text);
    if (Number.isFinite(count) && count >= 0) return count;
    throw new CrestlineError(
      "invalid-option",
      `Expected countTokens to return a count, but it returned ${describeValue(count)}.`,
      "Return a number of 0 or more, synchronously.",
    );
  };
}
