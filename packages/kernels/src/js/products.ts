import type { Job } from "../kernels.ts";
import { type Vectors, vectorCount } from "../vectors.ts";

/** So many multiplications take under a millisecond. */
const PRODUCTS_AT_ONCE = 1 << 19;

/** Hears the cosines of one row with consecutive others, from `first` on. */
type Visitor = (row: number, first: number, cosines: Float64Array) => void;

async function squaresOf(rows: Vectors, { pace }: Job): Promise<Float64Array> {
  const { vectors, dimensions } = rows;
  const squares = new Float64Array(vectorCount(rows));
  await pace.over(squares.length, (PRODUCTS_AT_ONCE / dimensions) | 0, (from, to) => {
    for (let row = from, at = from * dimensions; row < to; row++) {
      let sum = 0;
      for (const end = at + dimensions; at < end; at++) sum += vectors[at] * vectors[at];
      squares[row] = sum;
    }
  });
  return squares;
}

/**
 * The dot products of `row` with consecutive rows of `others`, four at a time so that each of its
 * values is read once for all four. The last row stands in for any past the end.
 */
function multiply(row: Int8Array, others: Int8Array, dots: Float64Array): void {
  const width = row.length;
  const last = others.length - width;
  for (let i = 0, a = 0; a <= last; i += 4, a += 4 * width) {
    const b = Math.min(a + width, last);
    const c = Math.min(b + width, last);
    const d = Math.min(c + width, last);
    let sumA = 0;
    let sumB = 0;
    let sumC = 0;
    let sumD = 0;
    for (let at = 0; at < width; at++) {
      const value = row[at];
      sumA = (sumA + Math.imul(value, others[(a + at) | 0])) | 0;
      sumB = (sumB + Math.imul(value, others[(b + at) | 0])) | 0;
      sumC = (sumC + Math.imul(value, others[(c + at) | 0])) | 0;
      sumD = (sumD + Math.imul(value, others[(d + at) | 0])) | 0;
    }
    dots[i] = sumA;
    dots[i + 1] = sumB;
    dots[i + 2] = sumC;
    dots[i + 3] = sumD;
  }
}

/**
 * Visits, in ascending order, the cosine of each row with each of `against`, or without `against`
 * with each row before it. A zero vector's cosines are 0.
 */
export async function visitCosines(
  rows: Vectors,
  against: Vectors | undefined,
  job: Job,
  visit: Visitor,
): Promise<void> {
  const { options, pace } = job;
  const { dimensions } = rows;
  const others = (against ?? rows).vectors;
  const squares = await squaresOf(rows, job);
  const otherSquares = against ? await squaresOf(against, job) : squares;
  const step = Math.min((PRODUCTS_AT_ONCE / dimensions) | 0, otherSquares.length);
  const dots = new Float64Array(step + 3);
  for (let row = 0; row < squares.length; row++) {
    const vector = rows.vectors.subarray(row * dimensions, (row + 1) * dimensions);
    const end = against ? otherSquares.length : row;
    for (let first = 0; first < end; first += step) {
      if (pace.due) {
        options.onProgress?.((row / squares.length) ** (against ? 1 : 2));
        await pace.rest();
      }
      const count = Math.min(step, end - first);
      multiply(vector, others.subarray(first * dimensions, (first + count) * dimensions), dots);
      for (let i = 0; i < count; i++)
        dots[i] /= Math.sqrt(Math.max(1, squares[row] * otherSquares[first + i]));
      visit(row, first, dots.subarray(0, count));
    }
  }
}
