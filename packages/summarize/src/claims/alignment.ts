import type { ClaimWords } from "@crestline/text";
import type { Claim, Figure, Word } from "./claim.ts";
import { kinshipOf, Mark } from "./glossary.ts";

/** How two words correspond, from the weakest to the strongest. */
export const Match = { None: 0, OtherFigure: 1, Opposite: 2, Synonym: 3, Equal: 4 } as const;

/** One claim's side of an alignment. */
export interface Side {
  readonly claim: Claim;
  readonly words: readonly Word[];
  /** For each word, the place of its counterpart in the other claim, or −1. */
  readonly partners: number[];
  /** For each word, a `Match`. */
  readonly matches: number[];
}

/** Inexact figures that differ by less than this share may be one figure. */
const TOLERANCE = 0.12;

/** Whether `rounded` is `value` with fewer digits: 3.2 million for 3,240,000. */
function isRounded(rounded: number, value: number): boolean {
  // 23 for 23.5.
  if (Number.isInteger(rounded) && Math.abs(value) > 5 && Math.abs(value - rounded) <= 0.5)
    return true;
  const digits = rounded.toExponential().replace(/e.*|\D/g, "").length;
  const isEstimate = Math.abs(value) >= 1e5 || !Number.isInteger(rounded);
  return (
    isEstimate &&
    (digits > 1 || Math.abs(rounded) < 1) &&
    Number(value.toPrecision(digits)) === rounded
  );
}

/** Whether both figures can be true, though they are not equal: "over 100" and "125". */
function allows(figure: Figure, { value }: Figure): boolean {
  if (figure.bounds & Mark.over && value > figure.value) return true;
  if (figure.bounds & Mark.under && value < figure.value) return true;
  const isClose = Math.abs(value - figure.value) < TOLERANCE * Math.abs(figure.value);
  return (figure.bounds !== 0 && isClose) || isRounded(figure.value, value);
}

const areAlike = (a: Word, b: Word): boolean =>
  a.key === b.key || a.entry.base === b.entry.base || kinshipOf(a.entry, b.entry) === "synonym";

/** Whether two figures are of one running count: the dead, but not the dead of one nation. */
export function countTheSame(a: Figure, b: Figure): boolean {
  if (!a.toll || !b.toll || !areAlike(a.toll, b.toll)) return false;
  if (a.unit && b.unit) return areAlike(a.unit, b.unit);
  const unit = a.unit ?? b.unit;
  return unit === undefined || (unit.entry.marks & Mark.people) !== 0;
}

export function matchFigures(a: Figure, b: Figure): number {
  const isOtherToll = a.toll && b.toll && !areAlike(a.toll, b.toll);
  if (isOtherToll || a.symbol !== b.symbol) return Match.None;
  if (a.value === b.value)
    return (a.bounds | b.bounds) & Mark.over && (a.bounds | b.bounds) & Mark.under
      ? Match.None
      : Match.Equal;
  if (isRounded(a.value, b.value) || isRounded(b.value, a.value)) return Match.Synonym;
  if (allows(a, b) || allows(b, a)) return Match.None;
  const isOneMeasure = a.unit && b.unit ? areAlike(a.unit, b.unit) : a.unit === b.unit;
  return isOneMeasure || a.symbol !== "" || countTheSame(a, b) ? Match.OtherFigure : Match.None;
}

function differByPrefix(a: string, b: string, prefix: RegExp): boolean {
  if (a.length < b.length) return differByPrefix(b, a, prefix);
  return (
    a.charCodeAt(a.length - 1) === b.charCodeAt(b.length - 1) &&
    a.endsWith(b) &&
    prefix.exec(a)?.[0].length === a.length - b.length
  );
}

function areEqual(a: Word, b: Word): boolean {
  if (a.figure && b.figure) return matchFigures(a.figure, b.figure) === Match.Equal;
  return a.key === b.key || (!a.figure && !b.figure && a.entry.base === b.entry.base);
}

function matchUnequal(a: Word, b: Word, { negativePrefix, demonymOf }: ClaimWords): number {
  if (a.figure && b.figure) return matchFigures(a.figure, b.figure);
  if (a.figure || b.figure) return Match.None;
  const [first, second] = [a.entry.base, b.entry.base];
  const kinship = kinshipOf(a.entry, b.entry);
  if (kinship === "opposite" && !a.isName && !b.isName) return Match.Opposite;
  if (kinship === "synonym") return Match.Synonym;
  if (demonymOf && (demonymOf(first, second) || demonymOf(second, first))) return Match.Synonym;
  const areOpposite =
    negativePrefix &&
    (differByPrefix(first, second, negativePrefix) || differByPrefix(a.key, b.key, negativePrefix));
  return areOpposite ? Match.Opposite : Match.None;
}

function unpaired(claim: Claim): Side {
  const { words } = claim;
  const partners = new Array<number>(words.length).fill(-1);
  return { claim, words, partners, matches: new Array<number>(words.length).fill(Match.None) };
}

/** Pairs each word with at most one of the other claim: the strongest matches first, in order. */
export function align(first: Claim, second: Claim): [Side, Side] {
  const [a, b] = [unpaired(first), unpaired(second)];
  const pair = (i: number, j: number, match: number): void => {
    a.partners[i] = j;
    b.partners[j] = i;
    a.matches[i] = b.matches[j] = match;
  };
  // Equal words are most of the matches, and quick to find.
  for (let i = 0; i < a.words.length; i++) {
    for (let j = 0; a.partners[i] < 0 && j < b.words.length; j++)
      if (b.partners[j] < 0 && areEqual(a.words[i], b.words[j])) pair(i, j, Match.Equal);
  }
  const found: [match: number, i: number, j: number][] = [];
  for (let i = 0; i < a.words.length; i++) {
    for (let j = 0; a.partners[i] < 0 && j < b.words.length; j++) {
      const match = b.partners[j] < 0 && matchUnequal(a.words[i], b.words[j], first.glossary.words);
      if (match) found.push([match, i, j]);
    }
  }
  for (const [match, i, j] of found.sort((x, y) => y[0] - x[0]))
    if (a.partners[i] < 0 && b.partners[j] < 0) pair(i, j, match);
  return [a, b];
}
