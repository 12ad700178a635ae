import { nextTurn } from "#host";
import { throwIfAborted } from "./errors.ts";

const SLICE_MS = 4;

/**
 * Keeps a long loop from holding the event loop, and lets a signal stop it:
 * `if (pace.due) await pace.rest();`. Reading `due` costs a clock read, so ask once per batch.
 */
export class Pace {
  private deadline: number;

  constructor(
    private readonly signal?: AbortSignal,
    private readonly sliceMs = SLICE_MS,
  ) {
    this.deadline = performance.now() + sliceMs;
    throwIfAborted(signal);
  }

  get due(): boolean {
    return performance.now() > this.deadline;
  }

  async rest(): Promise<void> {
    await nextTurn();
    throwIfAborted(this.signal);
    this.deadline = performance.now() + this.sliceMs;
  }

  /** Calls `work` on consecutive ranges of at most `step` that cover `[0, count)`. */
  async over(count: number, step: number, work: (from: number, to: number) => void): Promise<void> {
    for (let from = 0; from < count; from += step) {
      if (this.due) await this.rest();
      work(from, Math.min(from + step, count));
    }
  }
}
