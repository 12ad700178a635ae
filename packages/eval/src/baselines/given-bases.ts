import { seededRandom } from "@crestline/foundation";
import type { Task } from "@crestline/summarize/stages";
import { Matrix } from "ml-matrix";
import { countMatrix, membership, positiveStart, TINY, toShares } from "./matrices.ts";
import type { Scorer } from "./system.ts";
import { inTurns, topicCount } from "./topics.ts";

const STEPS = 30;
/** Of the Dirichlet priors: a flat one. */
const CONCENTRATION = 1;

type Estimator = (counts: Matrix) => Matrix;
/** Topics by sentences, and documents by topics. */
type Model = Record<"topics" | "mixtures", Matrix>;

/**
 * Documents mix topics, and topics mix the sentences' own word distributions: Y ≈ V U B, with B
 * given. Each step shares Y's counts out among sentences and topics, as EM does for the
 * Kullback-Leibler divergence, and `estimate` turns rows of those counts into probabilities.
 */
export async function fitTopics(task: Task, estimate: Estimator): Promise<Model> {
  const { documents, documentOf } = task.corpus;
  const counts = await countMatrix(task);
  const observed = membership(documentOf, documents.length).mmul(counts);
  // Add-one smoothing. Without it a document is exactly its own sentences mixed by their lengths,
  // and every topic's likeliest sentence is merely a long one.
  const bases = toShares(Matrix.add(counts, 1));
  const transposed = bases.transpose();
  const random = seededRandom(0);
  let topics = toShares(positiveStart(topicCount(task), counts.rows, random));
  let mixtures = toShares(positiveStart(documents.length, topics.rows, random));
  await task.pace.over(STEPS, 1, () => {
    const topicTerms = topics.mmul(bases);
    const ratios = Matrix.div(observed, mixtures.mmul(topicTerms).add(TINY));
    topics = estimate(mixtures.transpose().mmul(ratios).mmul(transposed).mul(topics));
    mixtures = estimate(ratios.mmul(topicTerms.transpose()).mul(mixtures));
  });
  return { topics, mixtures };
}

const scorerOf =
  (estimate: Estimator): Scorer =>
  async (task) => {
    const { topics, mixtures } = await fitTopics(task, estimate);
    return inTurns(topics, mixtures.sum("column"));
  };

/** exp ψ(x), within 1% from x = 1 on, by the digamma function's series at x + 1. */
const expDigamma = (x: number): number => (x + 0.5 + 1 / (24 * (x + 0.5))) * Math.exp(-1 / x);

/** exp E[log p] under the Dirichlet posterior of each row. */
export function variationalShares(counts: Matrix): Matrix {
  const rows = counts.add(CONCENTRATION).to2DArray();
  const totals = counts.sum("row").map(expDigamma);
  return new Matrix(rows.map((row) => row.map(expDigamma))).divColumnVector(totals);
}

/** Factorization with given bases (Wang, Zhu, Li, Chi and Gong 2011): maximum likelihood. */
export const fgb = scorerOf(toShares);

/** The Bayesian sentence-based topic model (Wang, Zhu, Li and Gong 2009): variational Bayes. */
export const bstm = scorerOf(variationalShares);
