import { type Corpus, Form, pickRows, positionOf, rowHas } from "@crestline/text";
import { derived } from "../derived.ts";
import { OverlapIndex } from "../numeric/overlap.ts";
import { isPersonal } from "./first-person.ts";
import { type DefinitePhrase, type Mentions, mentionReader } from "./mentions.ts";

/** How far back, in terms, a document is searched for an earlier mention. */
const REACH = 10_000;
/** A name that is not spelled out in its first few uses never is. */
const MAX_USES_READ = 3;

/**
 * How much an unmet need harms a summary, in concepts covered. Chosen on the GUM corpus and the NIST
 * development sets. A `bridge` is a subject that its document has not named so: "The carrier". A
 * `bearer` is the person whom a title stands for.
 */
const COSTS = { name: 3, bearer: 5, noun: 0.55, bridge: 0.3, speaker: 0.7 };
const FACTORS = { ofSubject: 2, ofDemonstrative: 3, ofRestricted: 0.4 };

/** Something that a reader must have met before a sentence: a person, a thing or an event. */
export interface Need {
  readonly kind: keyof typeof COSTS;
  readonly cost: number;
  /** A sentence supplies it by spelling out this name, or by holding one of these nouns. */
  readonly terms: readonly number[];
}

const headOf = ({ terms }: Need): number => (terms.length > 0 ? terms[terms.length - 1] : -1);
const isSame = (a: Need, b: Need): boolean => headOf(a) === headOf(b);

/** What sentences require of those before them, and what they supply. It reads each only when asked. */
export class Needs {
  private readonly mentionsIn: (sentence: number) => Mentions;
  private readonly needs = new Map<number, Need[]>();

  constructor(
    private readonly corpus: Corpus,
    /** Among reviews of one place, "the staff" needs no introduction. */
    private readonly isCommonGround: boolean,
  ) {
    this.mentionsIn = mentionReader(corpus);
  }

  of(sentence: number): readonly Need[] {
    return this.needs.get(sentence) ?? this.find(sentence);
  }

  /** Whether `supplier`, read first, meets a need of `sentence`. One that has the same need does not. */
  supplies(supplier: number, need: Need, sentence: number): boolean {
    if (need.kind === "bridge" && supplier === sentence - 1) return true;
    let isHeld = false;
    for (const term of need.terms) isHeld ||= rowHas(this.corpus.sets, supplier, term);
    return isHeld && this.introduces(supplier, need);
  }

  /** Makes a search for the places of those among some sentences that supply a need. */
  searchAmong(sentences: readonly number[]): (need: Need, sentence: number) => number[] {
    const { sets, stems } = this.corpus;
    const { starts, postings } = new OverlapIndex(pickRows(sets, sentences), stems.length);
    return (need, sentence) => {
      const before = need.kind === "bridge" ? sentences.indexOf(sentence - 1) : -1;
      const places = before < 0 ? [] : [before];
      for (const term of need.terms) {
        for (let at = starts[term], end = starts[term + 1]; at < end; at++) {
          const place = postings[at];
          if (!places.includes(place) && this.introduces(sentences[place], need))
            places.push(place);
        }
      }
      return places;
    };
  }

  /** Whether a sentence meets a need, given that it holds one of its terms. */
  private introduces(supplier: number, need: Need): boolean {
    if (need.kind === "name") return this.mentionsIn(supplier).fullNames.includes(need.terms[0]);
    for (const own of this.of(supplier)) if (isSame(own, need)) return false;
    return true;
  }

  private find(sentence: number): Need[] {
    const { corpus } = this;
    const { shortNames, fullNames, definites, hasSpeaker } = this.mentionsIn(sentence);
    const needs: Need[] = [];
    const add = (need: Need | undefined): void => {
      if (need && !needs.some((own) => isSame(own, need))) needs.push(need);
    };
    for (const term of shortNames)
      if (!fullNames.includes(term) && this.isSpelledOutBefore(sentence, term))
        add({ kind: "name", cost: COSTS.name, terms: [term] });
    if (!this.isCommonGround && positionOf(corpus, sentence) > 0)
      for (const phrase of definites) add(this.needOf(phrase, sentence));
    // Among many authors, an unquoted "we" could be any of them.
    if (
      hasSpeaker &&
      !this.isCommonGround &&
      corpus.documents.length > 1 &&
      corpus.quotedTokens[sentence] === 0
    )
      needs.push({ kind: "speaker", cost: COSTS.speaker, terms: [] });
    this.needs.set(sentence, needs);
    return needs;
  }

  private isSpelledOutBefore(sentence: number, term: number): boolean {
    return this.earlierUses(sentence, term, MAX_USES_READ).some((use) =>
      this.mentionsIn(use).fullNames.includes(term),
    );
  }

  /** The name that its document gave the bearer of a title, before `sentence`. */
  private bearerOf(title: number, sentence: number): number | undefined {
    const bearers = this.earlierUses(sentence, title, MAX_USES_READ).flatMap((use) =>
      this.mentionsIn(use).titles.flatMap(([term, name]) => (term === title ? name : [])),
    );
    return bearers.at(-1);
  }

  private needOf(
    { heads, isSubject, isDemonstrative, isRestricted }: DefinitePhrase,
    sentence: number,
  ): Need | undefined {
    const factor =
      (isSubject ? FACTORS.ofSubject : 1) *
      (isDemonstrative ? FACTORS.ofDemonstrative : 1) *
      (isRestricted ? FACTORS.ofRestricted : 1);
    const known = heads.filter((term) => this.earlierUses(sentence, term, 1).length > 0);
    if (known.length === 0)
      return (isSubject || isDemonstrative) && !isRestricted
        ? { kind: "bridge", cost: factor * COSTS.bridge, terms: heads }
        : undefined;
    // After another document's prime minister, "The prime minister" would be taken for that one.
    const mayBeMistaken = isSubject && !isRestricted && this.corpus.documents.length > 1;
    const bearer = mayBeMistaken ? this.bearerOf(known[known.length - 1], sentence) : undefined;
    return bearer === undefined || rowHas(this.corpus.sets, sentence, bearer)
      ? { kind: "noun", cost: factor * COSTS.noun, terms: known }
      : { kind: "bearer", cost: COSTS.bearer, terms: [bearer] };
  }

  /** The first full sentences of the same document that hold a term, before `sentence`. */
  private earlierUses(sentence: number, term: number, count: number): number[] {
    const { sets, forms, documentStarts, documentOf } = this.corpus;
    const uses: number[] = [];
    const end = sets.offsets[sentence];
    let row = documentStarts[documentOf[sentence]];
    if (end - sets.offsets[row] > REACH)
      for (row = sentence; end - sets.offsets[row] < REACH; ) row--;
    for (; row < sentence && uses.length < count; row++)
      if (forms[row] & Form.Terminated && rowHas(sets, row, term)) uses.push(row);
    return uses;
  }
}

export const needsOf = derived(
  async (run) => new Needs(run.corpus, run.corpus.documents.length > 1 && (await isPersonal(run))),
);
