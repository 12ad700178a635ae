import { type Corpus, positionOf } from "@crestline/text";
import { align, countTheSame, Match, matchFigures } from "./alignment.ts";
import type { Claim, Figure, Word } from "./claim.ts";
import { isOneOfASet, kinshipOf, Mark } from "./glossary.ts";
import type { Relation } from "./relation.ts";

/** The first sentences of a report name its event. */
const LEAD_SENTENCES = 3;
/** Two tolls are of one event if their sentences have so many other words in common. */
const MIN_SHARED = { words: 3, share: 0.3 };
/** Reports further apart than this are taken to be of two events. */
const MAX_INTERVAL = 30 * 86_400_000;

/** Two counts this large, and within this factor, are seldom a part and its whole. */
const ONE_SIZE = { least: 50, factor: 2 };

const areOfOneSize = ({ value: a }: Figure, { value: b }: Figure): boolean =>
  Math.min(a, b) >= Math.max(ONE_SIZE.least, Math.max(a, b) / ONE_SIZE.factor);

/** Without the day of a month. And a total's weekday is that of the count, not of the event. */
function namesOf({ words, tolls }: Claim): Word[] {
  const isTotal = tolls.some((toll) => toll.isTotal);
  return words.filter(
    (word) =>
      word.isName && !word.isSource && !/^\d\d?$/.test(word.key) && (!isTotal || isPlace(word)),
  );
}

/** Or a person or a body: any name but that of a day or a month. */
const isPlace = ({ entry }: Word): boolean => !isOneOfASet(entry);

const areOneName = (a: Word, b: Word): boolean =>
  a.key === b.key || kinshipOf(a.entry, b.entry) === "synonym";

const has = (words: readonly Word[], name: Word): boolean =>
  words.some((word) => areOneName(name, word));

/** The places and spans of time that limit a count: "in Kenya", "each year", but not "after a week". */
function limitsOf({ words }: Claim, { toll }: Figure): Word[] {
  return words.filter(
    ({ clause, entry, isName, isSource, link }) =>
      clause === toll?.clause &&
      !isSource &&
      (isName ? !isOneOfASet(entry) : entry.marks & Mark.period && !(link && isOneOfASet(link))),
  );
}

/** Compares running counts, such as death tolls. Reports of one seldom share their wording. */
export class Tolls {
  constructor(
    private readonly corpus: Corpus,
    private readonly claimAt: (sentence: number) => Claim,
    /** For each document. */
    private readonly times: Float64Array,
  ) {}

  /** Whether two sentences count the same kind of thing, and nothing shows them to be of two events. */
  mayBeOne(a: number, b: number): boolean {
    return this.pairsOf(a, b).length > 0 && !this.isElsewhere(a, b) && !this.isElsewhere(b, a);
  }

  /** Whether two sentences give the same or another figure for one count of one event. */
  relate(a: number, b: number): Relation {
    if (!this.mayBeOne(a, b)) return "other";
    const interval = this.timeAt(b) - this.timeAt(a);
    if (Math.abs(interval) > MAX_INTERVAL) return "other";
    const pairs = this.pairsOf(a, b);
    const relations = pairs.map(([own, other]): Relation => {
      // A sentence with two counts of one kind gives a part and a whole, or two events.
      const isAmbiguous = pairs.some((pair) => (pair[0] === own) !== (pair[1] === other));
      if (isAmbiguous || this.differInScope(a, own, b, other)) return "other";
      // A small figure deep in a report may be one town's or one family's.
      const areWhole =
        (own.isTotal || other.isTotal) &&
        (areOfOneSize(own, other) ||
          ((own.isTotal || this.isLead(a)) && (other.isTotal || this.isLead(b))));
      if (!areWhole && !this.shareWords(a, b)) return "other";
      if (matchFigures(own, other) !== Match.OtherFigure) return "same";
      // A count falls only by a correction, and that calls itself the total.
      const falls = interval * (other.value - own.value) < 0;
      return falls && !(interval > 0 ? other : own).isTotal ? "other" : "conflict";
    });
    return relations.includes("conflict") ? "conflict" : relations[0];
  }

