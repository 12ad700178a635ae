import { availableCores, type Window, type WorkerPool } from "@crestline/foundation";
import { type Options, summarize } from "@crestline/summarize";
import { needsEncoder } from "@crestline/summarize/adapters";
import { mayExhaustHeap } from "../heap.ts";
import { startProcesses } from "../pool.ts";
import type { Chunk } from "./chunks.ts";
import { type Results, summarizeLines } from "./summarize-lines.ts";

/** Workers must load and compile the library anew, which pays above this many characters. */
const WORTH_A_POOL = 4_000_000;
/** Enough that the other workers stay busy while one is on a slow chunk. */
const CHUNKS_PER_THREAD = 8;
const CHARACTERS_PER_THREAD = 32_000_000;

type Pool = WorkerPool<typeof import("./batch.worker.ts")>;

/** A place where chunks are summarized. */
export interface Runner {
  readonly window: Window;
  run(chunk: Chunk): Promise<Results>;
  close(): Promise<void>;
}

/** Works in this process until the input proves large, and then on a pool. */
export class LocalRunner implements Runner {
  readonly window: Window;
  private readonly threads: number;
  private characters = 0;
  private workHere: Promise<unknown> = Promise.resolve();
  private pool: Promise<Pool> | undefined;

  /** `minSize` is what the input is known to hold, before any of it is read. */
  constructor(
    private readonly options: Options,
    private readonly minSize = 0,
  ) {
    const threads = Math.min(options.threads ?? Infinity, availableCores());
    this.threads = threads;
    this.window = {
      items: threads * CHUNKS_PER_THREAD,
      characters: threads * CHARACTERS_PER_THREAD,
    };
  }

  async run(chunk: Chunk): Promise<Results> {
    const { options, threads } = this;
    this.characters += chunk.characters;
    const isSmall = threads === 1 || Math.max(this.characters, this.minSize) < WORTH_A_POOL;
    if (isSmall && !mayExhaustHeap(chunk.characters)) {
      const results = this.workHere.then(() => summarizeLines(chunk, options));
      this.workHere = results;
      return results;
    }
    this.pool ??= this.startPool();
    return (await this.pool).run("run", { chunk, options });
  }

  async close(): Promise<void> {
    await (await this.pool?.catch(() => undefined))?.close();
  }

  private async startPool(): Promise<Pool> {
    const { options, threads } = this;
    // A pool's workers download nothing, so a method that fetches its own encoder does so here.
    if (needsEncoder(options.method)) await summarize(["It rained."], options);
    return startProcesses("batch", threads);
  }
}
