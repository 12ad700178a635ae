import { bertsum } from "./bertsum.ts";
import { centroid } from "./centroid.ts";
import { coverage } from "./coverage.ts";
import { lead } from "./lead.ts";
import { lexrank } from "./lexrank.ts";
import type { Method } from "./method.ts";
import { mmr } from "./mmr.ts";
import { pacsum } from "./pacsum.ts";
import { peaks } from "./peaks.ts";
import { textrank } from "./textrank.ts";

/** Every method, under the name that the `method` option gives it. */
export const METHODS = { coverage, peaks, lead, textrank, pacsum, bertsum, mmr, centroid, lexrank };

export type MethodName = keyof typeof METHODS;
export const METHOD_NAMES = Object.keys(METHODS) as readonly MethodName[];

/** Whether a method downloads the default encoder if none is named. Any value may be asked about. */
export const needsEncoder = (name: unknown): boolean =>
  Object.entries<Method<never>>(METHODS).some(
    ([own, method]) => own === name && method.needsEncoder,
  );
