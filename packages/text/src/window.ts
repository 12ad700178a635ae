import { Utf16Buffer } from "@crestline/foundation";
import { WINDOW, WINDOW_LENGTH } from "@crestline/kernels/words";

/** A fresh string of some of `UNITS`. A slice of their text would keep all of it alive. */
export const copyUnits = (from: number, to: number): string => WINDOW.read(from, to);

const spare = new Utf16Buffer(WINDOW_LENGTH);

/** A text's units, and stale ones after them. The next call overwrites them. */
export function unitsOf(text: string): Uint16Array {
  const own = text.length <= WINDOW_LENGTH ? spare : new Utf16Buffer(text.length);
  own.write(text);
  return own.units;
}

/** Shows a stretch of a text in `UNITS`, which read several times faster than a string. */
export class TextWindow {
  /** Where in the text the units start and end. */
  start = 0;
  end = 0;

  constructor(readonly text: string) {}

  /** Moves the window, if need be, so that it holds `[from, to)`, which is no longer than it. */
  cover(from: number, to: number): void {
    if (from >= this.start && to <= this.end) return;
    this.start = from;
    this.end = Math.min(this.text.length, from + WINDOW_LENGTH);
    WINDOW.write(this.text.slice(from, this.end));
  }

  /** To be called after any pause, in which another call may have used the units. */
  invalidate(): void {
    this.end = -1;
  }
}
