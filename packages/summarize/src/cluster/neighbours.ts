import { nearestNeighbours } from "@crestline/kernels";
import { Best, DenseVector, type Vectors } from "../numeric/sparse.ts";
import { kernelOptions, type Run } from "../run.ts";
import { dotAt, type Points } from "./points.ts";

/** Candidates are found by a text's heaviest terms, and then compared in full. */
const LEADING_TERMS = 20;
/** A search by words reads about this many entries, whatever the size of the pile. */
const SEARCH_COST = 1280;

/** For each of some points, `width` slots with the nearest indexed points, the closest first. */
export interface Neighbours {
  /** −1 in a slot that is empty. */
  readonly others: Int32Array;
  readonly cosines: Float32Array;
  readonly width: number;
}

/** For each term, the points in which it ranks highest, up to `length` of them. */
function championLists({ offsets, terms, weights, termCount }: Vectors, length: number): Vectors {
  const count = offsets.length - 1;
  const visitLeading = (visit: (point: number, at: number) => void): void => {
    for (let rank = 0; rank < LEADING_TERMS; rank++)
      for (let point = 0; point < count; point++)
        if (offsets[point] + rank < offsets[point + 1]) visit(point, offsets[point] + rank);
  };
  const starts = new Uint32Array(termCount + 1);
  visitLeading((_, at) => {
    if (starts[terms[at] + 1] < length) starts[terms[at] + 1]++;
  });
  for (let term = 0; term < termCount; term++) starts[term + 1] += starts[term];
  const points = new Uint32Array(starts[termCount]);
  const own = new Float32Array(points.length);
  const ends = starts.slice();
  visitLeading((point, at) => {
    if (ends[terms[at]] === starts[terms[at] + 1]) return;
    points[ends[terms[at]]] = point;
    own[ends[terms[at]]++] = weights[at];
  });
  return { offsets: starts, terms: points, weights: own, termCount: count };
}

/** Finds candidates by words and by meaning, and keeps those whose whole vectors are the closest. */
export class NeighbourIndex {
  private readonly lists: Vectors;

  constructor(
    private readonly run: Run,
    private readonly indexed: Points,
  ) {
    const { offsets } = indexed.words;
    const meanTerms = offsets[offsets.length - 1] / (offsets.length - 1);
    // Meaning finds what the lists cut off.
    const length =
      SEARCH_COST / (indexed.quantized ? LEADING_TERMS : Math.min(LEADING_TERMS, meanTerms));
    this.lists = championLists(indexed.words, length);
  }

  /** Among the indexed points themselves, none is its own neighbour. */
  async search(
    points: Points,
    width: number,
    onProgress?: (done: number) => void,
  ): Promise<Neighbours> {
    const { run, indexed, lists } = this;
    const { count, words, meanings, dimensions, quantized } = points;
    const isSelf = points === indexed;
    const against = isSelf ? undefined : indexed.quantized;
    const byMeaning =
      quantized &&
      (await nearestNeighbours(quantized, { count: width, against, ...kernelOptions(run) })).index;
    const others = new Int32Array(count * width).fill(-1);
    const cosines = new Float32Array(others.length);
    const own = new DenseVector(words.termCount);
    const votes = new DenseVector(lists.termCount);
    const lastAsker = new Int32Array(lists.termCount).fill(-1);
    const [byWords, best] = [new Best(width + 1), new Best(width)];

    function proposeByWords(point: number): void {
      votes.clear();
      const end = Math.min(words.offsets[point + 1], words.offsets[point] + LEADING_TERMS);
      for (let at = words.offsets[point]; at < end; at++)
        votes.add(lists, words.terms[at], words.weights[at]);
      byWords.size = 0;
      const voted = votes.terms;
      for (let i = 0; i < voted.length; i++) byWords.offer(voted[i], votes.at(voted[i]));
    }

    function compare(point: number, other: number): void {
      if (other < 0 || lastAsker[other] === point) return;
      lastAsker[other] = point;
      const cosine =
        own.dot(indexed.words, other) +
        dotAt(meanings, point * dimensions, indexed.meanings, other * dimensions, dimensions);
      if (cosine > 0) best.offer(other, cosine);
    }

    await run.pace.over(count, 64, (from, to) => {
      onProgress?.(from);
      for (let point = from; point < to; point++) {
        own.clear();
        own.add(words, point);
        best.size = 0;
        if (isSelf) lastAsker[point] = point;
        proposeByWords(point);
        for (let i = 0; i < byWords.size; i++) compare(point, byWords.items[i]);
        for (let i = 0; byMeaning && i < width; i++) compare(point, byMeaning[point * width + i]);
        for (let i = 0; i < best.size; i++) {
          others[point * width + i] = best.items[i];
          cosines[point * width + i] = best.scores[i];
        }
      }
    });
    return { others, cosines, width };
  }
}
