import { align, Match, type Side } from "./alignment.ts";
import type { Claim, Word } from "./claim.ts";
import { isOneOfASet, kinshipOf, Mark } from "./glossary.ts";

/** Two claims word against word, and what in them is known to differ. */
export interface Comparison {
  readonly a: Side;
  readonly b: Side;
  readonly substitutions: readonly Substitution[];
  /** The places in `a` of the words that `b` denies or has the opposite of, once for each reversal. */
  readonly reversals: readonly number[];
  /** Those of the figures that `b` has another value for. */
  readonly otherFigures: readonly number[];
  /** Whether one name or date stands in the place of another. */
  readonly hasOtherName: boolean;
  /** Whether one of a set does: "north" for "south", "she" for "he". */
  readonly hasAlternative: boolean;
  /** Whether two words have changed places: who did it to whom, from where to where. */
  readonly hasOtherRoles: boolean;
  /** Whether only one is a question, or is about what may, should or will be. */
  readonly hasOtherMood: boolean;
  /** Whether a negation bears on their common part in only one of them. */
  readonly hasOtherPolarity: boolean;
}

const MAX_COUNTERPART_WORDS = 2;

export const unmatched = ({ words, partners }: Side): Word[] =>
  words.filter((_, i) => partners[i] < 0);

/** The moods of the words that the other claim has too. */
const sharedMoods = ({ words, partners }: Side): number =>
  words.reduce((moods, word, i) => (partners[i] < 0 ? moods : moods | word.moods), 0);

/** Whether a word of its own, such as "stopped", governs one that the other claim has too. */
const isHedged = ({ words, partners }: Side): boolean =>
  words.some(
    ({ entry, isName }, i) =>
      entry.marks & Mark.hedge &&
      !isName &&
      partners[i] < 0 &&
      partners.some((partner, j) => j > i && j <= i + 2 && partner >= 0),
  );

/** Whether its subject belongs to the other's: "the minister's wife" and "the minister". */
function ownsSubject(a: Side, b: Side): boolean {
  const i = a.words.findIndex(({ isOwner }) => isOwner);
  const j = a.partners[i];
  return j === 0 && !b.words[j].isOwner && a.partners[i + 1] < 0 && a.partners[i + 2] === 1;
}

const linkKinship = (a: Word, b: Word) => a.link && b.link && kinshipOf(a.link, b.link);

/** "Supports the plan" and "is against the plan". */
function opposesLink(a: Side, b: Side): boolean {
  for (let j = 0; j < b.words.length; j++) {
    const { link } = b.words[j];
    if (!link?.senses.length || b.partners[j] < 0 || a.words[b.partners[j]].link === link) continue;
    if (a.words.some(({ entry }, i) => a.partners[i] < 0 && kinshipOf(entry, link) === "opposite"))
      return true;
  }
  return false;
}

/** Whether the word at `place` is in the phrase that starts beside `verb`, on the side of `step`. */
function isInPhrase({ words }: Side, verb: number, step: number, place: number): boolean {
  if (place < 0 || Math.sign(place - verb) !== step) return false;
  const [from, to] = step > 0 ? [verb + 1, place] : [place, verb - 1];
  for (let i = from + 1; i <= to; i++) if (!words[i].isAdjacent) return false;
  return true;
}

/** If the word at `verb` is one: on which side of it stands who does it, and the preposition after it. */
function rolesAround({ words }: Side, verb: number) {
  if (verb === 0 || verb === words.length - 1) return undefined;
  const [before, word, after] = [words[verb - 1], words[verb], words[verb + 1]];
  if (before.clause !== word.clause || after.clause !== word.clause) return undefined;
  const link = after.link === word.link ? undefined : after.link;
  const isPassive = link !== undefined && link.marks & Mark.agent && !after.figure;
  return { agent: isPassive ? 1 : -1, link: isPassive ? undefined : link };
}

/** "The dog bit the postman" and "The postman bit the dog", but not "… was bitten by the dog". */
function exchangesRoles(a: Side, b: Side, verb: number): boolean {
  const partner = a.partners[verb];
  const [own, other] = [rolesAround(a, verb), rolesAround(b, partner)];
  if (!own || !other || own.link !== other.link) return false;
  return moves(a, verb, own.agent, b, -other.agent) && moves(a, verb, -own.agent, b, other.agent);
}

