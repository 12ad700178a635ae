import { CrestlineError, type Random } from "@crestline/foundation";
import { derived, type Run, sentenceFrequencies, tfidfVectors } from "@crestline/summarize/stages";
import { rowOf } from "@crestline/text";
import { Matrix } from "ml-matrix";

/** About 4,000 sentences of news. The matrices are dense, and a baseline holds a few of them. */
const MAX_CELLS = 30_000_000;
/** Keeps a divisor above zero. */
export const TINY = 1e-12;

/** Zeros, with a row for each sentence and a column for each term that `minHolders` sentences hold. */
async function layoutOf(job: Run, minHolders: number) {
  const { size } = job.corpus;
  const columns = new Map<number, number>();
  for (const [term, count] of (await sentenceFrequencies(job)).entries())
    if (count >= minHolders) columns.set(term, columns.size);
  if (size * columns.size <= MAX_CELLS)
    return { columns, matrix: new Matrix(size, Math.max(1, columns.size)) };
  throw new CrestlineError(
    "limit-exceeded",
    `${size} sentences by ${columns.size} terms is over the ${MAX_CELLS} cells that a baseline takes.`,
    "Leave the baselines out, or give smaller clusters.",
  );
}

/** Sentences by terms. A term that one sentence holds relates nothing, and is left out. */
export const tfidfMatrix = derived(async (job: Run): Promise<Matrix> => {
  const { columns, matrix } = await layoutOf(job, 2);
  const { offsets, terms, weights } = await tfidfVectors(job);
  await job.pace.over(matrix.rows, 1, (row) => {
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      const column = columns.get(terms[at]);
      if (column !== undefined) matrix.set(row, column, weights[at]);
    }
  });
  return matrix;
});

/** Sentences by terms: how often each holds each that is not a stop word. */
export async function countMatrix(job: Run): Promise<Matrix> {
  const { columns, matrix } = await layoutOf(job, 1);
  await job.pace.over(matrix.rows, 1, (row) => {
    for (const term of rowOf(job.corpus.tokens, row)) {
      const column = columns.get(term);
      if (column !== undefined) matrix.set(row, column, matrix.get(row, column) + 1);
    }
  });
  return matrix;
}

/** Groups by sentences: 1 where the sentence is in the group. */
export function membership(groupOf: ArrayLike<number>, groups: number): Matrix {
  const matrix = new Matrix(groups, groupOf.length);
  for (let i = 0; i < groupOf.length; i++) matrix.set(groupOf[i], i, 1);
  return matrix;
}

/** Scales each row to sum to 1, in place. */
export function toShares(matrix: Matrix): Matrix {
  return matrix.divColumnVector(matrix.sum("row").map((sum) => sum + TINY));
}

/** Scales each row to length 1, in place. */
export function toUnitRows(matrix: Matrix): Matrix {
  const squares = Matrix.mul(matrix, matrix).sum("row");
  return matrix.divColumnVector(squares.map((sum) => Math.sqrt(sum) + TINY));
}

/** A start for multiplicative updates, under which a zero would stay zero. */
export function positiveStart(rows: number, columns: number, random: Random): Matrix {
  return Matrix.rand(rows, columns, { random }).add(0.5);
}
