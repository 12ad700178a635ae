import type { Corpus } from "@crestline/text";
import { type Entry, type Glossary, glossaryOf, isOneOfASet, Mark } from "./glossary.ts";
import { type Token, tokensOf } from "./tokens.ts";

/** A number that counts or measures something. */
export interface Figure {
  readonly value: number;
  /** With its sign and symbol: "$2.5 million". */
  readonly written: string;
  /** Its currency, percent or degree sign, if any. */
  readonly symbol: string;
  /** The marks of "about", "over" and "under" before it. */
  readonly bounds: number;
  /** The preposition right before it. */
  readonly link: Entry | undefined;
  /** The word after it: "homes" in "300 homes". */
  unit: Word | undefined;
  /** Of a running count: "killed" in "12 people were killed". */
  toll: Word | undefined;
  /** Whether it is called the whole count so far: "the toll rose to 41". */
  isTotal: boolean;
}

/** A word that carries part of a claim, and its place in the sentence's grammar. */
export interface Word {
  /** Equal for forms of one word, and for ways to write one number. */
  readonly key: string;
  readonly entry: Entry;
  readonly isStopWord: boolean;
  /** A proper name, or a number that names something: a year, "Line 5", "A320". */
  readonly isName: boolean;
  readonly figure: Figure | undefined;
  readonly clause: number;
  /** The preposition of its phrase. */
  readonly link: Entry | undefined;
  /** Whether nothing stands between it and the word before. */
  readonly isAdjacent: boolean;
  /** The marks of the negations and modal words before it in its clause. */
  readonly moods: number;
  /** Whether it is the first word that a negation governs. */
  isNegated: boolean;
  /** Whether it only tells who said it. */
  isSource: boolean;
  /** Whether it is the owner of the next word: "minister" in "the minister's wife". */
  readonly isOwner: boolean;
  /** Whether it follows a form of "to be". */
  readonly mayBePassive: boolean;
}

/** A sentence, read for comparison with another. */
export interface Claim {
  readonly words: readonly Word[];
  /** The running counts that it states as facts. */
  readonly tolls: readonly Figure[];
  /** Of all its tokens, stop words included. */
  readonly stems: readonly string[];
  readonly isQuestion: boolean;
  readonly language: string;
  readonly glossary: Glossary;
}

