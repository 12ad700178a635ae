import { isMainThread } from "node:worker_threads";
import { workerFile } from "@crestline/foundation";
import { createRemoteSession } from "./remote-session.ts";
import { createSession, type Graph, type Session } from "./session.ts";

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
  const runsHere = (hasBriefRuns && isMainThread) || workerFile("session") === undefined;
  return runsHere ? createSession(graph, threads) : createRemoteSession(graph, threads);
}
