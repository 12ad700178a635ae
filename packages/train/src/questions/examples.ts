import { type Cluster, holdsAnswer, type Question } from "@crestline/eval";
import { type Document, type Pace, type Random, shuffled } from "@crestline/foundation";
import {
  describeAnswers,
  MIN_CANDIDATES,
  retrieve,
  runOn,
  searchFor,
} from "@crestline/summarize/stages";
import { buildCorpus, type Corpus, sentenceText } from "@crestline/text";
import type { WordVectors } from "@crestline/vectors";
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

export interface ExampleSource {
  readonly vectors: WordVectors;
  readonly questionsPerCluster: number;
  readonly random: Random;
  readonly pace: Pace;
}

/** Collects what tools/fitter/questions.py learns from. */
class Examples {
  readonly features: Float32Array[] = [];
  readonly answers: number[][] = [];
  readonly queries: Float32Array[] = [];
  readonly answerable: number[] = [];
  /** 1 for a query that is shown as it was given. */
  readonly plain: number[] = [];

  constructor(private readonly source: ExampleSource) {}

  /** Only the gate learns from a query that no sentence answers. */
  async add(
    corpus: Corpus,
    question: Question,
    isAnswerable: boolean,
    isPlain: boolean,
  ): Promise<void> {
    const { vectors, random } = this.source;
    const table = random() < SPELLING_SHARE ? undefined : vectors;
    const isMisspelt = random() < (table ? MISSPELT_SHARE : 2 * MISSPELT_SHARE);
    const text = isMisspelt ? misspelt(question.query, random) : question.query;
    const search = await searchFor(runOn(corpus), text, async () => table);
    if (search === undefined) return;
    const candidates = retrieve(search, MIN_CANDIDATES);
    const { features, overall } = describeAnswers(search, candidates);
    this.queries.push(overall);
    this.answerable.push(Number(isAnswerable));
    this.plain.push(Number(isPlain && !isMisspelt));
    const answers = candidates.map((i) => Number(isAnswerable && answersIt(corpus, i, question)));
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

const untitled = ({ title: _, ...document }: Document): Document => document;

/** A question of another cluster stands for one that the documents do not answer. */
export async function questionArrays(
  part: string,
  clusters: readonly Cluster[],
  source: ExampleSource,
): Promise<Record<string, FlatArray>> {
  const { random, pace } = source;
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  const examples = new Examples(source);
  for (const [place, cluster] of clusters.entries()) {
    const documents =
      random() < UNTITLED_SHARE ? cluster.documents.map(untitled) : cluster.documents;
    const corpus = await buildCorpus(documents, { threads: 1 });
    if (corpus.size === 0) continue;
    for (const question of shuffled(cluster.questions ?? [], random).slice(
      0,
      source.questionsPerCluster,
    )) {
      const other =
        clusters[(place + 1 + Math.floor(random() * (clusters.length - 1))) % clusters.length];
      const unrelated = pick(other.questions ?? []);
      const isAnswerable = question.answers.length > 0;
      await examples.add(corpus, question, isAnswerable, true);
      await examples.add(corpus, unrelated, false, true);

      const own = documents.filter(
        ({ id, text }) => question.documentIds?.includes(id) && text.trim(),
      );
      if (own.length > 0 && random() < NARROWED_SHARE) {
        const narrowed = await buildCorpus(own, { threads: 1 });
        await examples.add(narrowed, question, isAnswerable, false);
        await examples.add(narrowed, unrelated, false, false);
      }
      if (random() < KEYWORD_SHARE) {
        await examples.add(corpus, keywordsOf(question, random), isAnswerable, false);
        await examples.add(corpus, keywordsOf(unrelated, random), false, false);
      }
      if (pace.due) await pace.rest();
    }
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