const MOODS = Mark.negation | Mark.possibility | Mark.obligation | Mark.future | Mark.condition;
const BOUNDS = Mark.about | Mark.over | Mark.under;
/** Words with these marks show in the words around them, and are none themselves. */
const GRAMMAR = MOODS | Mark.preposition | Mark.conjunction | Mark.citing | Mark.filler;
const CLAUSE_BREAK = /[,;:()–—，；：]|\s-|[.!?]["”'’]*\s*["“]/;
const SYMBOL = /[\p{Sc}%°]/u;
const MINUS = /[\s(][-−]\p{Sc}?$/u;
/** How far a toll's figure may stand from its word, and how long a source may be. */
const REACH = 4;
const MAX_CACHED_CLAIMS = 4096;

const isCapital = (written: string): boolean =>
  written[0] > "z" ? written[0] !== written[0].toLowerCase() : written[0] < "a" && written[0] > "9";

/** "About", "at least". */
const qualifies = ({ entry }: Token): boolean => (entry.marks & (BOUNDS | Mark.filler)) !== 0;

/** The figure at a token, unless the number names something. */
function figureAt(tokens: Token[], i: number, bounds: number, followsName: boolean) {
  const { value = Number.NaN, written, before, after } = tokens[i];
  const symbol =
    SYMBOL.exec(before.slice(-2) + after.slice(0, 2))?.[0] ?? tokens[i + 1]?.entry.symbol ?? "";
  const isLabel = followsName || /^(?:1[6-9]|20)\d\d$/.test(written);
  if (Number.isNaN(value) || (isLabel && !symbol && !bounds)) return undefined;
  let lead = i - 1;
  while (lead >= 0 && qualifies(tokens[lead])) lead--;
  const { entry } = tokens[lead < 0 ? i : lead];
  const sign = MINUS.test(i === 0 ? ` ${before}` : before) ? "-" : "";
  const text = before.includes(symbol) ? symbol + written : written + symbol;
  return {
    value: sign ? -value : value,
    written: sign + text,
    symbol,
    bounds,
    link: entry.marks & Mark.preposition ? entry : undefined,
    unit: undefined,
    toll: undefined,
    isTotal: false,
  } satisfies Figure;
}

/** Finds what the figure at `place` counts. */
function measure(words: readonly Word[], place: number, figure: Figure): void {
  const clause = words.filter((word) => word.clause === words[place].clause);
  const at = clause.indexOf(words[place]);
  const [before, after] = [clause.slice(0, at), clause.slice(at + 1, at + 1 + REACH)];
  const [previous, next] = [before.at(-1), after.at(0)];
  const isToll = (word: Word | undefined): boolean => Boolean(word && word.entry.marks & Mark.toll);
  if (next?.isAdjacent && !next.figure && !isToll(next)) figure.unit = next;
  // Not "8 to 10 deaths", "one of 50", "rose from 30" or "died 10 days later".
  const isCount =
    Number.isInteger(figure.value) &&
    figure.symbol === "" &&
    !next?.figure &&
    !(figure.unit && isOneOfASet(figure.unit.entry));
  if (!isCount) return;
  const total = before.findIndex(({ entry }) => entry.marks & Mark.total);
  if (total >= 0 && (!figure.link || figure.link.marks & Mark.reaching)) {
    figure.toll = before.slice(Math.max(0, total - 1), total + 3).find(isToll);
    figure.isTotal = figure.toll !== undefined;
  }
  if (figure.link || previous?.figure) return;
  figure.toll ??= isToll(previous) ? previous : after.find((word) => isToll(word) && !word.link);
}

/** Marks the clause before "said" as its source, if it is no more than a short phrase. */
function markSource(words: readonly Word[], clause: number): boolean {
  const source = words.filter((word) => word.clause === clause);
  if (source.length <= REACH) for (const word of source) word.isSource = true;
  return source.length > 0;
}

export function claimOf(corpus: Corpus, sentence: number): Claim {
  const language = corpus.languages[corpus.documentOf[sentence]];
  const glossary = glossaryOf(language);
  const tokens = tokensOf(corpus, sentence, glossary);
  // In a headline, and in German, a capital is no sign of a name.
  const showsNames = tokens.some(
    ({ term, written }) => !corpus.stopWords[term] && written[0] > "Z" && !isCapital(written),
  );
  const words: Word[] = [];
  let [clause, moods, pending, lastAt, isCited] = [0, 0, 0, -2, false];
  let link: Entry | undefined;
  let doubt = 0;

  function endClause(): void {
    // "Das stimmt nicht", and every Japanese negation.
    if (pending & Mark.negation && words.length > 0) words[words.length - 1].isNegated = true;
    clause++;
    moods = pending = 0;
    isCited = false;
    link = undefined;
  }

  for (let i = 0; i < tokens.length; i++) {
    const { term, entry, written, before, after, value } = tokens[i];
    const isAcronym =
      written.length > 1 && written[1] < "a" && showsNames && isCapital(written[1]) && !entry.marks;
    const isStopWord = corpus.stopWords[term] === 1 && !isAcronym;
    const isName = showsNames && (i > 0 || isAcronym) && !isStopWord && isCapital(written);
    // "May", "Will Smith".
    const marks = isName || (entry.base === "may" && written === "May") ? 0 : entry.marks;
    if (marks & Mark.conjunction || (before !== " " && CLAUSE_BREAK.test(before))) endClause();
    // "More than a dozen".
    if (
      marks & BOUNDS &&
      tokens[tokens[i + 1]?.written === "a" ? i + 2 : i + 1]?.value !== undefined
    ) {
      pending |= marks & BOUNDS;
      continue;
    }
    const endsClause =
      i + 1 < tokens.length ? tokens[i + 1].entry.marks & Mark.conjunction : clause > 0;
    if (marks & Mark.reporting && (isStopWord || (endsClause && !(pending & Mark.passive)))) {
      // "…," said Ann Lee.
      isCited = !markSource(words, clause++) && CLAUSE_BREAK.test(before);
      pending |= Mark.reporting;
      continue;
    }
    // "Has not denied" neither affirms nor denies what follows.
    if (marks & pending & Mark.negation) doubt = Mark.possibility;
    moods |= marks & MOODS;
    pending |= marks & (Mark.negation | Mark.passive);
    isCited ||= (marks & Mark.citing) !== 0;
    if (marks & Mark.preposition) link = entry;
    else if (marks & (Mark.passive | Mark.toll | MOODS)) link = undefined;
    if (entry.symbol !== undefined && lastAt === i - 1) lastAt = i;
    // Other languages' lists of stop words are long, and hold "good", "before" and "more".
    const isEmpty = isStopWord && value === undefined && entry.senses.length === 0;
    if (marks & GRAMMAR || lastAt === i || (isEmpty && glossary.words.thesaurus)) continue;

    const isAdjacent = lastAt === i - 1 && words[words.length - 1].clause === clause;
    // "Line 5", and "June 5" even in a line whose capitals show no names.
    const followsName =
      isAdjacent &&
      (words[words.length - 1].isName || (tokens[i - 1].entry.marks & Mark.month) !== 0);
    const figure =
      value === undefined ? undefined : figureAt(tokens, i, pending & BOUNDS, followsName);
    const stem = isAcronym || entry.base.includes("_") ? entry.base : corpus.stems[term];
    words.push({
      key: value === undefined ? stem : String(figure?.value ?? (value || written)),
      entry,
      isStopWord,
      isName: value === undefined ? isName : !figure,
      figure,
      clause,
      link,
      isAdjacent,
      moods: moods | doubt,
      isNegated: (pending & Mark.negation) !== 0 && !isStopWord,
      // "… said on Friday" dates the report, not the event.
      isSource: isCited || ((pending & Mark.reporting) !== 0 && isName && isOneOfASet(entry)),
      isOwner:
        (after[0] === "'" || after[0] === "’") &&
        (tokens[i + 1]?.written === "s" || written.endsWith("s")),
      mayBePassive: (pending & Mark.passive) !== 0 && !written.endsWith("ing"),
    });
    pending &= isStopWord ? Mark.negation : 0;
    lastAt = i;
  }
  endClause();
  const tolls: Figure[] = [];
  for (let place = 0; place < words.length; place++) {
    const { figure, moods } = words[place];
    if (figure) measure(words, place, figure);
    if (figure?.toll && (moods | figure.toll.moods) === 0) tolls.push(figure);
  }
  const stems = tokens.map(({ term }) => corpus.stems[term]);
  return {
    words,
    tolls,
    stems,
    isQuestion: /[?？]/.test(tokens.at(-1)?.after ?? ""),
    language,
    glossary,
  };
}

/** `claimOf`, reading each sentence once. */
export function claimReader(corpus: Corpus): (sentence: number) => Claim {
  const claims = new Map<number, Claim>();
  return (sentence) => {
    const claim = claims.get(sentence) ?? claimOf(corpus, sentence);
    if (claims.size === MAX_CACHED_CLAIMS) claims.clear();
    claims.set(sentence, claim);
    return claim;
  };
}
