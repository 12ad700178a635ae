import { type Pace, unexpected } from "@crestline/foundation";
import { invalidArray, Snapshot } from "./arrays.ts";

/** With more, a dot product might not fit 32 bits. */
const MAX_DIMENSIONS = 1 << 15;

/** Row i is `vectors[i * dimensions .. (i + 1) * dimensions)`. Its length does not matter. */
export type Vectors = { vectors: Int8Array; dimensions: number };

export function isDense(rows: unknown): rows is Vectors {
  return typeof rows === "object" && rows !== null && "vectors" in rows;
}

export function vectorCount({ vectors, dimensions }: Vectors): number {
  return vectors.length / dimensions;
}

function checkShape(length: number, dimensions: number, name: string): void {
  if (!Number.isInteger(dimensions) || dimensions < 1 || dimensions > MAX_DIMENSIONS) {
    const expected = `a whole number from 1 to ${MAX_DIMENSIONS}`;
    throw invalidArray(
      unexpected(`the dimensions of ${name}`, expected, dimensions),
      "Give the number of values in a row.",
    );
  }
  if (length % dimensions !== 0) {
    throw invalidArray(
      `The ${length} numbers of ${name} do not make whole rows of ${dimensions}.`,
      "Put the rows one after another.",
    );
  }
}

export function copyVectors(rows: Vectors, name: string, snapshot: Snapshot): Vectors {
  if (!isDense(rows)) {
    const problem = unexpected(name, "{ vectors, dimensions }", rows);
    throw invalidArray(problem, "Pass an Int8Array, such as quantize() makes.");
  }
  const { dimensions } = rows;
  const vectors = snapshot.copy(Int8Array, rows.vectors, `${name}.vectors`);
  checkShape(vectors.length, dimensions, name);
  return { vectors, dimensions };
}

/** Checked copies of some rows and of those, if any, that they are compared with. */
export async function copyPair(
  rows: Vectors,
  against: Vectors | undefined,
  pace: Pace,
): Promise<[Vectors, Vectors | undefined]> {
  const snapshot = new Snapshot();
  const own = copyVectors(rows, "rows", snapshot);
  const others = against === undefined ? undefined : copyVectors(against, "against", snapshot);
  if (others && others.dimensions !== own.dimensions) {
    throw invalidArray(
      `The rows have ${own.dimensions} dimensions, but against has ${others.dimensions}.`,
      "Compare vectors of one model.",
    );
  }
  await snapshot.finish(pace);
  return [own, others];
}

/** Rounds real vectors to bytes. Each row is scaled so that its largest magnitude is 127. */
export function quantize(values: ArrayLike<number>, dimensions: number): Vectors {
  checkShape(values?.length, dimensions, "values");
  const vectors = new Int8Array(values.length);
  for (let start = 0; start < values.length; start += dimensions) {
    const end = start + dimensions;
    let largest = 0;
    for (let at = start; at < end; at++) largest = Math.max(largest, Math.abs(values[at]));
    if (!Number.isFinite(largest)) {
      const problem = `Row ${start / dimensions} of values holds ${largest}.`;
      throw invalidArray(problem, "Give finite numbers.");
    }
    if (largest === 0) continue;
    const scale = 127 / largest;
    // Math.round branches, which costs several times as much.
    for (let at = start; at < end; at++) vectors[at] = Math.floor(values[at] * scale + 0.5);
  }
  return { vectors, dimensions };
}

/** A copy of the chosen rows, in the order given. */
export function pickVectors({ vectors, dimensions }: Vectors, rows: ArrayLike<number>): Vectors {
  const picked = new Int8Array(rows.length * dimensions);
  for (let i = 0; i < rows.length; i++) {
    const start = rows[i] * dimensions;
    picked.set(vectors.subarray(start, start + dimensions), i * dimensions);
  }
  return { vectors: picked, dimensions };
}
