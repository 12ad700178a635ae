import type { Document, Pace } from "@crestline/foundation";
import { type Backend, type WordKernels, wordKernels } from "@crestline/kernels/words";
import type { TableBuilder } from "../builder.ts";
import { loadLanguage } from "../languages/registry.ts";
import { Renumbering } from "../words/renumbering.ts";
import { type AnalysedBatch, type Batch, readBatch } from "./batch.ts";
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
  tables?: Promise<AnalysedBatch>;
}

/** The terms that one worker has sent so far. */
interface WorkerTerms {
  readonly stems: string[];
  readonly stopWords: number[];
  readonly renumbering: Renumbering;
}

let calls = 0;

export interface ScheduleOptions {
  backend?: Backend;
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
  private readonly call = calls++;
  private readonly workerTerms = new Map<number, WorkerTerms>();
  private readonly kernels: WordKernels;

  /** `expected` is the input's length in characters, as far as it is known. */
  constructor(
    private readonly builder: TableBuilder,
    private readonly pace: Pace,
    private readonly options: ScheduleOptions,
    private readonly expected: number,
  ) {
    this.kernels = wordKernels(options.backend);
  }

  async add({ text, sentences, structure }: Document, language: string): Promise<void> {
    const rules = await loadLanguage(language);
    if (!this.isLarge && Math.max(this.characters, this.expected) >= MIN_PARALLEL_CHARACTERS) {
      this.isLarge = true;
      this.pool = await acquirePool(this.options.threads);
    }
    this.characters += text.length;
    if (this.pool === undefined) {
      await this.builder.read({ text, sentences, structure }, rules, this.kernels, this.pace);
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
    const { pool, queue, call } = this;
    for (let place = queue.length - 1; pool && place >= BATCHES_PER_WORKER; place--) {
      if (this.batchesAway >= pool.size * BATCHES_PER_WORKER) return;
      const batch = queue[place];
      if (batch.tables) continue;
      this.batchesAway++;
      const task = { call, batch: batch.documents, backend: this.options.backend };
      batch.tables = pool.run("analyze", task).then((tables) => {
        const { stems, stopWords } = this.termsOf(tables.worker);
        for (let term = 0; term < tables.stems.length; term++) {
          stems.push(tables.stems[term]);
          stopWords.push(tables.stopWords[term]);
        }
        this.batchesAway--;
        this.feedWorkers();
        return tables;
      });
      // A failure surfaces when the batch's turn comes, or not at all if the call has ended.
      batch.tables.catch(() => undefined);
    }
  }

  private termsOf(worker: number): WorkerTerms {
    let terms = this.workerTerms.get(worker);
    if (terms === undefined) {
      const stems: string[] = [];
      const stopWords: number[] = [];
      const renumbering = new Renumbering(stems, (term) =>
        this.builder.vocabulary.termOfStem(stems[term], stopWords[term]),
      );
      terms = { stems, stopWords, renumbering };
      this.workerTerms.set(worker, terms);
    }
    return terms;
  }

  private async takeFront(): Promise<void> {
    const { documents, tables } = this.queue.shift() as QueuedBatch;
    const analysed = await tables;
    if (analysed)
      this.builder.copy(analysed, 0, documents.length, this.termsOf(analysed.worker).renumbering);
    else await readBatch(documents, this.builder, this.kernels, this.pace);
    this.analysed += documents.length;
    await this.rest();
  }
}
