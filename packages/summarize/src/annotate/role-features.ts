import { isSpace, isWordUnit, languageOf, unitsOf } from "@crestline/text";

/** Only so many tokens of a sentence are read. */
const MAX_TOKENS = 60;
/** A token among so many first ones is early. */
const EARLY = 7;

/** Where a sentence stands, as far as the model cares. */
export interface Setting {
  readonly isTurn: boolean;
  /** The documents speak as "I". There "it" is the product, and needs no antecedent. */
  readonly isPersonal: boolean;
}

const Shape = {
  Capitalized: 1,
  Capitals: 2,
  Number: 3,
  Past: 4,
  Gerund: 5,
  EndsInS: 6,
  Other: 7,
} as const;
/** The classes of pronouns follow the shapes. Any other number is a hash. */
const FIRST_PRONOUN = 8;
const MAX_SHAPE = 31;
/** Whether a name has come so far. The first word has a capital in any case. */
const Name = { Perhaps: 1, Sure: 2 } as const;
const QUOTE = 0x22;
const COMMA = 0x2c;
const APOSTROPHE = 0x27;
const BACKTICK = 0x60;
const [ED, ING, S] = [0x6564, 0x696e67, 0x73];

const mix = (a: number, b: number): number => {
  const mixed = Math.imul(Math.imul(a, 0x85ebca6b) + b, 0x9e3779b1);
  return ((mixed ^ (mixed >>> 15)) + 0x7f4a7c15) | 0;
};

const fold = (code: number): number => (code >= 0x41 && code <= 0x5a ? code | 0x20 : code);

/** Steps through a sentence's tokens: a word, or one mark, or the two that stand for a quotation mark. */
class Tokens {
  /** The same whatever the case. */
  hash = 0;
  /** What it looks like, if it is no function word. A mark stands for itself. */
  shape = 0;
  private end = 0;
  private readonly units: Uint16Array;
  private readonly length: number;

  constructor(text: string) {
    this.units = unitsOf(text);
    this.length = text.length;
  }

  next(): boolean {
    const { units, length } = this;
    let start = this.end;
    while (start < length && isSpace(units[start])) start++;
    if (start === length) return false;
    const first = units[start];
    let [hash, end, tail] = [fold(first), start + 1, first];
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
    this.hash = hash;
    this.end = end;
    if (first >= 0x30 && first <= 0x39) this.shape = Shape.Number;
    else if (first !== fold(first))
      this.shape = end > start + 1 && units[start + 1] <= 0x5a ? Shape.Capitals : Shape.Capitalized;
    else this.shape = end === start + 1 || hash === QUOTE ? hash : shapeOfEnding(tail);
    return true;
  }
}

/** `tail` has a word's last letters, one a byte. */
function shapeOfEnding(tail: number): number {
  if ((tail & 0xffff) === ED) return Shape.Past;
  if ((tail & 0xffffff) === ING) return Shape.Gerund;
  return (tail & 0xff) === S ? Shape.EndsInS : Shape.Other;
}

/** Signs that a sentence has a finite verb, as bits. A caption is often a bare noun phrase. */
const VerbSign = {
  Finite: 1,
  Subject: 2,
  Object: 4,
  Past: 8,
  PastWithObject: 16,
  Agent: 32,
  PresentCopula: 64,
} as const;

/** What the lists say of a word. */
interface Listed {
  /** For a function word, its own hash; for a pronoun, its class, so that "she" is like "he". */
  shape: number | undefined;
  sign: number;
  isRelative: boolean;
}

const UNLISTED: Listed = { shape: undefined, sign: 0, isRelative: false };

let english: ReadonlyMap<number, Listed> | undefined;

