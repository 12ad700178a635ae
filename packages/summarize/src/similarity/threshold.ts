import { sampleIndices, seededRandom } from "@crestline/foundation";
import { type Corpus, pickRows, rowSize, type TermRows } from "@crestline/text";
import { OverlapIndex } from "../numeric/overlap.ts";

/** The share of all pairs that are neighbours. */
const NEIGHBOUR_SHARE = 0.02;
/** In a small input that share would leave most sentences alone, so each gets this many on average. */
const MIN_NEIGHBOURS = 2;
/** One word shared by two long sentences is chance, however few pairs share more. */
const MIN_THRESHOLD = 0.05;
const MIN_SAMPLE = 400;
const BINS = 1000;

function sampleSize(sentences: number): number {
  return Math.min(Math.max(MIN_SAMPLE, sentences >> 4), 1024);
}

/** The bin of the cosine that `wanted` of the rows' pairs reach. Pairs below it so far are not counted. */
function binOfBest(rows: TermRows, termCount: number, wanted: number): number {
  const { offsets, terms } = rows;
  const { starts, postings } = new OverlapIndex(rows, termCount);
  const scales = new Float64Array(offsets.length - 1);
  /** For each earlier row, the terms that it shares with this one, times its scale. */
  const sums = new Float64Array(scales.length);
  const closeRows = new Int32Array(scales.length);
  const histogram = new Int32Array(BINS + 1);
  let lowest = MIN_THRESHOLD * BINS;
  let counted = 0;
  for (let row = 0; row < scales.length; row++) {
    scales[row] = 1 / Math.sqrt(rowSize(rows, row) || 1);
    const least = (lowest - 0.5) / BINS / scales[row];
    let close = 0;
    for (let at = offsets[row]; at < offsets[row + 1]; at++) {
      // A term's rows are in order, and this one is among them.
      for (let posting = starts[terms[at]]; postings[posting] !== row; posting++) {
        const other = postings[posting];
        const before = sums[other];
        sums[other] = before + scales[other];
        if (sums[other] >= least && before < least) closeRows[close++] = other;
      }
    }
    for (let i = 0; i < close; i++)
      histogram[(BINS * scales[row] * sums[closeRows[i]] + 0.5) | 0]++;
    counted += close;
    sums.fill(0, 0, row);
    while (lowest < BINS && counted - histogram[lowest] >= wanted) counted -= histogram[lowest++];
  }
  return lowest;
}

/** Rodriguez and Laio's rule for ω: the similarity that a set share of a sample's pairs exceed. */
export function automaticThreshold(corpus: Corpus): number {
  const rows = Math.min(corpus.size, sampleSize(corpus.size));
  const sample =
    rows === corpus.size
      ? corpus.sets
      : pickRows(corpus.sets, sampleIndices(corpus.size, rows, seededRandom(1)));
  const share = Math.max(NEIGHBOUR_SHARE, MIN_NEIGHBOURS / corpus.size);
  const bin = binOfBest(sample, corpus.stems.length, (share * rows * (rows - 1)) / 2);
  // Just under the last bin that was needed, and never so high that only copies are neighbours.
  return Math.min(Math.max((bin - 0.5) / BINS, MIN_THRESHOLD), 0.5);
}
