import type { Document, Pace } from "@crestline/foundation";
import type { TableBuilder } from "../builder.ts";
import type { CorpusTables } from "../corpus.ts";
import { loadLanguage } from "../languages/registry.ts";
import { type Batch, readBatch } from "./batch.ts";
import { type AnalysisPool, acquirePool, BATCHES_PER_WORKER, releasePool } from "./pool.ts";

/** Below this many characters, starting and warming a worker costs more than it saves. */
const MIN_PARALLEL_CHARACTERS = 14_000_000;
const BATCH_CHARACTERS = 1_000_000;
/** How many batches wait for each thread, so that a worker is done with one before its turn comes. */
const BATCHES_AHEAD = 5;

interface QueuedBatch {
  readonly documents: Batch;
  characters: number;
  /** Present once it is sent to a worker. */
  tables?: Promise<CorpusTables>;
}

export interface ScheduleOptions {
  threads?: number;
  /** Hears how many of this call's documents are analysed. */
  onDocuments?: (count: number) => void;
}

/**
 * Feeds documents to a builder, in order. A large input is queued in batches: workers take them
 * from the back, and this thread works through the front, where it reads its own batches straight
 * into the builder and appends those of the workers. The tables come out the same either way.
 */
export class Scheduler {
  private characters = 0;
  private analysed = 0;
  private pool: AnalysisPool | undefined;
  private isLarge = false;
  private readonly queue: QueuedBatch[] = [];
  private filling: QueuedBatch = { documents: [], characters: 0 };
  private batchesAway = 0;

  /** `expected` is the input's length in characters, as far as it is known. */
  constructor(
    private readonly builder: TableBuilder,
    private readonly pace: Pace,
    private readonly options: ScheduleOptions,
    private readonly expected: number,
  ) {}

  async add({ text, sentences, structure }: Document, language: string): Promise<void> {
    const rules = await loadLanguage(language);
    if (!this.isLarge && Math.max(this.characters, this.expected) >= MIN_PARALLEL_CHARACTERS) {
      this.isLarge = true;
      this.pool = await acquirePool(this.options.threads);
    }
    this.characters += text.length;
    if (this.pool === undefined) {
      await this.builder.read({ text, sentences, structure }, rules, this.pace);
      this.analysed++;
    } else {
      this.filling.documents.push({ text, sentences, structure, language });
      this.filling.characters += text.length;
      if (this.filling.characters >= BATCH_CHARACTERS) this.enqueue();
      while (this.queue.length > BATCHES_AHEAD * (this.pool.size + 1)) await this.takeFront();
    }
    if (this.pace.due) await this.rest();
  }

  async finish(): Promise<void> {
    if (this.filling.documents.length > 0) this.enqueue();
    while (this.queue.length > 0) await this.takeFront();
    this.options.onDocuments?.(this.analysed);
  }

  close(): void {
    if (this.pool) releasePool(this.pool, this.batchesAway === 0);
    this.pool = undefined;
  }

  private async rest(): Promise<void> {
    this.options.onDocuments?.(this.analysed);
    await this.pace.rest();
  }

  private enqueue(): void {
    this.queue.push(this.filling);
    this.filling = { documents: [], characters: 0 };
    this.feedWorkers();
  }

  /** The front batches stay here, as this thread would only wait for them. */
  private feedWorkers(): void {
    const { pool, queue } = this;
    for (let place = queue.length - 1; pool && place >= BATCHES_PER_WORKER; place--) {
      if (this.batchesAway >= pool.size * BATCHES_PER_WORKER) return;
      const batch = queue[place];
      if (batch.tables) continue;
      this.batchesAway++;
      batch.tables = pool.run("analyze", batch.documents).then((tables) => {
        this.batchesAway--;
        this.feedWorkers();
        return tables;
      });
      // A failure surfaces when the batch's turn comes, or not at all if the call has ended.
      batch.tables.catch(() => undefined);
    }
  }

  private async takeFront(): Promise<void> {
    const { documents, tables } = this.queue.shift() as QueuedBatch;
    if (tables) this.builder.append(await tables);
    else await readBatch(documents, this.builder, this.pace);
    this.analysed += documents.length;
    await this.rest();
  }
}
