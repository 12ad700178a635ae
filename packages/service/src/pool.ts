import { closeSync, openSync } from "node:fs";
import { devNull } from "node:os";
import { type Tasks, WorkerPool } from "@crestline/foundation";

/** Processes that run `<name>.worker.ts`, so that no input can end the one that owns them. */
export function startProcesses<Exports extends Tasks>(
  name: string,
  size: number,
): Promise<WorkerPool<Exports>> {
  // Models are fetched before a pool starts, so no task can cause a download.
  return WorkerPool.open(name, { size, isolation: "process", env: { HF_HUB_OFFLINE: "1" } });
}

/** Each such process calls this first. */
export function becomeWorker(): void {
  // A terminal or a service manager signals every process, but the parent decides when these stop.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => undefined);
  process.on("disconnect", () => process.exit());
  // What V8 prints as it aborts would reach the parent's log. An open takes the lowest free number.
  closeSync(2);
  openSync(devNull, "w");
}
