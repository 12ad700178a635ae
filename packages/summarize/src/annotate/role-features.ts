import {
  FIRST_PRONOUN,
  HASHES,
  IS_RELATIVE,
  MAX_SHAPE,
  MAX_TOKENS,
  mix,
  QUOTE,
  readTokens,
  SHAPES,
  Shape,
  SIGNS,
  VerbSign,
} from "./role-tokens.ts";

/** Only so many tokens of a sentence count, after any opening quotation marks. */
const MAX_PLACES = 60;
/** A token among so many first ones is early. */
const EARLY = 7;
const OPENING = 3;
/** Whether a name has come so far. The first word has a capital in any case. */
const Name = { Perhaps: 1, Sure: 2 } as const;
const COMMA = 0x2c;

/** Where a sentence stands, as far as the model cares. */
export interface Setting {
  readonly isTurn: boolean;
  /** The documents speak as "I". There "it" is the product, and needs no antecedent. */
  readonly isPersonal: boolean;
}

/** What a token shows of a verb, given the sign that it has as a word and the shapes at hand. */
function verbSignOf(sign: number, earlier: number, before: number, shape: number): number {
  const opensObject =
    sign === VerbSign.Object || (shape >= Shape.Capitalized && shape <= Shape.Number);
  // After a function word, a past form is an adjective: "in flooded homes".
  const mayBeVerb = earlier === COMMA || (earlier > 0 && earlier <= Shape.Other);
  if (before === Shape.Past && mayBeVerb && sign !== VerbSign.Agent)
    return opensObject ? VerbSign.PastWithObject : VerbSign.Past;
  if (sign !== VerbSign.Object) return sign & ~VerbSign.Agent;
  return before === Shape.EndsInS || before === Shape.Other ? sign : 0;
}

/** No token has more than 16 features. */
const FEATURES = new Int32Array(16 * (MAX_TOKENS + 1));
let count = 0;

/** Of a sentence's function words, and the shapes of the rest. */
function grammar(kind: number, a: number, b = 0): void {
  FEATURES[count++] = mix(mix(kind, a), b) | (1 << 31);
}

/** Of all its words. These tell its role, but not whether it leans. */
function wording(kind: number, a: number, b = 0): void {
  FEATURES[count++] = mix(mix(kind, a), b) & ~(1 << 31);
}

export const isOfGrammar = (feature: number): boolean => feature < 0;

// Each of these describes the tokens `[from, to)`.

function describeWords(from: number, to: number): void {
  for (let at = from, wordBefore = 0, before = 0; at < to; at++) {
    wording(2, HASHES[at]);
    wording(3, wordBefore, HASHES[at]);
    wording(4, before, SHAPES[at]);
    wordBefore = HASHES[at];
    before = SHAPES[at];
  }
}

function describeOpening(from: number, to: number, setting: number): void {
  let [before, earlier, opening] = [0, 0, 0];
  for (let at = from, place = 0; at < to && place < EARLY; at++, place++) {
    const shape = SHAPES[at];
    wording(6, mix(earlier, before), shape);
    if (place === 0) {
      grammar(7, HASHES[at]);
      grammar(8, HASHES[at], setting);
    }
    if (place < OPENING) {
      opening = mix(opening, shape);
      grammar(9, opening);
      grammar(10, shape, place);
      grammar(11, place > 0 ? HASHES[at - 1] : 0, HASHES[at]);
    }
    earlier = before;
    before = shape;
  }
}

function describePronoun(
  shape: number,
  before: number,
  named: number,
  state: number,
  setting: number,
): void {
  grammar(13, shape, state);
  grammar(14, shape, mix(state, setting));
  grammar(15, shape, mix(named, before));
  grammar(16, shape, named);
}

/** Function words and pronouns, by what has come before them. */
function describeReferences(from: number, to: number, setting: number): void {
  let [before, commas, named, isQuoted] = [0, 0, 0, from % 2];
  for (let at = from; at < to; at++) {
    const shape = SHAPES[at];
    const zone = Number(at > from) + Number(at - from >= EARLY);
    if (HASHES[at] === QUOTE) isQuoted ^= 1;
    if (shape > MAX_SHAPE || shape < 0) grammar(12, shape, commas > 1 ? 2 : zone >> 1);
    else if (shape >= FIRST_PRONOUN)
      describePronoun(shape, before, named, mix(named + 3 * isQuoted, zone), setting);
    if (before === COMMA && commas === 1) grammar(17, shape, named);
    if (HASHES[at] === COMMA) commas++;
    if (shape === Shape.Capitalized) named = at > from ? Name.Sure : Name.Perhaps;
    before = shape;
  }
}

/** The signs of a main verb, and how the sentence ends. */
function describeClause(from: number, to: number, setting: number): void {
  let [before, earlier, verbs, isRelative, hasDate] = [0, 0, 0, 0, 0];
  for (let at = from; at < to; at++) {
    const shape = SHAPES[at];
    isRelative = at > from && HASHES[at] !== COMMA ? isRelative | IS_RELATIVE[at] : 0;
    if (!isRelative) verbs |= verbSignOf(SIGNS[at], earlier, before, shape);
    if (shape === Shape.Number && before === COMMA && earlier === shape) hasDate = 1;
    earlier = before;
    before = shape;
  }
  const isVerbless = Number(verbs === 0);
  const isPresent = Number((verbs & (VerbSign.Finite | VerbSign.PastWithObject)) === 0);
  wording(18, before);
  wording(19, earlier, before);
  wording(20, verbs, setting);
  wording(21, verbs, hasDate);
  wording(22, verbs, to > from ? SHAPES[from] : 0);
  wording(23, isVerbless, setting);
  wording(24, isVerbless, earlier);
  wording(25, isPresent, hasDate);
  wording(26, isPresent, earlier);
}

/** The hashes of an English sentence's features, for training and inference. The next call overwrites them. */
export function surfaceFeatures(text: string, { isTurn, isPersonal }: Setting): Int32Array {
  const setting = Number(isTurn) + 2 * Number(isPersonal);
  const tokens = readTokens(text);
  // An opening quotation mark does not hide the first word.
  let from = 0;
  while (from < tokens && HASHES[from] === QUOTE) from++;
  const to = Math.min(tokens, from + MAX_PLACES);
  count = 0;
  grammar(0, 0);
  grammar(1, setting, 32 - Math.clz32(to - from));
  describeWords(from, to);
  if (isTurn) for (let at = from; at < to; at++) wording(5, SHAPES[at]);
  describeOpening(from, to, setting);
  describeReferences(from, to, setting);
  describeClause(from, to, setting);
  return FEATURES.subarray(0, count);
}
