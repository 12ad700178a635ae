import { WorkerPool } from "@crestline/foundation";

export type Pool = WorkerPool<typeof import("./service.worker.ts")>;

/** Processes, so that no input can end the one that owns them. */
export function startPool(size: number): Promise<Pool> {
  // Models are fetched before a pool starts, so no task can cause a download.
  return WorkerPool.open("service", { size, isolation: "process", env: { HF_HUB_OFFLINE: "1" } });
}
