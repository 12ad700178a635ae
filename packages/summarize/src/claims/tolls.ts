import type { Corpus } from "@crestline/text";
import { align, countTheSame, Match, matchFigures } from "./alignment.ts";
import type { Claim, Word } from "./claim.ts";
import { isOneOfASet, kinshipOf, Mark } from "./glossary.ts";
import type { Relation } from "./relation.ts";

/** The first sentences of a report name its event. */
const LEAD_SENTENCES = 3;
/** Two tolls are of one event if their sentences have so many other words in common. */
const MIN_SHARED = { words: 3, share: 0.3 };

const tollsOf = ({ words }: Claim): Word[] =>
  words.filter(({ figure, moods }) => figure?.toll && moods === 0);

/** Whether it calls its figure the whole count so far: "the toll rose to 41". */
const isTotal = ({ link }: Word): boolean => link !== undefined && (link.marks & Mark.total) !== 0;

const namesOf = ({ words }: Claim): Word[] => words.filter((word) => word.isName && !word.isSource);

/** Compares running counts, such as death tolls. Reports of one seldom share their wording. */
export class Tolls {
  constructor(
    private readonly corpus: Corpus,
    private readonly claimAt: (sentence: number) => Claim,
  ) {}

  /** Whether two sentences give the same or another figure for one count of one event. */
  relate(a: number, b: number): Relation {
    const others = tollsOf(this.claimAt(b));
    const pairs = tollsOf(this.claimAt(a)).flatMap((own) =>
      others.flatMap((other) =>
        own.figure && other.figure && countTheSame(own.figure, other.figure)
          ? {
              isTotal: isTotal(own) || isTotal(other),
              match: matchFigures(own.figure, other.figure),
            }
          : [],
      ),
    );
    if (pairs.length === 0 || this.isElsewhere(a, b) || this.isElsewhere(b, a)) return "other";
    if (!pairs.some((pair) => pair.isTotal) && !this.shareWords(a, b)) return "other";
    return pairs.some(({ match }) => match === Match.OtherFigure) ? "conflict" : "same";
  }

  private shareWords(a: number, b: number): boolean {
    const [own, other] = align(this.claimAt(a), this.claimAt(b));
    const tellsEvent = ({ figure, entry, isSource, isStopWord }: Word): boolean =>
      !figure?.toll && !isSource && !isStopWord && !(entry.marks & (Mark.toll | Mark.people));
    const shared = own.words.filter(
      (word, i) => own.matches[i] >= Match.Synonym && tellsEvent(word),
    );
    const fewest = Math.min(...[own, other].map(({ words }) => words.filter(tellsEvent).length));
    return shared.length >= Math.max(MIN_SHARED.words, MIN_SHARED.share * fewest);
  }

  /** Whether a sentence names a year, a day or a place that is foreign to the other's report. */
  private isElsewhere(sentence: number, other: number): boolean {
    const { documentStarts, documentOf } = this.corpus;
    const [start, end] = documentStarts.subarray(documentOf[other]);
    const lead = Array.from({ length: Math.min(LEAD_SENTENCES, end - start) }, (_, i) => start + i);
    const setting = [other, ...lead].flatMap((i) => namesOf(this.claimAt(i)));
    const own = namesOf(this.claimAt(sentence));
    // "The toll rose to 41" is about what its document opens with.
    const names =
      own.length > 0 ? own : namesOf(this.claimAt(documentStarts[documentOf[sentence]]));
    return names.some(({ key, link, isAdjacent, entry }) => {
      if (/^\d{4}$/.test(key)) return !this.claimAt(other).words.some((word) => word.key === key);
      if (setting.length === 0 || setting.some((word) => word.key === key)) return false;
      return isOneOfASet(entry)
        ? setting.some((word) => kinshipOf(entry, word.entry) === "alternative")
        : link !== undefined && !isAdjacent;
    });
  }
}
