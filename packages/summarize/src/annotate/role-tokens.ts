// A sentence's tokens as the role model sees them: a hash and a shape each, and what the lists say.
import { isSpace, isWordUnit, languageOf, unitsOf } from "@crestline/text";

export const MAX_TOKENS = 64;

export const Shape = {
  Capitalized: 1,
  Capitals: 2,
  Number: 3,
  Past: 4,
  Gerund: 5,
  EndsInS: 6,
  Other: 7,
} as const;
/** The classes of pronouns follow the shapes. Any other number is a hash. */
export const FIRST_PRONOUN = 8;
export const MAX_SHAPE = 31;

/** Signs that a sentence has a finite verb, as bits. A caption is often a bare noun phrase. */
export const VerbSign = {
  Finite: 1,
  Subject: 2,
  Object: 4,
  Past: 8,
  PastWithObject: 16,
  Agent: 32,
  PresentCopula: 64,
} as const;

export const QUOTE = 0x22;
const APOSTROPHE = 0x27;
const BACKTICK = 0x60;
const [ED, ING, S] = [0x6564, 0x696e67, 0x73];

/** For each token last read, a hash that is the same whatever the case. */
export const HASHES = new Int32Array(MAX_TOKENS);
/** For a function word, its hash; for a pronoun, its class, so that "she" is like "he"; else its looks. */
export const SHAPES = new Int32Array(MAX_TOKENS);
export const SIGNS = new Uint8Array(MAX_TOKENS);
export const IS_RELATIVE = new Uint8Array(MAX_TOKENS);

export const mix = (a: number, b: number): number => {
  const mixed = Math.imul(Math.imul(a, 0x85ebca6b) + b, 0x9e3779b1);
  return ((mixed ^ (mixed >>> 15)) + 0x7f4a7c15) | 0;
};

const fold = (code: number): number => (code >= 0x41 && code <= 0x5a ? code | 0x20 : code);

/** `tail` has a word's last letters, one a byte. At most one ending fits, so a sum stands for branches. */
const shapeOfEnding = (tail: number): number =>
  Shape.Other +
  (Shape.Past - Shape.Other) * Number((tail & 0xffff) === ED) +
  (Shape.Gerund - Shape.Other) * Number((tail & 0xffffff) === ING) +
  (Shape.EndsInS - Shape.Other) * Number((tail & 0xff) === S);

/** Finds the words and marks, and returns their count. Two marks may stand for one quotation mark. */
function split(text: string): number {
  const units = unitsOf(text);
  const { length } = text;
  let count = 0;
  for (let end = 0; end < length && count < MAX_TOKENS; ) {
    const start = end++;
    const first = units[start];
    if (isSpace(first)) continue;
    let hash = fold(first);
    let tail = first;
    if (isWordUnit(first)) {
      for (; end < length; end++) {
        const code = units[end];
        if (!isWordUnit(code)) break;
        hash = mix(hash, code | 0x20);
        tail = (tail << 8) | (code & 0xff);
      }
    } else if (first === 0x201c || first === 0x201d) hash = QUOTE;
    else if (first === 0x2019) hash = APOSTROPHE;
    else if ((first === APOSTROPHE || first === BACKTICK) && end < length && units[end] === first) {
      hash = QUOTE;
      end++;
    }
    if (first >= 0x30 && first <= 0x39) SHAPES[count] = Shape.Number;
    else if (first !== fold(first))
      SHAPES[count] =
        end > start + 1 && units[start + 1] <= 0x5a ? Shape.Capitals : Shape.Capitalized;
    else SHAPES[count] = end === start + 1 || hash === QUOTE ? hash : shapeOfEnding(tail);
    HASHES[count++] = hash;
  }
  return count;
}

/** What the lists say of each word, by its hash, with open addressing. An unlisted word has zeros. */
const LIST_SIZE = 2048;
const LISTED = {
  hashes: new Int32Array(LIST_SIZE),
  shapes: new Int32Array(LIST_SIZE),
  signs: new Uint8Array(LIST_SIZE),
  isRelative: new Uint8Array(LIST_SIZE),
};
let isListed = false;

function slotOf(hash: number): number {
  const { hashes } = LISTED;
  let slot = hash & (LIST_SIZE - 1);
  // Whether a word is listed cannot be predicted, but that the search is over can.
  while (Number(hashes[slot] !== hash) & Number(hashes[slot] !== 0))
    slot = (slot + 1) & (LIST_SIZE - 1);
  return slot;
}

/** Without a value, each word gets its own hash. */
function list(words: string | undefined, column: Int32Array | Uint8Array, value?: number): void {
  for (const word of words?.split(/\s+/) ?? []) {
    for (const hash of HASHES.subarray(0, split(word))) {
      LISTED.hashes[slotOf(hash)] = hash;
      column[slotOf(hash)] = value ?? hash;
    }
  }
}

function listEnglish(): void {
  const { stopWords, referring, clauses } = languageOf("en");
  list([...stopWords].join(" "), LISTED.shapes);
  for (const [place, words] of referring?.pronouns.entries() ?? [])
    list(words, LISTED.shapes, FIRST_PRONOUN + place);
  list(clauses?.objectOpeners, LISTED.signs, VerbSign.Object);
  list(clauses?.subjects, LISTED.signs, VerbSign.Subject);
  list(clauses?.finiteVerbs, LISTED.signs, VerbSign.Finite);
  list(clauses?.presentCopulas, LISTED.signs, VerbSign.PresentCopula);
  list(clauses?.agentMarker, LISTED.signs, VerbSign.Agent);
  list(clauses?.relatives, LISTED.isRelative, 1);
  isListed = true;
}

/** Fills the columns with an English sentence's first tokens, and returns their count. */
export function readTokens(text: string): number {
  if (!isListed) listEnglish();
  const count = split(text);
  for (let token = 0; token < count; token++) {
    const slot = slotOf(HASHES[token]);
    const shape = LISTED.shapes[slot];
    SHAPES[token] = shape | (SHAPES[token] & (Number(shape !== 0) - 1));
    SIGNS[token] = LISTED.signs[slot];
    IS_RELATIVE[token] = LISTED.isRelative[slot];
  }
  return count;
}
