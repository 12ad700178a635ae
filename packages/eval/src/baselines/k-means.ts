import { type Pace, seededRandom } from "@crestline/foundation";
import { Matrix } from "ml-matrix";
import { membership, toUnitRows } from "./matrices.ts";

const MAX_STEPS = 10;

export interface Clustering {
  /** Clusters by points: 1 for a member. */
  readonly members: Matrix;
  /** Clusters by points: the cosine with the cluster's centre. */
  readonly cosines: Matrix;
}

/** Arthur and Vassilvitskii's start: a point is drawn by how far it is from those drawn before. */
function startingCentres(points: Matrix, count: number): Matrix {
  const random = seededRandom(0);
  const distances = points.sum("row").map((sum) => Number(sum > 0));
  const centres: number[] = [];
  while (centres.length < count) {
    let left = random() * distances.reduce((sum, distance) => sum + distance);
    let drawn = 0;
    while (drawn < points.rows - 1 && left >= distances[drawn]) left -= distances[drawn++];
    centres.push(drawn);
    const cosines = points.mmul(Matrix.columnVector(points.getRow(drawn))).getColumn(0);
    for (const [i, cosine] of cosines.entries()) distances[i] = Math.min(distances[i], 1 - cosine);
  }
  return points.subMatrixRow(centres);
}

/** Each column joins the row in which it is highest. */
export function nearestOf(cosines: Matrix): Matrix {
  const nearest = Array.from({ length: cosines.columns }, (_, i) => cosines.maxColumnIndex(i)[0]);
  return membership(nearest, cosines.rows);
}

/** K-means by cosine, on the rows of `vectors`. */
export async function kMeans(vectors: Matrix, count: number, pace: Pace): Promise<Clustering> {
  const points = toUnitRows(vectors.clone());
  const transposed = points.transpose();
  let cosines = startingCentres(points, count).mmul(transposed);
  let members = nearestOf(cosines);
  for (let step = 0, moved = 1; step < MAX_STEPS && moved > 0; step++) {
    if (pace.due) await pace.rest();
    cosines = toUnitRows(members.mmul(points)).mmul(transposed);
    const next = nearestOf(cosines);
    moved = Matrix.sub(next, members).norm();
    members = next;
  }
  return { members, cosines };
}

/** Wan and Yang's rule for the number of theme clusters. */
export const themeCount = (sentences: number): number => Math.round(Math.sqrt(sentences));
