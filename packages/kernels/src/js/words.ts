import {
  ENTRY,
  ENTRY_SHIFT,
  hashHigh,
  hashLow,
  IS_CONTENT,
  IS_TERM,
  mixFingerprint,
  SPELLING,
  slotOf,
} from "../word-table.ts";
import {
  CONTENT_COUNTS,
  ENDS,
  ENTRIES,
  FINGERPRINTS,
  HIGHS,
  KINDS,
  LOWS,
  MARK_ENDS,
  MARKS,
  NEW_ENTRIES,
  SENTENCES,
  SET_ENDS,
  SET_TERMS,
  SPACE,
  STARTS,
  TERMS,
  TOKEN_ENDS,
  UNITS,
  WORD_COUNTS,
} from "../workspace.ts";

/**
 * A processor cannot predict where a word ends, so nothing here branches: every unit writes its
 * entries, and masks of −1 or 0 decide which of them stay. A space must follow the span.
 */
function scanSpan(span: number, firstToken: number, firstMark: number): void {
  let tokens = firstToken | 0;
  let marks = firstMark | 0;
  let low = 0;
  let high = 0;
  let wasLetter = 0;
  for (let at = STARTS[span] & 0xffff, end = ENDS[span] & 0xffff; at <= end; at++) {
    const kind = KINDS[UNITS[at]];
    const isLetter = (SPACE - kind) >> 31;
    LOWS[tokens] = low;
    HIGHS[tokens] = high;
    tokens = (tokens - (wasLetter & ~isLetter)) | 0;
    MARKS[marks] = (tokens << 16) | at;
    marks = (marks + ((kind - SPACE) >>> 31)) | 0;
    low = hashLow(low, kind) & isLetter;
    high = hashHigh(high, kind) & isLetter;
    wasLetter = isLetter;
  }
  TOKEN_ENDS[span] = tokens;
  MARK_ENDS[span] = marks;
}

export function scanWords(spans: number): number {
  let kinds = 0;
  for (let span = 0, token = 0, mark = 0; span < spans; token = TOKEN_ENDS[span++]) {
    const following = UNITS[ENDS[span]];
    UNITS[ENDS[span]] = 0x20;
    scanSpan(span, token, mark);
    // A word starts at each token and each mark, unless it follows one directly.
    let words = TOKEN_ENDS[span] - token;
    for (const end = MARK_ENDS[span]; mark < end; mark++) {
      const at = MARKS[mark] & 0xffff;
      kinds |= 1 << KINDS[UNITS[at]];
      words +=
        Number(at === STARTS[span] || KINDS[UNITS[at - 1]] === SPACE) +
        ((SPACE - KINDS[UNITS[at + 1]]) >> 31);
    }
    WORD_COUNTS[span] = words;
    UNITS[ENDS[span]] = following;
  }
  return kinds;
}

/** Returns whether all words are known. The loop is kept short, so that rare ones wait for memory together. */
function findEntries(spans: number, slots: Int32Array): boolean {
  let lacking = 0;
  for (let span = 0, token = 0; span < spans; span++) {
    let fingerprint = 0;
    for (const end = TOKEN_ENDS[span]; token < end; token++) {
      const slot = slotOf(slots, LOWS[token], HIGHS[token]);
      const entry = slots[slot + ENTRY];
      ENTRIES[token] = entry;
      lacking |= entry - 1;
      fingerprint = mixFingerprint(fingerprint, slots[slot + SPELLING]);
    }
    FINGERPRINTS[span] = fingerprint;
  }
  return lacking >= 0;
}

function numberTerms(tokens: number, termsByLexeme: Uint32Array, termCount: number): number {
  let added = 0;
  for (let token = 0; token < tokens; token++) {
    const lexeme = ENTRIES[token] >> ENTRY_SHIFT;
    if (termsByLexeme[lexeme] === 0) {
      NEW_ENTRIES[added++] = ENTRIES[token];
      termsByLexeme[lexeme] = termCount + added;
    }
    TERMS[token] = termsByLexeme[lexeme] - 1;
  }
  return added;
}

function fillSets(spans: number, lastSeen: Uint32Array): void {
  for (let span = 0, token = 0, setEnd = 0; span < spans; span++) {
    const sentence = SENTENCES[span];
    let contentWords = 0;
    for (const end = TOKEN_ENDS[span]; token < end; token++) {
      const term = TERMS[token];
      // Half of all words are stop words, so a branch here would be mispredicted all the time.
      SET_TERMS[setEnd] = term;
      setEnd += ((lastSeen[term] - sentence) >>> 31) & ENTRIES[token] & IS_TERM;
      lastSeen[term] = sentence;
      contentWords += (ENTRIES[token] & IS_CONTENT) >> 1;
    }
    SET_ENDS[span] = setEnd;
    CONTENT_COUNTS[span] = contentWords;
  }
}

export function findTerms(
  spans: number,
  slots: Int32Array,
  termsByLexeme: Uint32Array,
  lastSeen: Uint32Array,
  termCount: number,
): number {
  if (!findEntries(spans, slots)) return -1;
  const added = numberTerms(TOKEN_ENDS[spans - 1], termsByLexeme, termCount);
  fillSets(spans, lastSeen);
  return added;
}
