import { isMainThread } from "node:worker_threads";
import { WorkerPool, workerFile } from "@crestline/foundation";
import { createSession, type Graph, type Session } from "./session.ts";
import type * as Child from "./session.worker.ts";

const MAX_RUNS_IN_FLIGHT = 16;

export interface NetworkOptions {
  threads: number;
  /** The caller keeps each run to a few milliseconds, and rests between runs. */
  hasBriefRuns?: boolean;
}

/**
 * Loads a graph where it can run without stalling the event loop: here if its runs are brief, else
 * in a child process. An idle session does not keep this process alive.
 *
 * Worker threads will not do. ONNX Runtime loads in one only if the main thread loaded it first,
 * and aborts the whole process if one is terminated during a run. So a host's worker thread gets
 * a child process too.
 */
export async function openNetwork(graph: Graph, options: NetworkOptions): Promise<Session> {
  const { threads, hasBriefRuns } = options;
  if ((hasBriefRuns && isMainThread) || !workerFile("session"))
    return createSession(graph, threads);
  const child = await WorkerPool.open<typeof Child>("session", {
    size: 1,
    isolation: "process",
    tasksPerWorker: MAX_RUNS_IN_FLIGHT,
  });
  const close = (): void => void child.close();
  const names = await child.run("load", { graph, threads }).catch((thrown) => {
    close();
    throw thrown;
  });
  return { ...names, close, run: (inputs) => child.run("run", { graph, threads, inputs }) };
}
