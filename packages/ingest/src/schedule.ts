import { availableCores, inOrder, WorkerPool, workerFile } from "@crestline/foundation";
import { FORMATS } from "./formats/registry.ts";
import { type FileRequest, readFile } from "./read-file.ts";
import type { Reading } from "./reading.ts";
import { unpack } from "./transfer.ts";

type ReadPool = WorkerPool<typeof import("./read.worker.ts")>;

/** Workers load and warm up the libraries anew, which pays only if this much work is left. */
const WORTH_A_POOL_MS = 1500;
/** The first files are slow while libraries load and compile, and say little about the rest. */
const WARM_UP_MS = 200;
const TASK_MS = 20;
const TASKS_AHEAD_PER_THREAD = 4;
const MAX_TASK_SIZE = 2 ** 23;

export interface FileReadings {
  job: FileRequest;
  batches: AsyncIterable<Reading[]> | Reading[][];
}

/** Standard input, pipes and big line-based files stay on this thread, where they can stream. */
function mustStream({ size, format }: FileRequest): boolean {
  return size === Infinity || (size > MAX_TASK_SIZE && (!format || !!FORMATS[format].streams));
}

/** Consecutive jobs, up to `maxFiles` and up to a size that may be held at once. */
function* tasksOf(jobs: FileRequest[], maxFiles: number): Iterable<FileRequest[]> {
  let task: FileRequest[] = [];
  let size = 0;
  for (const job of jobs) {
    size += job.size;
    if (task.length > 0 && (task.length >= maxFiles || size > MAX_TASK_SIZE)) {
      yield task;
      task = [];
      size = job.size;
    }
    task.push(job);
  }
  yield task;
}

async function runTask(pool: ReadPool, jobs: FileRequest[]): Promise<FileReadings[]> {
  const here = (): FileReadings[] => jobs.map((job) => ({ job, batches: readFile(job) }));
  if (jobs.some(mustStream)) return here();
  // Workers report bad files as readings. If a worker itself fails, this thread does its task.
  return pool
    .run("read", jobs)
    .then((files) => jobs.map((job, i) => ({ job, batches: [files[i].map(unpack)] })), here);
}

async function* readOnPool(
  tasks: Iterable<FileRequest[]>,
  size: number,
): AsyncIterable<FileReadings> {
  const pool: ReadPool = await WorkerPool.open("read", { size, isolation: "thread" });
  const window = { items: size * TASKS_AHEAD_PER_THREAD };
  try {
    for await (const files of inOrder(tasks, (task) => runTask(pool, task), window)) yield* files;
  } finally {
    await pool.close();
  }
}

/** Times the reading alone, without what the consumer does between batches. */
class Stopwatch {
  elapsed = 0;

  async *time(batches: AsyncIterable<Reading[]>): AsyncIterable<Reading[]> {
    let start = performance.now();
    for await (const batch of batches) {
      this.elapsed += performance.now() - start;
      yield batch;
      start = performance.now();
    }
  }
}

/** Reads files in order: on this thread, until their pace shows that the rest are worth a pool. */
export async function* readFiles(
  jobs: FileRequest[],
  maxThreads?: number,
): AsyncIterable<FileReadings> {
  const stopwatch = new Stopwatch();
  let warm: { files: number; elapsed: number } | undefined;
  for (const [done, job] of jobs.entries()) {
    const left = jobs.length - done;
    if (warm && left > 1) {
      const msPerFile = (stopwatch.elapsed - warm.elapsed) / (done - warm.files);
      const threads = msPerFile * left > WORTH_A_POOL_MS ? (maxThreads ?? availableCores()) : 1;
      if (threads > 1 && workerFile("read")) {
        const tasks = tasksOf(jobs.slice(done), TASK_MS / msPerFile);
        return yield* readOnPool(tasks, Math.min(threads, left));
      }
    }
    if (stopwatch.elapsed > WARM_UP_MS) warm ??= { files: done, elapsed: stopwatch.elapsed };
    yield { job, batches: stopwatch.time(readFile(job)) };
  }
}