/** Whether a word of the phrase on one side of a verb has its partner in the phrase on `otherSide`. */
function moves(a: Side, verb: number, side: number, b: Side, otherSide: number): boolean {
  for (let i = verb + side; i < a.words.length && isInPhrase(a, verb, side, i); i += side)
    if (isInPhrase(b, a.partners[verb], otherSide, a.partners[i])) return true;
  return false;
}

/** "10 adults and 5 children" and "5 adults and 10 children"; "in Rome on film" and "on Rome in film". */
function exchangesPlaces(a: Side, b: Side, i: number, j: number): boolean {
  const [first, second] = [a.words[i], a.words[j]];
  const [third, fourth] = [b.words[a.partners[i]], b.words[a.partners[j]]];
  if (first.figure && second.figure) {
    const follows = (k: number, step: number) => a.partners[k + step] === a.partners[k] + step;
    const keepsContext = (k: number) =>
      (follows(k, 1) && a.words[k].figure?.unit) || a.words[k].figure?.toll;
    const hasOneUnit = first.figure.unit?.key === second.figure.unit?.key && !first.figure.toll;
    if (first.figure.symbol !== second.figure.symbol) return false;
    return a.partners[i] > a.partners[j] && (hasOneUnit || !keepsContext(i) || !keepsContext(j));
  }
  return (
    !first.isAdjacent &&
    !second.isAdjacent &&
    !third.isAdjacent &&
    !fourth.isAdjacent &&
    first.link !== second.link &&
    first.link !== undefined &&
    second.link !== undefined &&
    first.link === fourth.link &&
    second.link === third.link
  );
}

/** A run of words that the other claim lacks, and the run that the other has in its place. */
export type Substitution = readonly [own: readonly Word[], other: readonly Word[]];

/** The runs of unmatched words, as the places of the words on each side. */
function gapsOf({ partners }: Side): [before: number, after: number][] {
  const gaps: [number, number][] = [];
  for (let before = -1, i = 0; i <= partners.length; i++) {
    if (partners[i] === -1) continue;
    if (i > before + 1) gaps.push([before, i]);
    before = i;
  }
  return gaps;
}

/** Two runs fill one slot if they have the same neighbour, or the same preposition. */
function substitutionsOf(a: Side, b: Side): Substitution[] {
  const gaps = gapsOf(b);
  const substitutions: Substitution[] = [];
  for (const [before, after] of gapsOf(a)) {
    for (const [from, to] of gaps) {
      const { link } = b.words[from + 1];
      const isOneSlot =
        (before >= 0 && a.partners[before] === from) ||
        a.partners[after] === to ||
        (link !== undefined && link === a.words[before + 1].link);
      if (isOneSlot)
        substitutions.push([a.words.slice(before + 1, after), b.words.slice(from + 1, to)]);
    }
  }
  return substitutions;
}

/** The first word has a capital anyway. Alone in its slot, it may be a name if no list has it. */
function hasName(run: readonly Word[], { words }: Side): boolean {
  const [first] = run;
  return (
    run.some(({ isName }) => isName) ||
    (run.length === 1 && first === words[0] && first.entry.senses.length === 0 && !first.figure)
  );
}

const hasAlternatives = ([own, others]: Substitution): boolean =>
  own.some(({ entry }) => others.some((other) => kinshipOf(entry, other.entry) === "alternative"));

