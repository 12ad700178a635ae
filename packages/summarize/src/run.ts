import { Pace } from "@crestline/foundation";
import type { KernelOptions } from "@crestline/kernels";
import type { Corpus } from "@crestline/text";

/** How far a stage of a long call has come. A stream of documents has no known `total`. */
export interface Progress {
  stage: string;
  done: number;
  total?: number;
}

/** How work is carried out. Nothing here changes a result. */
export interface Runtime extends Pick<KernelOptions, "backend" | "threads" | "signal"> {
  readonly onProgress?: (progress: Progress) => void;
}

/** A corpus, and the means to work on it. Every stage takes one. */
export interface Run {
  readonly corpus: Corpus;
  readonly pace: Pace;
  readonly runtime: Runtime;
}

export function runOn(corpus: Corpus, { backend, threads, signal, onProgress }: Runtime = {}): Run {
  return { corpus, pace: new Pace(signal), runtime: { backend, threads, signal, onProgress } };
}

export function kernelOptions({ runtime: { backend, threads, signal } }: Run): KernelOptions {
  return { backend, threads, signal };
}
