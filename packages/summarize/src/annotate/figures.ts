import { type Corpus, rowSize } from "@crestline/text";
import { builtInVectorsFor, type WordVectors } from "@crestline/vectors";
import { type Claim, claimReader } from "../claims/claim.ts";
import { areOpposed, compare } from "../claims/differences.ts";
import { Mark } from "../claims/glossary.ts";
import { type TermMarks, termMarksOf } from "../claims/marks.ts";
import { mayRelate, type Relation, relate } from "../claims/relation.ts";
import { Tolls } from "../claims/tolls.ts";
import { derived } from "../derived.ts";
import { CloseRows } from "../numeric/close-rows.ts";
import type { Run } from "../run.ts";
import type { Match } from "../similarity/matches.ts";
import { type Timeline, timelineOf } from "./timeline.ts";

const { numeral: NUMBER, toll: TOLL } = Mark;
/** Among at most so many tolls, each is compared with all. A correction may share no word. */
const MAX_TOLLS = 64;
const MIN_COSINE = { ofFigures: 0.4, ofDenials: 0.6 };
/** "I own two" and "I own three" are too short to be known as reports of one thing. */
const MIN_TERMS = 5;
const MAX_COMPARISONS = 12;

/** Finds the other documents' reports of a sentence's figure. It reads only the sentences asked about. */
export class FigureReports {
  readonly claimAt: (sentence: number) => Claim;
  private readonly tolls: Tolls;
  private close?: CloseRows;
  private allTolls?: number[];
  private readonly updates = new Map<number, readonly number[]>();

  constructor(
    private readonly corpus: Corpus,
    private readonly marks: TermMarks,
    private readonly vectors: WordVectors | undefined,
    { times }: Timeline,
  ) {
    this.claimAt = claimReader(corpus);
    this.tolls = new Tolls(corpus, this.claimAt, times);
  }

  /** The sentences that give another figure for the sentence's toll, at most one for each document. */
  otherTolls(sentence: number, matches: readonly Match[]): number[] {
    if (!this.hasToll(sentence)) return [];
    const { documentOf } = this.corpus;
    const close = matches
      .slice(0, MAX_COMPARISONS)
      .flatMap((match) => (match.similarity >= MIN_COSINE.ofFigures ? match.sentence : []));
    const reports = this.peersOf(sentence, close).map((other) => ({
      other,
      relation: this.tollRelation(sentence, other),
    }));
    const agreeing = new Set(
      reports.filter(({ relation }) => relation === "same").map(({ other }) => documentOf[other]),
    );
    return reports.flatMap(({ other, relation }) =>
      relation === "conflict" && !agreeing.has(documentOf[other]) ? other : [],
    );
  }

  /** The latest reports of the sentence's figure, if they are later and none of them bears it out. */
  updatesOf(sentence: number): readonly number[] {
    if (!(this.kindOf(sentence) & NUMBER)) return [];
    const updates = this.updates.get(sentence) ?? this.findUpdates(sentence);
    this.updates.set(sentence, updates);
    return updates;
  }

  /** Whether a later document denies the sentence, or may have changed its figure. */
  isOvertaken(sentence: number): boolean {
    const mayBeRaised = (other: number): boolean =>
      this.hasToll(other) && this.tolls.mayRaise(sentence, other);
    return (
      this.updatesOf(sentence).length > 0 ||
      (this.hasToll(sentence) && this.peersOf(sentence).some(mayBeRaised)) ||
      this.isDeniedLater(sentence)
    );
  }

  private isDeniedLater(sentence: number): boolean {
    const { corpus, tolls, claimAt, vectors } = this;
    return this.closeTo(sentence, MIN_COSINE.ofDenials).some(
      (other) =>
        tolls.timeAt(other) > tolls.timeAt(sentence) &&
        corpus.fingerprints[other] !== corpus.fingerprints[sentence] &&
        areOpposed(compare(claimAt(sentence), claimAt(other))) &&
        relate(claimAt(sentence), claimAt(other), vectors) === "conflict",
    );
  }

