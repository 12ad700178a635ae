import { asError, CrestlineError, type Window } from "@crestline/foundation";
import { DEFAULT_ENCODER, needsEncoder } from "@crestline/summarize/adapters";
import type { Queue } from "bullmq";
import type { Redis } from "ioredis";
import type { Runner } from "../batch/runner.ts";
import { digestOf, type Recipe } from "../fingerprints.ts";
import { JOBS, type JobInput, type JobKind, type JobResult } from "./jobs.ts";
import {
  DEFAULT_QUEUE_SIZE,
  inputKey,
  type JobData,
  KEEP_SECONDS,
  QUEUE_NAME,
  resultKey,
} from "./protocol.ts";
import { loadQueuePackage, RedisServer } from "./redis.ts";

/** Twice the job of a large file, so that it bounds only a run of unusually long lines. */
const CHARACTERS_PER_JOB = 2 ** 21;
const ATTEMPTS = 3;
/** A job that is added during a wait for results is looked for in the next. */
const WAIT_SECONDS = 0.1;
const REVIEW_MS = 500;
const JOB_OPTIONS = { removeOnComplete: true, removeOnFail: { age: KEEP_SECONDS } };

export interface SubmitterOptions {
  address: string;
  /** The most jobs that this submitter has in the queue, finished or not. */
  size?: number;
  onNotice(message: string): void;
}

interface Pending {
  id: string;
  data: JobData;
  bytes: Buffer;
  failures: number;
  /** Equal jobs share an id, and so a result. */
  askers: { resolve(result: never): void; reject(error: Error): void }[];
}

/** BullMQ words the reason itself if a worker died on the job. */
function errorIn(reason: string): CrestlineError {
  return asError(reason.startsWith('{"code"') ? JSON.parse(reason) : reason);
}

function refuseUnnamedEncoder({ options: { method }, models }: Recipe): void {
  if (models.encoder !== undefined || !needsEncoder(method)) return;
  throw new CrestlineError(
    "invalid-option",
    `On a queue, the method ${method} needs its encoder named.`,
    `Give --encoder ${DEFAULT_ENCODER} here and to every worker.`,
  );
}

/**
 * Hands jobs to workers. It holds each job until the result is back, and adds it again if it fails
 * or if Redis forgets it, so Redis need not keep anything on disk.
 */
export class Submitter {
  readonly window: Window;
  private readonly queue: Queue;
  /** By the key of the result. */
  private readonly pending = new Map<string, Pending>();
  private isCollecting = false;
  private hasToldOfNoWorkers = false;

  static async open(recipe: Recipe, options: SubmitterOptions): Promise<Submitter> {
    refuseUnnamedEncoder(recipe);
    const server = new RedisServer(options.address);
    const bullmq = loadQueuePackage<typeof import("bullmq")>("bullmq");
    const redis = await server.connect(options.onNotice);
    return new Submitter(recipe, options, server, bullmq, redis, await server.connect());
  }

  private constructor(
    private readonly recipe: Recipe,
    private readonly options: SubmitterOptions,
    private readonly server: RedisServer,
    { Queue }: typeof import("bullmq"),
    private readonly redis: Redis,
    /** Spends its time blocked, waiting for results. */
    private readonly listener: Redis,
  ) {
    const { size = DEFAULT_QUEUE_SIZE } = options;
    this.window = { items: size, characters: size * CHARACTERS_PER_JOB };
    this.queue = new Queue(QUEUE_NAME, { connection: redis, streams: { events: { maxLen: 100 } } });
    this.queue.on("error", server.reporter(options.onNotice));
  }

  run<K extends JobKind>(kind: K, input: JobInput<K>): Promise<JobResult<K>> {
    const data = { kind, recipe: this.recipe };
    const bytes = Buffer.from(JOBS[kind].write(input as never));
    const id = digestOf([JSON.stringify(data), bytes]);
    return new Promise((resolve, reject) => {
      const known = this.pending.get(resultKey(id));
      const job = known ?? { id, data, bytes, failures: 0, askers: [] };
      job.askers.push({ resolve, reject });
      if (known) return;
      this.pending.set(resultKey(id), job);
      this.add(job).catch((thrown) => this.failAll(thrown));
      if (!this.isCollecting) void this.collect();
    });
  }

  /** Takes back the jobs that nobody has started. */
  async close(): Promise<void> {
    const jobs = [...this.pending.values()];
    this.pending.clear();
    if (this.redis.status === "ready")
      await Promise.allSettled(jobs.map((job) => this.withdraw(job)));
    this.listener.disconnect();
    this.redis.disconnect();
  }

  /** Adding a job that is in the queue already, such as one from a killed run, does nothing. */
  private async add({ id, data, bytes }: Pending): Promise<void> {
    await this.redis.set(inputKey(id), bytes, "EX", KEEP_SECONDS);
    await this.queue.add(data.kind, data, { jobId: id, ...JOB_OPTIONS });
  }

  private async withdraw({ id }: Pending): Promise<void> {
    await Promise.all([this.queue.remove(id), this.redis.del(inputKey(id), resultKey(id))]);
  }

  private async collect(): Promise<void> {
    this.isCollecting = true;
    try {
      // A job that is lost becomes the oldest in time, so none is looked into while that one changes.
      for (let oldest = "", since = 0; this.pending.size > 0; ) {
        const keys = [...this.pending.keys()];
        if (keys[0] !== oldest) [oldest, since] = [keys[0], performance.now()];
        const reply = await this.listener.blpop(keys, WAIT_SECONDS);
        if (reply !== null) this.deliver(...reply);
        if (performance.now() - since < REVIEW_MS) continue;
        await Promise.all(Array.from(this.pending.values(), (job) => this.review(job)));
        if (reply === null) await this.tellIfNoWorkers();
        since = performance.now();
      }
    } catch (thrown) {
      this.failAll(thrown);
    }
    this.isCollecting = false;
  }

  private deliver(key: string, json: string): void {
    const result = JSON.parse(json) as never;
    for (const { resolve } of this.pending.get(key)?.askers ?? []) resolve(result);
    this.pending.delete(key);
  }

  /** Adds a job again if it has failed or vanished. */
  private async review(job: Pending): Promise<void> {
    const key = resultKey(job.id);
    const state = await this.queue.getJobState(job.id);
    if ((state !== "failed" && state !== "unknown") || (await this.redis.exists(key))) return;
    if (state === "failed") {
      const reason = (await this.queue.getJob(job.id))?.failedReason ?? "its worker was lost";
      await this.withdraw(job);
      if (++job.failures === ATTEMPTS) {
        this.pending.delete(key);
        for (const { reject } of job.askers) reject(errorIn(reason));
      }
    }
    if (this.pending.has(key)) await this.add(job);
  }

  private async tellIfNoWorkers(): Promise<void> {
    if (this.hasToldOfNoWorkers || (await this.queue.getActiveCount()) > 0) return;
    if ((await this.queue.getWaitingCount()) === 0) return;
    this.hasToldOfNoWorkers = true;
    this.options.onNotice("Waiting for a worker. Start one with `crestline worker --queue …`.");
  }

  private failAll(thrown: unknown): void {
    const error = this.server.failure(thrown);
    for (const { askers } of this.pending.values()) for (const { reject } of askers) reject(error);
  }
}

/** Has the queue's workers summarize a batch's chunks. */
export async function queueRunner(recipe: Recipe, options: SubmitterOptions): Promise<Runner> {
  const submitter = await Submitter.open(recipe, options);
  return {
    window: submitter.window,
    run: (chunk) => submitter.run("lines", chunk),
    close: () => submitter.close(),
  };
}
