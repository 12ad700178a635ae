import { asError, availableCores } from "@crestline/foundation";
import type { Options } from "@crestline/summarize";
import type { Job } from "bullmq";
import { startProcesses } from "../pool.ts";
import { Capabilities } from "./capabilities.ts";
import { inputKey, type JobData, KEEP_SECONDS, QUEUE_NAME, resultKey } from "./protocol.ts";
import { loadQueuePackage, RedisServer } from "./redis.ts";

/** One job runs while the next is on its way. */
const JOBS_PER_PROCESS = 2;

/** This process only passes messages, so it can renew short locks, and a dead worker shows soon. */
const TIMING = { lockDuration: 6000, stalledInterval: 2000, runRetryDelay: 1000 };

export interface QueueWorkerOptions {
  address: string;
  /** The models that jobs may use, and the number of threads. */
  operator: Options;
  /** Never hears a document's text. */
  onNotice(message: string): void;
}

export interface QueueWorker {
  readonly server: string;
  readonly threads: number;
  /** Finishes the jobs in hand, and takes no more. */
  stop(): Promise<void>;
}

export async function startQueueWorker(options: QueueWorkerOptions): Promise<QueueWorker> {
  const { address, operator, onNotice } = options;
  const server = new RedisServer(address);
  const { Worker } = loadQueuePackage<typeof import("bullmq")>("bullmq");
  const capabilities = await Capabilities.of(operator);
  const redis = await server.connect(onNotice);
  const size = Math.min(operator.threads ?? Infinity, availableCores());
  const pool = await startProcesses<typeof import("./queue.worker.ts")>("queue", size);

  async function send(id: string, result: Uint8Array): Promise<void> {
    const key = resultKey(id);
    const sending = redis.multi().del(inputKey(id), key).rpush(key, Buffer.from(result));
    await sending
      .expire(key, KEEP_SECONDS)
      .exec()
      .catch((thrown) => Promise.reject(server.failure(thrown)));
  }

  async function carryOut(id: string, data: JobData): Promise<void> {
    const options = capabilities.optionsFor(data);
    const bytes = await redis.getBuffer(inputKey(id));
    // The input has expired. A submitter that still wants the result will send it again.
    if (bytes === null) return;
    const result = await pool.run("run", { kind: data.kind, bytes, options });
    await capabilities.checkUnchanged(options);
    await send(id, result);
  }

  async function work({ id, data }: Job<JobData>): Promise<void> {
    try {
      await carryOut(id as string, data);
    } catch (thrown) {
      const { code, problem, remedy } = asError(thrown);
      // Other problems may quote the job's text.
      const isSafe = code === "queue-failed";
      onNotice(isSafe ? `${problem} ${remedy}` : `A job failed: ${code}.`);
      throw new Error(JSON.stringify({ code, problem, remedy }));
    }
  }

  const worker = new Worker<JobData>(QUEUE_NAME, work, {
    ...TIMING,
    connection: redis,
    concurrency: pool.size * JOBS_PER_PROCESS,
    // The submitter counts a job's attempts, those that end in a worker's death included.
    maxStalledCount: 0,
    removeOnComplete: { count: 0 },
    removeOnFail: { age: KEEP_SECONDS },
  });
  worker.on("error", server.reporter(onNotice));

  async function stop(): Promise<void> {
    await worker.close(redis.status !== "ready");
    redis.disconnect();
    await pool.close();
  }

  await worker.waitUntilReady().catch(async (thrown) => {
    await stop().catch(() => undefined);
    throw server.failure(thrown);
  });
  return { server: server.name, threads: pool.size, stop };
}