function listEnglish(): Map<number, Listed> {
  const { stopWords, referring, clauses } = languageOf("en");
  const listed = new Map<number, Listed>();
  function list(words: string | undefined, factsOf: (hash: number) => Partial<Listed>): void {
    for (const tokens = new Tokens(words ?? ""); tokens.next(); )
      listed.set(tokens.hash, { ...UNLISTED, ...listed.get(tokens.hash), ...factsOf(tokens.hash) });
  }
  list([...stopWords].join(" "), (shape) => ({ shape }));
  for (const [place, words] of referring?.pronouns.entries() ?? [])
    list(words, () => ({ shape: FIRST_PRONOUN + place }));
  list(clauses?.objectOpeners, () => ({ sign: VerbSign.Object }));
  list(clauses?.subjects, () => ({ sign: VerbSign.Subject }));
  list(clauses?.finiteVerbs, () => ({ sign: VerbSign.Finite }));
  list(clauses?.presentCopulas, () => ({ sign: VerbSign.PresentCopula }));
  list(clauses?.agentMarker, () => ({ sign: VerbSign.Agent }));
  list(clauses?.relatives, () => ({ isRelative: true }));
  return listed;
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

/** The hashes of an English sentence's features, for training and inference. The next call overwrites them. */
export function surfaceFeatures(text: string, { isTurn, isPersonal }: Setting): Int32Array {
  count = 0;
  english ??= listEnglish();
  const setting = Number(isTurn) + 2 * Number(isPersonal);
  const tokens = new Tokens(text);
  let [wordBefore, before, earlier, first, opening, place] = [0, 0, 0, 0, 0, 0];
  let [commas, named, isQuoted] = [0, 0, 0];
  let [verbs, isRelative, hasDate] = [0, false, 0];
  while (place < MAX_TOKENS && tokens.next()) {
    const word = tokens.hash;
    if (word === QUOTE) isQuoted ^= 1;
    // An opening quotation mark does not hide the first word.
    if (word === QUOTE && place === 0) continue;
    const listed = english.get(word) ?? UNLISTED;
    const shape = listed.shape ?? tokens.shape;
    const zone = Number(place > 0) + Number(place >= EARLY);
    wording(2, word);
    wording(3, wordBefore, word);
    wording(4, before, shape);
    if (isTurn) wording(5, shape);
    if (place < EARLY) wording(6, mix(earlier, before), shape);
    if (place === 0) {
      first = shape;
      grammar(7, word);
      grammar(8, word, setting);
    }
    if (place < 3) {
      opening = mix(opening, shape);
      grammar(9, opening);
      grammar(10, shape, place);
      grammar(11, wordBefore, word);
    }
    if (shape > MAX_SHAPE || shape < 0) grammar(12, shape, commas > 1 ? 2 : zone >> 1);
    else if (shape >= FIRST_PRONOUN) {
      const state = mix(named + 3 * isQuoted, zone);
      grammar(13, shape, state);
      grammar(14, shape, mix(state, setting));
      grammar(15, shape, mix(named, before));
      grammar(16, shape, named);
    }
    if (before === COMMA && commas === 1) grammar(17, shape, named);
    if (word === COMMA) commas++;
    isRelative = place > 0 && word !== COMMA && (isRelative || listed.isRelative);
    if (!isRelative) verbs |= verbSignOf(listed.sign, earlier, before, shape);
    if (shape === Shape.Number && before === COMMA && earlier === shape) hasDate = 1;
    if (shape === Shape.Capitalized) named = place > 0 ? Name.Sure : Name.Perhaps;
    earlier = before;
    before = shape;
    wordBefore = word;
    place++;
  }
  const isVerbless = Number(verbs === 0);
  const isPresent = Number((verbs & (VerbSign.Finite | VerbSign.PastWithObject)) === 0);
  grammar(0, 0);
  grammar(1, setting, 32 - Math.clz32(place));
  wording(18, before);
  wording(19, earlier, before);
  wording(20, verbs, setting);
  wording(21, verbs, hasDate);
  wording(22, verbs, first);
  wording(23, isVerbless, setting);
  wording(24, isVerbless, earlier);
  wording(25, isPresent, hasDate);
  wording(26, isPresent, earlier);
  return FEATURES.subarray(0, count);
}
