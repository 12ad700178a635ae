import type { Progress } from "@crestline/summarize";

/** A job that ends sooner than this shows nothing. */
const QUIET_MS = 500;
const REDRAW_MS = 100;
/** For this long, a time left is not replaced by the bare count of a stage that runs beside it. */
const ESTIMATE_MS = 1000;
const ERASE_LINE = "\r\x1b[K";

/** Set in a process whose messages a supervisor relays: to "terminal" if they go to one. */
export const SUPERVISED = "CRESTLINE_SUPERVISED";

let isShown = false;
let drawnAt = 0;
/** The last stage that knew its total. */
let current = { stage: "", startedAt: 0, updatedAt: -Infinity };

function describe({ stage, done, total }: Progress, elapsed: number): string {
  if (!total || done === 0) return `${stage}: ${done.toLocaleString("en")}`;
  const share = `${stage}: ${Math.floor((100 * done) / total)}%`;
  // A stage that has only just begun has shown no pace yet.
  if (elapsed < REDRAW_MS) return share;
  const secondsLeft = Math.ceil((elapsed * (total - done)) / done / 1000);
  const left = secondsLeft < 120 ? `${secondsLeft} s` : `${Math.round(secondsLeft / 60)} min`;
  return `${share}, ${left} left`;
}

/** Draws one line of progress on standard error, if that is a terminal. */
export function showProgress(progress: Progress): void {
  const now = performance.now();
  const { stage, total } = progress;
  if (stage === current.stage) current.updatedAt = now;
  else if (total) current = { stage, startedAt: now, updatedAt: now };
  else if (now - current.updatedAt < ESTIMATE_MS) return;
  if (now < QUIET_MS || now - drawnAt < REDRAW_MS) return;
  if (!process.stderr.isTTY && process.env[SUPERVISED] !== "terminal") return;
  process.stderr.write(ERASE_LINE + describe(progress, now - current.startedAt));
  drawnAt = now;
  isShown = true;
}

export function clearProgress(): void {
  if (isShown) process.stderr.write(ERASE_LINE);
  isShown = false;
}
