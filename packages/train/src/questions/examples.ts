import { type Cluster, holdsAnswer, type Question } from "@crestline/eval";
import { type Document, type Pace, type Random, shuffled } from "@crestline/foundation";
import {
  describeAnswers,
  MIN_CANDIDATES,
  retrieve,
  runOn,
  searchFor,
} from "@crestline/summarize/stages";
import { buildCorpus, type Corpus, languageOf, sentenceText } from "@crestline/text";
import { dot, type WordVectors } from "@crestline/vectors";
import { type FlatArray, joined } from "../python/flat-array.ts";

// One model must serve every input, so questions are also shown as other inputs would have them.
/** The share of questions that are read without word vectors, as other languages are. */
const SPELLING_SHARE = 0.3;
/** The share of clusters that lose their titles. */
const UNTITLED_SHARE = 0.25;
/** For the gate: the share that are asked of their own documents alone, and the share cut to keywords. */
const NARROWED_SHARE = 0.3;
const KEYWORD_SHARE = 0.3;
/** Real questions share fewer words with their answers: this share has a third of its words misspelt. */
const MISSPELT_SHARE = 0.2;
/** This share is also asked in other words: half of them give way to one of their closest. */
const REWORDED_SHARE = 0.6;
/** A word's synonyms are its `count` closest among the commonest words, from this cosine. */
const SYNONYMS = { among: 4000, count: 4, cosine: 0.55 };

/** Large inputs are made of this many clusters each. */
const PILE_CLUSTERS = 24;

export interface ExampleSource {
  readonly vectors: WordVectors;
  readonly questionsPerCluster: number;
  readonly random: Random;
  readonly pace: Pace;
}

/** What the gate is to say of a query, and whether the query is as it was given. */
interface Verdict {
  readonly isAnswerable: boolean;
  readonly isPlain?: boolean;
}

/** Collects what tools/fitter/questions.py learns from. */
class Examples {
  readonly features: Float32Array[] = [];
  readonly answers: number[][] = [];
  readonly queries: Float32Array[] = [];
  readonly answerable: number[] = [];
  /** 1 for a query that is shown as it was given. */
  readonly plain: number[] = [];

  constructor(
    private readonly source: ExampleSource,
    private readonly reworded: (question: Question) => Question,
  ) {}

  /** Adds a question and one that the corpus does not answer, at times also in another form. */
  async addVariants(corpus: Corpus, question: Question, unrelated: Question): Promise<void> {
    const { random } = this.source;
    const isAnswerable = question.answers.length > 0;
    await this.add(corpus, question, { isAnswerable, isPlain: true });
    await this.add(corpus, unrelated, { isAnswerable: false, isPlain: true });
    const own = corpus.documents.filter(
      ({ id, text }) => question.documentIds?.includes(id) && text.trim(),
    );
    if (own.length > 0 && random() < NARROWED_SHARE) {
      const narrowed = await buildCorpus(own, { threads: 1 });
      await this.add(narrowed, question, { isAnswerable });
      await this.add(narrowed, unrelated, { isAnswerable: false });
    }
    if (random() < REWORDED_SHARE)
      await this.describe(corpus, this.reworded(question), false, { isAnswerable });
    if (random() < KEYWORD_SHARE) {
      await this.add(corpus, keywordsOf(question, random), { isAnswerable });
      await this.add(corpus, keywordsOf(unrelated, random), { isAnswerable: false });
    }
  }

  /** The ranker learns from a question that a candidate answers, and the gate from every one. */
  private async add(corpus: Corpus, question: Question, verdict: Verdict): Promise<void> {
    const { random } = this.source;
    const bySpelling = random() < SPELLING_SHARE;
    const isMisspelt = random() < (bySpelling ? 2 * MISSPELT_SHARE : MISSPELT_SHARE);
    const query = isMisspelt ? misspelt(question.query, random) : question.query;
    const own = { ...verdict, isPlain: verdict.isPlain && !isMisspelt };
    await this.describe(corpus, { ...question, query }, bySpelling, own);
    // The ranker sees every question as it was asked, too.
    if ((bySpelling || isMisspelt) && verdict.isPlain && verdict.isAnswerable)
      await this.describe(corpus, question, false);
  }

  private async describe(
    corpus: Corpus,
    question: Question,
    bySpelling: boolean,
    verdict?: Verdict,
  ): Promise<void> {
    const table = bySpelling ? undefined : this.source.vectors;
    const search = await searchFor(runOn(corpus), question.query, async () => table);
    if (search === undefined) return;
    const candidates = retrieve(search, MIN_CANDIDATES);
    const { features, overall } = describeAnswers(search, candidates);
    if (verdict) {
      this.queries.push(overall);
      this.answerable.push(Number(verdict.isAnswerable));
      this.plain.push(Number(verdict.isPlain === true));
      if (!verdict.isAnswerable) return;
    }
    const answers = candidates.map((i) => Number(answersIt(corpus, i, question)));
    if (!answers.includes(1)) return;
    this.features.push(features);
    this.answers.push(answers);
  }
}

