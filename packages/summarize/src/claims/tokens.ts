import { type Corpus, sentenceText, tokenBounds } from "@crestline/text";
import type { Entry, Glossary } from "./glossary.ts";

/** A word, a listed phrase or a whole number of a sentence. */
export interface Token {
  /** The term of its first word. */
  readonly term: number;
  entry: Entry;
  written: string;
  /** The spaces and punctuation on each side. */
  readonly before: string;
  after: string;
  /** A number's value, without its sign. NaN for one like "2.0.1", "10:30" or "A320". */
  value: number | undefined;
}

const INITIALS = /^(?:[A-Z]{1,3}\.[A-Z]|[a-z]\.[a-z])$/;
const SUFFIXES: Readonly<Record<string, number>> = { k: 1e3, m: 1e6, b: 1e9, bn: 1e9 };
/** A numeral from this value on multiplies the one before it. */
const MIN_SCALE = 100;

/** "1,300" and "1,3" mean the same everywhere. Only in English is "1.300" less than two. */
function parseDigits(written: string, language: string): number {
  if (/^\d{1,15}$/.test(written)) return Number(written);
  const [, digits, suffix] = written.match(/^([\d.,\s]+)(k|m|bn?)?$/i) ?? [];
  const grouping = language === "en" ? /,(?=\d{3}(?!\d))/g : /(?<!^0)[.,\s](?=\d{3}(?!\d))/g;
  const value = Number(digits?.replace(grouping, "").replace(",", "."));
  return Number((value * (SUFFIXES[suffix?.toLowerCase()] ?? 1)).toPrecision(15));
}

/** The value of a number and the word after it, if they are one: "3.5", "2 million", "twenty-five". */
function joinedValue(number: Token, next: Token, language: string): number | undefined {
  const { before: gap, written, value: numeral } = next;
  if (number.value === undefined || numeral === undefined) return undefined;
  if (/^\d/.test(written)) {
    const isJoined = /^[.,:]$/.test(gap) || (language !== "en" && /^\s\d{3}$/.test(gap + written));
    return isJoined && /\d$/.test(number.written)
      ? parseDigits(number.written + gap + written, language)
      : undefined;
  }
  if (!/^[\s-]$/.test(gap) || !(numeral > 0)) return undefined;
  const { value } = number;
  if (numeral >= MIN_SCALE) {
    const tail = value % numeral || value;
    return Number((value - tail + tail * numeral).toPrecision(15));
  }
  const isRound = value > 0 && value % 10 ** String(numeral).length === 0;
  return isRound && /\D$/.test(number.written) ? value + numeral : undefined;
}

/** A sentence's tokens, with the words of each phrase and of each number joined. */
export function tokensOf(corpus: Corpus, sentence: number, glossary: Glossary): Token[] {
  const text = sentenceText(corpus, sentence);
  const language = corpus.languages[corpus.documentOf[sentence]];
  const bounds = tokenBounds(text);
  const tokens: Token[] = [];
  let last: Token | undefined;
  for (let i = 0; i < bounds.length; i += 2) {
    const written = text.slice(bounds[i], bounds[i + 1]);
    const entry = glossary.lookUp(written);
    const token: Token = {
      term: corpus.tokens.terms[corpus.tokens.offsets[sentence] + i / 2],
      entry,
      written,
      before: last ? last.after : text.slice(0, bounds[i]),
      after: text.slice(bounds[i + 1], i + 2 < bounds.length ? bounds[i + 2] : text.length),
      value: Number.isNaN(entry.value) ? parseDigits(written, language) : entry.value,
    };
    const phrase = token.before.length === 1 ? last?.entry.phrases?.get(entry.base) : undefined;
    const value = last && !phrase ? joinedValue(last, token, language) : undefined;
    if (last && token.before === "." && INITIALS.test(`${last.written}.${written}`)) {
      last.written += written;
      last.after = token.after;
      last.entry = glossary.lookUp(last.written);
    } else if (last && (phrase || value !== undefined)) {
      last.written += token.before + written;
      last.after = token.after;
      last.entry = phrase ?? last.entry;
      last.value = value;
    } else if (!(written === "and" && last?.written.endsWith("hundred"))) {
      last = token;
      tokens.push(token);
    }
  }
  return tokens;
}
