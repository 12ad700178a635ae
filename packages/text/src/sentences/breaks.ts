import { UNITS } from "@crestline/kernels/words";
import { STOPS } from "../characters.ts";
import type { TextWindow } from "../window.ts";

/** Where a sentence may end, as bits. Thai and Lao end theirs at spaces. */
export const Break = { StopOrLine: 1, Space: 2 } as const;

/** For each UTF-16 unit. A regular expression of these is five times slower. */
const BREAKS = new Uint8Array(0x10000);
for (const mark of `${STOPS}\n\v\f\r\u2028\u2029`) BREAKS[mark.charCodeAt(0)] = Break.StopOrLine;
BREAKS[0x20] = Break.Space;

const breakAt = (at: number): number => BREAKS[UNITS[at]];

/** The first place in `[from, to)` of the window's text with one of the `breaks`, or else `to`. */
export function findBreak(window: TextWindow, breaks: number, from: number, to: number): number {
  for (let next = from; next < to; next = window.end) {
    window.cover(next, next + 1);
    const end = (Math.min(window.end, to) - window.start) & 0xffff;
    let at = (next - window.start) & 0xffff;
    // Four at a time, with one branch.
    while (
      at + 4 <= end &&
      ((breakAt(at) | breakAt(at + 1) | breakAt(at + 2) | breakAt(at + 3)) & breaks) === 0
    )
      at += 4;
    for (; at < end; at++) if (breakAt(at) & breaks) return window.start + at;
  }
  return to;
}