  /** Whether `later` may raise a count of `earlier`. That is too unsure to be called a conflict. */
  mayRaise(earlier: number, later: number): boolean {
    const interval = this.timeAt(later) - this.timeAt(earlier);
    return (
      interval > 0 &&
      interval <= MAX_INTERVAL &&
      this.pairsOf(earlier, later).some(
        ([{ value }, other]) =>
          other.value > value && (other.isTotal || other.value <= ONE_SIZE.factor * value),
      )
    );
  }

  /** Of two reports with one date, that with the higher count is the later. */
  followsThatDay(sentence: number, other: number): boolean {
    const pairs = this.timeAt(sentence) === this.timeAt(other) ? this.pairsOf(sentence, other) : [];
    return pairs.length > 0 && pairs[0][0].value > pairs[0][1].value;
  }

  /** NaN without a date. */
  timeAt(sentence: number): number {
    return this.times[this.corpus.documentOf[sentence]];
  }

  private isLead(sentence: number): boolean {
    return positionOf(this.corpus, sentence) < LEAD_SENTENCES;
  }

  private pairsOf(a: number, b: number): [Figure, Figure][] {
    const pairs: [Figure, Figure][] = [];
    for (const own of this.claimAt(a).tolls)
      for (const other of this.claimAt(b).tolls)
        if (countTheSame(own, other)) pairs.push([own, other]);
    return pairs;
  }

  /** Whether one count is for a span of time that the other is not, or each is for a place of its own. */
  private differInScope(a: number, own: Figure, b: number, other: Figure): boolean {
    const [first, second] = [this.claimAt(a), this.claimAt(b)];
    const [limits, others] = [limitsOf(first, own), limitsOf(second, other)];
    const isNarrower = (words: Word[], than: Word[], claim: Claim, otherClaim: Claim): boolean =>
      words.some(
        (word) =>
          !has(than, word) &&
          (!word.isName ||
            namesOf(otherClaim).some((name) => isPlace(name) && !has(claim.words, name))),
      );
    return isNarrower(limits, others, first, second) || isNarrower(others, limits, second, first);
  }

  private shareWords(a: number, b: number): boolean {
    const [own, other] = align(this.claimAt(a), this.claimAt(b));
    const tellsEvent = ({ figure, entry, isSource, isStopWord }: Word): boolean =>
      !figure?.toll && !isSource && !isStopWord && !(entry.marks & (Mark.toll | Mark.people));
    const shared = own.words.filter(
      (word, i) => own.matches[i] >= Match.Synonym && tellsEvent(word),
    );
    const fewest = Math.min(...[own, other].map(({ words }) => words.filter(tellsEvent).length));
    // "12 died in the quake" says little, but as a lead it is about the whole event.
    const isBrief = shared.length === fewest && fewest > 0 && this.isLead(a) && this.isLead(b);
    return isBrief || shared.length >= Math.max(MIN_SHARED.words, MIN_SHARED.share * fewest);
  }

  /** Whether a sentence names a year, a day or a place that is foreign to the other's report. */
  private isElsewhere(sentence: number, other: number): boolean {
    const { documentStarts, documentOf } = this.corpus;
    const start = documentStarts[documentOf[other]];
    const end = Math.min(start + LEAD_SENTENCES, documentStarts[documentOf[other] + 1]);
    // The other's own names mostly settle it, and its lead is then never read.
    const isInSetting = (test: (word: Word) => boolean): boolean => {
      if (namesOf(this.claimAt(other)).some(test)) return true;
      for (let i = start; i < end; i++) if (namesOf(this.claimAt(i)).some(test)) return true;
      return false;
    };
    const own = namesOf(this.claimAt(sentence));
    // "The toll rose to 41" is about what its document opens with.
    const names =
      own.length > 0 ? own : namesOf(this.claimAt(documentStarts[documentOf[sentence]]));
    return names.some((name) => {
      if (/^\d{4}$/.test(name.key)) return !has(this.claimAt(other).words, name);
      if (isInSetting((word) => areOneName(name, word))) return false;
      return isOneOfASet(name.entry)
        ? isInSetting((word) => kinshipOf(name.entry, word.entry) === "alternative")
        : (name.link !== undefined || own.length > 0) && isInSetting(() => true);
    });
  }
}
