import { availableCores, WorkerPool, workerFile } from "@crestline/foundation";

export type AnalysisPool = WorkerPool<typeof import("./analysis.worker.ts")>;

/** One thread sends and appends every batch, and could not keep up with more. */
const MAX_WORKERS = 7;
/** A worker has its next batch at hand when it finishes one. */
export const BATCHES_PER_WORKER = 2;
/** A warm worker is twice as fast as a new one, so a pool waits this long for another call. */
const IDLE_MS = 10_000;

let idle: { pool: AnalysisPool; timer: NodeJS.Timeout } | undefined;

function takeIdle(): AnalysisPool | undefined {
  const taken = idle;
  idle = undefined;
  clearTimeout(taken?.timer);
  return taken?.pool;
}

/** Workers for all of `threads` but this one, if there are more and the host has workers. */
export async function acquirePool(threads = availableCores()): Promise<AnalysisPool | undefined> {
  const size = Math.min(threads - 1, MAX_WORKERS);
  if (size === 0 || workerFile("analysis") === undefined) return undefined;
  if (idle?.pool.size === size) return takeIdle();
  return WorkerPool.open("analysis", {
    size,
    tasksPerWorker: BATCHES_PER_WORKER,
    isolation: "thread",
  });
}

/** A pool that still works for a failed call is closed at once. */
export function releasePool(pool: AnalysisPool, isIdle: boolean): void {
  void (isIdle ? takeIdle() : pool)?.close();
  if (isIdle) idle = { pool, timer: setTimeout(() => takeIdle()?.close(), IDLE_MS).unref() };
}