  private findUpdates(sentence: number): number[] {
    const timeAt = (i: number): number => this.tolls.timeAt(i);
    const later = this.peersOf(sentence).filter(
      (other) =>
        timeAt(other) > timeAt(sentence) ||
        (this.haveTolls(sentence, other) && this.tolls.followsThatDay(other, sentence)),
    );
    const updates: number[] = [];
    for (const other of later.sort((a, b) => timeAt(b) - timeAt(a)).slice(0, MAX_TOLLS)) {
      if (updates.length > 0 && timeAt(other) < timeAt(updates[0])) break;
      const relation = this.figureRelation(sentence, other);
      if (relation === "same") return [];
      if (relation === "conflict") updates.push(other);
    }
    return updates;
  }

  /** Whether two sentences seem to give one toll, with the same figure or not. */
  giveOneToll(a: number, b: number): boolean {
    return this.haveTolls(a, b) && this.tolls.mayBeOne(a, b);
  }

  /** Whether a sentence may count the people of one event: "Two people were arrested". */
  mayCountPeople(sentence: number): boolean {
    const marks = this.marks.ofSentence(sentence);
    return (marks & NUMBER) !== 0 && (marks & (TOLL | Mark.people)) !== 0;
  }

  private hasToll(sentence: number): boolean {
    return this.kindOf(sentence) === (NUMBER | TOLL) && this.claimAt(sentence).tolls.length > 0;
  }

  /** Neither is read as a claim unless the terms of both allow a toll. */
  private haveTolls(a: number, b: number): boolean {
    return this.kindOf(b) === (NUMBER | TOLL) && this.hasToll(a) && this.hasToll(b);
  }

  private tollRelation(a: number, b: number): Relation {
    return this.haveTolls(a, b) ? this.tolls.relate(a, b) : "other";
  }

  private figureRelation(a: number, b: number): Relation {
    const { sets } = this.corpus;
    const byToll = this.tollRelation(a, b);
    if (byToll !== "other" || rowSize(sets, a) < MIN_TERMS || !mayRelate(sets, a, b)) return byToll;
    const [own, other] = [this.claimAt(a), this.claimAt(b)];
    const relation = relate(own, other, this.vectors);
    return relation === "conflict" && areOpposed(compare(own, other)) ? "other" : relation;
  }

  /** The sentences of other documents with a number that may be about the same thing. */
  private peersOf(
    sentence: number,
    close = this.closeTo(sentence, MIN_COSINE.ofFigures),
  ): number[] {
    const { documentOf } = this.corpus;
    const peers = close.filter((i) => this.kindOf(i) & NUMBER);
    if (!this.hasToll(sentence)) return peers;
    this.allTolls ??= this.firstTolls();
    if (this.allTolls.length > MAX_TOLLS) return peers;
    const others = this.allTolls.filter((other) => documentOf[other] !== documentOf[sentence]);
    return [...new Set([...peers, ...others])];
  }

  /** The sentences with a toll, up to one more than can all be compared. */
  private firstTolls(): number[] {
    const tolls: number[] = [];
    for (let i = 0; i < this.corpus.size && tolls.length <= MAX_TOLLS; i++)
      if (this.kindOf(i) === (NUMBER | TOLL)) tolls.push(i);
    return tolls;
  }

  /** The closest sentences of other documents. */
  private closeTo(sentence: number, minCosine: number): number[] {
    const { sets, documentOf, stems } = this.corpus;
    const found: { other: number; cosine: number }[] = [];
    this.close ??= new CloseRows(sets, stems.length);
    this.close.visit(sets, sentence, (other, shared) => {
      const cosine = shared / Math.sqrt(rowSize(sets, sentence) * rowSize(sets, other));
      if (cosine >= minCosine && documentOf[other] !== documentOf[sentence])
        found.push({ other, cosine });
    });
    found.sort((a, b) => b.cosine - a.cosine);
    return found.slice(0, MAX_COMPARISONS).map(({ other }) => other);
  }

  /** Whether the sentence has a number, and a word of a toll. */
  private kindOf(sentence: number): number {
    return this.marks.ofSentence(sentence) & (NUMBER | TOLL);
  }
}

export const figureReportsOf = derived(async (run: Run) => {
  const [marks, vectors] = [await termMarksOf(run), await builtInVectorsFor(run.corpus)];
  return new FigureReports(run.corpus, marks, vectors, await timelineOf(run));
});