export function compare(claim: Claim, other: Claim): Comparison {
  const [a, b] = align(claim, other);
  /** The matched words so far that may have changed places: figures, and those that open a phrase. */
  const movable: number[] = [];
  const reversals: number[] = [];
  const otherFigures: number[] = [];
  let hasOtherRoles = ownsSubject(a, b) || ownsSubject(b, a);
  for (let i = 0; i < a.words.length; i++) {
    if (a.partners[i] < 0) continue;
    const [word, partner] = [a.words[i], b.words[a.partners[i]]];
    const links = word.isAdjacent && partner.isAdjacent ? undefined : linkKinship(word, partner);
    if (word.isNegated !== partner.isNegated) reversals.push(i);
    if (a.matches[i] === Match.Opposite) reversals.push(i);
    if (links === "opposite") reversals.push(i);
    if (a.matches[i] === Match.OtherFigure) otherFigures.push(i);
    hasOtherRoles ||= links === "alternative" || exchangesRoles(a, b, i);
    if (!word.figure && (word.isAdjacent || !word.link)) continue;
    for (const earlier of movable) hasOtherRoles ||= exchangesPlaces(a, b, earlier, i);
    movable.push(i);
  }
  const substitutions = substitutionsOf(a, b);
  const moods = sharedMoods(a) ^ sharedMoods(b);
  return {
    a,
    b,
    reversals,
    otherFigures,
    substitutions,
    hasOtherName: substitutions.some(([own, others]) => hasName(own, a) && hasName(others, b)),
    hasAlternative: substitutions.some(hasAlternatives),
    hasOtherRoles,
    hasOtherMood:
      (moods & ~Mark.negation) !== 0 ||
      isHedged(a) !== isHedged(b) ||
      claim.isQuestion !== other.isQuestion,
    hasOtherPolarity: (moods & Mark.negation) !== 0 || opposesLink(a, b) || opposesLink(b, a),
  };
}

const isFact = ({ isName, figure, isSource }: Word): boolean =>
  figure !== undefined || (isName && !isSource);

/** Whether the two say the opposite of each other. */
export const areOpposed = ({ reversals, hasOtherPolarity }: Comparison): boolean =>
  reversals.length > 0 || hasOtherPolarity;

/** Whether all that differs is one word for another. */
export const isMinimalPair = ({ a, b, substitutions }: Comparison): boolean =>
  substitutions.length === 1 && unmatched(a).length === 1 && unmatched(b).length === 1;

/** Whether they say one thing of two subjects, or two opposite things of one. Neither repeats the other. */
export function areCounterparts(comparison: Comparison): boolean {
  const { a, b, substitutions, hasOtherName, hasOtherRoles } = comparison;
  // Reports of one event differ in their sources and in the day that they name.
  const isSubject = (word: Word): boolean => !word.isSource && !isOneOfASet(word.entry);
  return (
    Math.max(unmatched(a).length, unmatched(b).length) <= MAX_COUNTERPART_WORDS &&
    (areOpposed(comparison) ||
      hasOtherRoles ||
      (hasOtherName && substitutions.some(([own]) => own.some(isSubject))))
  );
}

/** Whether two sentences that share most of their words differ in a name, a number or a negation. */
function differInFact(comparison: Comparison): boolean {
  const { a, b, otherFigures, hasOtherName, hasOtherRoles } = comparison;
  if (otherFigures.length > 0) return true;
  // Two authors name other witnesses and details. It takes the same wording to set two facts apart.
  const [own, others] = [a, b].map(
    (side) => unmatched(side).filter((word) => !isFact(word) && !word.isSource).length,
  );
  if (areOpposed(comparison)) return Math.min(own, others) <= MAX_COUNTERPART_WORDS;
  return (
    own + others <= 2 * MAX_COUNTERPART_WORDS &&
    (hasOtherName || hasOtherRoles || (unmatched(a).some(isFact) && unmatched(b).some(isFact)))
  );
}

/** That, or in one word, which may be a name that no capital shows. */
export const differ = (comparison: Comparison): boolean =>
  differInFact(comparison) || isMinimalPair(comparison);

/** Of two opinions: in a fact, or in nothing but what they open with. */
export function differInSubject(comparison: Comparison): boolean {
  const { partners, words } = comparison.a;
  const isOtherSubject =
    partners[0] < 0 && !(words[0].entry.marks & (Mark.praise | Mark.complaint));
  return differInFact(comparison) || (isMinimalPair(comparison) && isOtherSubject);
}

/** Whether a claim changes a fact of an earlier one that shares most of its words, or adds one. */
export function isNews(claim: Claim, earlier: Claim): boolean {
  const comparison = compare(claim, earlier);
  const { hasOtherMood, hasOtherRoles } = comparison;
  return (
    differ(comparison) ||
    areOpposed(comparison) ||
    hasOtherMood ||
    hasOtherRoles ||
    unmatched(comparison.a).some(isFact)
  );
}
