import { type Corpus, kindOf, positionOf, rowOf, sentenceLine } from "@crestline/text";
import type { Roles } from "../annotate/roles.ts";
import type { Exemplars, ScoredSentence } from "./exemplars.ts";
import type { Profiles } from "./profiles.ts";

/** The lengths in words that suit best. */
const TITLE_WORDS = { rows: [4, 9], articles: [5, 14] } as const;
const QUOTE_WORDS = [8, 20] as const;
/** Only so many of the best candidates are read closely. */
const SHORTLIST = { titles: 8, quotes: 12 };
const HEADLINE_BONUS = 2;
/** What each flaw leaves of a sentence's score. */
const DISCOUNTS = {
  /** It was not written to open its document. */
  late: 0.9,
  leaning: 0.7,
  untidy: 0.6,
  /** A caption, boilerplate or filler. */
  noStatement: 0.5,
  /** A title has a word that no other document has: a slip of the pen, or one writer's own case. */
  peculiar: 0.75,
  /** A quote has a better one from its own document. */
  second: 0.6,
  /** A quote is the title. */
  title: 0.4,
};
/** A link, shouting, a run of marks, or half of a quotation. */
const UNTIDY = /https?:\/\/|www\.|(?:\p{Lu}{2,} ){2}\p{Lu}{2}|[!?,.]{3}|^[^"“”]*["“”][^"“”]*$/u;
/** Who a post is addressed to says nothing of its topic. */
const ADDRESSEES = /^(?:@\w+ )+(?=\S)/;

/** The sentences with their scores times a factor, the best first. */
const rescored = (
  sentences: readonly ScoredSentence[],
  factorOf: (sentence: number) => number,
): ScoredSentence[] =>
  sentences
    .map(({ sentence, score }) => ({ sentence, score: score * factorOf(sentence) }))
    .sort((a, b) => b.score - a.score);

/** Finds, among the sentences that state a topic's point, those that are fit to stand alone. */
export class Quoter {
  constructor(
    private readonly corpus: Corpus,
    private readonly profiles: Profiles,
    private readonly roles: Roles,
  ) {}

  /** A central document's title, if it has one of the keywords. Otherwise a short typical sentence. */
  titleOf({ documents, sentences }: Exemplars, keywords: readonly string[]): string {
    const { corpus } = this;
    const { areRows, frequencies } = this.profiles;
    const wanted = keywords.map((keyword) => keyword.toLowerCase());
    const headline = documents
      .map((document) => corpus.documents[document].title)
      .find((title) => wanted.some((keyword) => title?.toLowerCase().includes(keyword)));
    if (headline !== undefined) return headline.replace(/\s+/g, " ").trim();
    const shortlist = this.byForm(sentences, TITLE_WORDS[areRows ? "rows" : "articles"]);
    let best = { sentence: -1, score: -1 };
    for (const { sentence, score: ceiling } of shortlist.slice(0, SHORTLIST.titles)) {
      // Reading only ever lowers a score.
      if (ceiling <= best.score) break;
      const isPeculiar = rowOf(corpus.sets, sentence).some((term) => frequencies[term] < 2);
      const score = ceiling * (this.soundnessOf(sentence) * (isPeculiar ? DISCOUNTS.peculiar : 1));
      if (score > best.score) best = { sentence, score };
    }
    return sentenceLine(corpus, best.sentence).replace(ADDRESSEES, "");
  }

  /** The sentences worth quoting under a title, numbered as in a corpus of the topic's documents alone. */
  quotesOf(topic: Uint32Array, { sentences }: Exemplars, title: string): ScoredSentence[] {
    const { corpus } = this;
    const starts = new Map(sentences.map(({ sentence }) => [corpus.documentOf[sentence], 0]));
    let start = 0;
    for (const document of topic) {
      if (starts.has(document)) starts.set(document, start);
      start += corpus.documentStarts[document + 1] - corpus.documentStarts[document];
    }
    const quoted = new Set<number>();
    return this.byForm(sentences, QUOTE_WORDS).map(({ sentence, score }, place) => {
      const document = corpus.documentOf[sentence];
      const isRead = place < SHORTLIST.quotes;
      const isTitle = isRead && sentenceLine(corpus, sentence).endsWith(title);
      const novelty = isTitle ? DISCOUNTS.title : quoted.has(document) ? DISCOUNTS.second : 1;
      quoted.add(document);
      const soundness = isRead ? this.soundnessOf(sentence) : DISCOUNTS.leaning;
      return {
        sentence: (starts.get(document) ?? 0) + positionOf(corpus, sentence),
        score: score * soundness * novelty,
      };
    });
  }

  /** Rescores by length and place, which cost nothing to tell. */
  private byForm(
    sentences: readonly ScoredSentence[],
    [min, max]: readonly [number, number],
  ): ScoredSentence[] {
    const { corpus } = this;
    return rescored(sentences, (sentence) => {
      const words = corpus.words[sentence];
      const fitness = Math.min(words / min, 1, max / words) ** 0.8;
      if (positionOf(corpus, sentence) > 0) return DISCOUNTS.late * fitness;
      return kindOf(corpus, sentence) === "heading" ? HEADLINE_BONUS * fitness : fitness;
    });
  }

  private soundnessOf(sentence: number): number {
    const { corpus, roles } = this;
    const tidiness = UNTIDY.test(sentenceLine(corpus, sentence)) ? DISCOUNTS.untidy : 1;
    if (kindOf(corpus, sentence) === "heading") return tidiness;
    if (roles.of(sentence) !== "statement") return tidiness * DISCOUNTS.noStatement;
    return tidiness * (1 - (1 - DISCOUNTS.leaning) * roles.leaningOf(sentence));
  }
}
