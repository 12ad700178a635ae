import {
  availableCores,
  type Document,
  type Pace,
  WorkerPool,
  workerFile,
} from "@crestline/foundation";
import type { TableBuilder } from "../builder.ts";
import type { CorpusTables } from "../corpus.ts";
import { loadLanguage } from "../languages/registry.ts";
import { analyzeBatch, type Batch } from "./batch.ts";

type AnalysisPool = WorkerPool<typeof import("./analysis.worker.ts")>;

/** Below this many characters, starting and warming a worker costs more than it saves. */
const MIN_PARALLEL_CHARACTERS = 14_000_000;
const BATCH_CHARACTERS = 2_000_000;
/** This thread also merges every batch, and could not keep up with more. */
const MAX_WORKERS = 7;
const BATCHES_PER_WORKER = 4;

interface PendingBatch {
  done: Promise<unknown>;
  tables?: CorpusTables;
}

/**
 * Feeds documents to a builder, in order. Once the input proves large, batches go to workers, or
 * are analysed here while all workers are busy. The tables come out the same either way.
 */
export class Scheduler {
  private characters = 0;
  private analysed = 0;
  private batch: Batch = [];
  private batchCharacters = 0;
  private pool: AnalysisPool | undefined;
  private readonly jobs: PendingBatch[] = [];
  private jobsAway = 0;

  constructor(
    private readonly builder: TableBuilder,
    private readonly pace: Pace,
    private readonly options: { threads?: number; onDocuments?: (count: number) => void },
  ) {}

  async add({ text, sentences, structure }: Document, language: string): Promise<void> {
    if (this.pool === undefined) {
      await this.builder.read(
        { text, sentences, structure },
        await loadLanguage(language),
        this.pace,
      );
      this.analysed++;
      const wasSmall = this.characters < MIN_PARALLEL_CHARACTERS;
      this.characters += text.length;
      if (wasSmall && this.characters >= MIN_PARALLEL_CHARACTERS) await this.startPool();
    } else {
      await loadLanguage(language);
      this.batch.push({ text, sentences, structure, language });
      this.batchCharacters += text.length;
      if (this.batchCharacters >= BATCH_CHARACTERS) await this.dispatch(this.pool);
    }
    if (this.pace.due) {
      this.options.onDocuments?.(this.analysed);
      await this.pace.rest();
    }
  }

  async finish(): Promise<void> {
    if (this.batch.length > 0) await this.analyzeHere(this.takeBatch());
    while (this.jobs.length > 0) await this.mergeOldest();
    this.options.onDocuments?.(this.analysed);
  }

  close(): void {
    void this.pool?.close();
  }

  private async startPool(): Promise<void> {
    const workers = Math.min((this.options.threads ?? availableCores()) - 1, MAX_WORKERS);
    if (workers === 0 || workerFile("analysis") === undefined) return;
    const options = { size: workers, tasksPerWorker: BATCHES_PER_WORKER };
    this.pool = await WorkerPool.open("analysis", { ...options, isolation: "thread" });
  }

  private takeBatch(): Batch {
    const { batch } = this;
    this.batch = [];
    this.batchCharacters = 0;
    return batch;
  }

  private async dispatch(pool: AnalysisPool): Promise<void> {
    const capacity = pool.size * BATCHES_PER_WORKER;
    const batch = this.takeBatch();
    if (this.jobsAway < capacity) this.sendAway(pool, batch);
    else await this.analyzeHere(batch);
    while (this.jobs[0]?.tables || this.jobs.length > 4 * capacity) await this.mergeOldest();
  }

  private sendAway(pool: AnalysisPool, batch: Batch): void {
    const job: PendingBatch = {
      done: pool.run("analyze", batch).then((tables) => {
        job.tables = tables;
        this.jobsAway--;
      }),
    };
    // A failure surfaces when the job's turn to merge comes, or not at all if the call has ended.
    job.done.catch(() => undefined);
    this.jobsAway++;
    this.jobs.push(job);
  }

  private async analyzeHere(batch: Batch): Promise<void> {
    this.jobs.push({ done: Promise.resolve(), tables: await analyzeBatch(batch, this.pace) });
  }

  private async mergeOldest(): Promise<void> {
    const job = this.jobs.shift() as PendingBatch;
    await job.done;
    const tables = job.tables as CorpusTables;
    const termMap = new Uint32Array(tables.stems.length);
    await this.pace.over(tables.languages.length, 16, (from, to) => {
      for (let document = from; document < to; document++)
        this.builder.copy(tables, document, termMap);
    });
    this.analysed += tables.languages.length;
  }
}
