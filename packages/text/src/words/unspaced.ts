let segmenter: Intl.Segmenter | undefined;

/** ICU's segmenter is superlinear in a string's length, so longer runs are fed in pieces. */
const MAX_RUN_LENGTH = 200;

/** Calls `visit` with the bounds of each word in a run of Chinese, Japanese, Thai or the like. */
export function segmentRun(run: string, visit: (from: number, to: number) => void): void {
  segmenter ??= new Intl.Segmenter("und", { granularity: "word" });
  for (let start = 0; start < run.length; start += MAX_RUN_LENGTH) {
    const piece = run.slice(start, start + MAX_RUN_LENGTH);
    const segments = segmenter.segment(piece);
    // A tenth faster than iterating over them.
    for (let from = 0; from < piece.length; ) {
      const to = from + (segments.containing(from) as Intl.SegmentData).segment.length;
      visit(start + from, start + to);
      from = to;
    }
  }
}