function answersIt(corpus: Corpus, sentence: number, { answers, documentIds }: Question): boolean {
  const { id } = corpus.documents[corpus.documentOf[sentence]];
  return (
    (documentIds?.includes(id) ?? true) && holdsAnswer(sentenceText(corpus, sentence), answers)
  );
}

/** Up to three of a question's longer words, as a search would have them. */
function keywordsOf({ query }: Question, random: Random): Question {
  const words = shuffled(query.match(/[\p{L}\p{N}]{5,}/gu) ?? [], random);
  return { query: words.slice(0, 1 + Math.floor(3 * random())).join(" "), answers: [] };
}

function misspelt(query: string, random: Random): string {
  return query.replace(/\p{L}{4,}/gu, (word) => (random() < 1 / 3 ? `q${word.slice(1)}` : word));
}

/** Rewords questions with the commonest words of all questions. */
function rewording(
  clusters: readonly Cluster[],
  { vectors, random }: ExampleSource,
): (question: Question) => Question {
  const WORD = /(?<!\p{L})\p{Ll}{3,}/gu;
  const counts = new Map<string, number>();
  for (const { query } of clusters.flatMap(({ questions = [] }) => questions))
    for (const word of query.match(WORD) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  const { stopWords } = languageOf(vectors.language);
  const common = [...counts]
    .filter(([word]) => !stopWords.has(word))
    .sort((a, b) => b[1] - a[1])
    .slice(0, SYNONYMS.among)
    .map(([word]) => ({ word, vector: vectors.ofWord(word).vector }));
  const synonyms = new Map(
    common.map(({ word, vector }) => [
      word,
      common
        .map((other) => ({ word: other.word, cosine: dot(vector, other.vector) }))
        .filter(({ cosine }) => cosine >= SYNONYMS.cosine && cosine < 0.99)
        .sort((a, b) => b.cosine - a.cosine)
        .slice(0, SYNONYMS.count),
    ]),
  );
  const replace = (word: string): string =>
    (random() < 0.5 && shuffled(synonyms.get(word) ?? [], random)[0]?.word) || word;
  return (question) => ({ ...question, query: question.query.replace(WORD, replace) });
}

const untitled = ({ title: _, ...document }: Document): Document => document;

/** Some clusters as one input, so that each one's questions are also asked among much else. */
function pileOf(clusters: readonly Cluster[]): Cluster {
  const renamed = (ids: readonly string[], place: number): string[] =>
    ids.map((id) => `${place}/${id}`);
  return {
    id: "pile",
    references: [],
    documents: clusters.flatMap(({ documents }, place) =>
      documents.map((document) => ({ ...document, id: `${place}/${document.id}` })),
    ),
    questions: clusters.flatMap(({ documents, questions = [] }, place) =>
      questions.map((question) => ({
        ...question,
        documentIds: renamed(question.documentIds ?? documents.map(({ id }) => id), place),
      })),
    ),
  };
}

/** A question of another cluster stands for one that the documents do not answer. */
export async function questionArrays(
  part: string,
  clusters: readonly Cluster[],
  source: ExampleSource,
): Promise<Record<string, FlatArray>> {
  const { random, pace } = source;
  const examples = new Examples(source, rewording(clusters, source));
  const analysed = ({ documents }: Cluster): Promise<Corpus> =>
    buildCorpus(random() < UNTITLED_SHARE ? documents.map(untitled) : documents, { threads: 1 });
  const some = ({ questions = [] }: Cluster, most: number): Question[] =>
    shuffled(questions, random).slice(0, most);

  for (const [place, cluster] of clusters.entries()) {
    const corpus = await analysed(cluster);
    for (const question of corpus.size > 0 ? some(cluster, source.questionsPerCluster) : []) {
      const step = 1 + Math.floor(random() * (clusters.length - 1));
      const [unrelated] = some(clusters[(place + step) % clusters.length], 1);
      await examples.addVariants(corpus, question, unrelated);
      if (pace.due) await pace.rest();
    }
  }
  const mixed = shuffled(clusters, random);
  const piles: Cluster[] = [];
  for (let end = PILE_CLUSTERS; end <= mixed.length; end += PILE_CLUSTERS)
    piles.push(pileOf(mixed.slice(end - PILE_CLUSTERS, end)));
  for (const [place, pile] of piles.length > 1 ? piles.entries() : []) {
    const corpus = await analysed(pile);
    const unrelated = some(piles[(place + 1) % piles.length], PILE_CLUSTERS);
    for (const [i, question] of some(pile, unrelated.length).entries())
      await examples.addVariants(corpus, question, unrelated[i]);
    await pace.rest();
  }
  return {
    [`${part}Features`]: joined(Float32Array, examples.features),
    [`${part}Answers`]: joined(Uint8Array, examples.answers),
    [`${part}Sizes`]: Uint32Array.from(examples.answers, (answers) => answers.length),
    [`${part}Queries`]: joined(Float32Array, examples.queries),
    [`${part}Plain`]: Uint8Array.from(examples.plain),
    [`${part}Answerable`]: Uint8Array.from(examples.answerable),
  };
}
