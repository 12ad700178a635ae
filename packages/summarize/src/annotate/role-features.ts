import { languageOf, skipSpace, wordEnd } from "@crestline/text";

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
const QUOTE = 0x22;
const COMMA = 0x2c;
const APOSTROPHE = 0x27;
const BACKTICK = 0x60;

const mix = (a: number, b: number): number => {
  const mixed = Math.imul(Math.imul(a, 0x85ebca6b) + b, 0x9e3779b1);
  return ((mixed ^ (mixed >>> 15)) + 0x7f4a7c15) | 0;
};

const feature = (kind: number, a: number, b = 0): number => mix(mix(kind, a), b);

/** A token is a word, or one mark, or the two that stand for a quotation mark. */
function tokenEnd(text: string, start: number): number {
  const end = wordEnd(text, start);
  if (end > start) return end;
  const code = text.charCodeAt(start);
  const isDoubled = (code === APOSTROPHE || code === BACKTICK) && text[start + 1] === text[start];
  return start + (isDoubled || code >> 10 === 0x36 ? 2 : 1);
}

function hashOf(text: string, start = 0, end = text.length): number {
  let hash = text.charCodeAt(start);
  const isDoubled = (hash === APOSTROPHE || hash === BACKTICK) && end > start + 1;
  if (isDoubled || hash === 0x201c || hash === 0x201d) return QUOTE;
  if (hash >= 0x41 && hash <= 0x5a) hash |= 0x20;
  for (let at = start + 1; at < end; at++) hash = mix(hash, text.charCodeAt(at) | 0x20);
  return hash === 0x2019 ? APOSTROPHE : hash;
}

/** What a word that is no function word looks like. A mark stands for itself. */
function shapeOf(text: string, start: number, end: number, hash: number): number {
  const first = text.charCodeAt(start);
  if (first >= 0x30 && first <= 0x39) return Shape.Number;
  if (first >= 0x41 && first <= 0x5a)
    return end > start + 1 && text.charCodeAt(start + 1) <= 0x5a
      ? Shape.Capitals
      : Shape.Capitalized;
  if (end === start + 1) return hash;
  const last = text[end - 1];
  if (last === "d" && text[end - 2] === "e") return Shape.Past;
  if (last === "g" && text[end - 2] === "n" && text[end - 3] === "i") return Shape.Gerund;
  return last === "s" ? Shape.EndsInS : Shape.Other;
}

/** Signs that a sentence has a finite verb, as bits. A caption is often a bare noun phrase. */
const VerbSign = {
  Finite: 1,
  Subject: 2,
  Object: 4,
  Past: 8,
  PastWithObject: 16,
  Agent: 32,
} as const;

interface Grammar {
  readonly functionWords: ReadonlyMap<number, number>;
  readonly verbSigns: ReadonlyMap<number, number>;
  readonly relatives: ReadonlySet<number>;
}

let english: Grammar | undefined;

function grammarOfEnglish(): Grammar {
  const { clauses } = languageOf("en");
  const hashesOf = (words = ""): number[] => words.split(/\s+/).map((word) => hashOf(word));
  const signs = (words: string | undefined, sign: number): [number, number][] =>
    hashesOf(words).map((hash) => [hash, sign]);
  return {
    functionWords: listFunctionWords(),
    verbSigns: new Map([
      ...signs(clauses?.objectOpeners, VerbSign.Object),
      ...signs(clauses?.subjects, VerbSign.Subject),
      ...signs(clauses?.finiteVerbs, VerbSign.Finite),
      ...signs(clauses?.agentMarker, VerbSign.Agent),
    ]),
    relatives: new Set(hashesOf(clauses?.relatives)),
  };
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

/** For each English function word, its own hash; for a pronoun, its class, so that "she" is like "he". */
function listFunctionWords(): Map<number, number> {
  const { stopWords, referring } = languageOf("en");
  const classes = new Map(Array.from(stopWords, (word) => [hashOf(word), hashOf(word)]));
  for (const [place, words] of referring?.pronouns.entries() ?? [])
    for (const word of words.split(" ")) classes.set(hashOf(word), FIRST_PRONOUN + place);
  return classes;
}

/** The hashes of a sentence's surface features. */
export interface SurfaceFeatures {
  /** Of its function words, and the shapes of the rest. */
  readonly grammar: number[];
  /** Of all its words. These tell its role, but not whether it leans. */
  readonly wording: number[];
}

/** Training and inference both get an English sentence's features from here. */
export function surfaceFeatures(text: string, { isTurn, isPersonal }: Setting): SurfaceFeatures {
  english ??= grammarOfEnglish();
  const { functionWords, verbSigns, relatives } = english;
  const setting = Number(isTurn) + 2 * Number(isPersonal);
  const grammar = [0];
  const wording: number[] = [];
  let [wordBefore, before, earlier, first, opening, place] = [0, 0, 0, 0, 0, 0];
  let [tokens, commas, hasName, isQuoted] = [0, 0, 0, 0];
  let [verbs, isRelative, hasDate] = [0, false, 0];
  for (let end = 0; tokens < MAX_TOKENS; tokens++) {
    const start = skipSpace(text, end);
    if (start === text.length) break;
    end = tokenEnd(text, start);
    const word = hashOf(text, start, end);
    if (word === QUOTE) isQuoted ^= 1;
    // An opening quotation mark does not hide the first word.
    if (word === QUOTE && place === 0) continue;
    const shape = functionWords.get(word) ?? shapeOf(text, start, end, word);
    const zone = Number(place > 0) + Number(place >= EARLY);
    wording.push(feature(2, word), feature(3, wordBefore, word), feature(4, before, shape));
    if (isTurn) wording.push(feature(5, shape));
    if (place < EARLY) wording.push(feature(6, mix(earlier, before), shape));
    if (place === 0) first = shape;
    if (place === 0) grammar.push(feature(7, word), feature(8, word, setting));
    if (place < 3) {
      opening = mix(opening, shape);
      grammar.push(feature(9, opening), feature(10, shape, place), feature(11, wordBefore, word));
    }
    if (shape > MAX_SHAPE || shape < 0)
      grammar.push(feature(12, shape, commas > 1 ? 2 : zone >> 1));
    if (shape >= FIRST_PRONOUN && shape <= MAX_SHAPE) {
      const state = mix(hasName + 2 * isQuoted, zone);
      grammar.push(feature(13, shape, state), feature(14, shape, mix(state, setting)));
      grammar.push(feature(15, shape, mix(hasName, before)), feature(16, shape, hasName));
    }
    if (before === COMMA && commas === 1) grammar.push(feature(17, shape, hasName));
    if (word === COMMA) commas++;
    isRelative = place > 0 && word !== COMMA && (isRelative || relatives.has(word));
    if (!isRelative) verbs |= verbSignOf(verbSigns.get(word) ?? 0, earlier, before, shape);
    if (shape === Shape.Number && before === COMMA && earlier === shape) hasDate = 1;
    if (place > 0 && shape === Shape.Capitalized) hasName = 1;
    earlier = before;
    before = shape;
    wordBefore = word;
    place++;
  }
  grammar.push(feature(1, setting, 32 - Math.clz32(tokens)));
  wording.push(feature(18, before), feature(19, earlier, before));
  const isVerbless = Number(verbs === 0);
  wording.push(feature(20, verbs, setting), feature(21, verbs, hasDate), feature(22, verbs, first));
  wording.push(feature(23, isVerbless, setting), feature(24, isVerbless, earlier));
  return { grammar, wording };
}
