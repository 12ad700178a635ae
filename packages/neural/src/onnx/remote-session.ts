import { WorkerPool } from "@crestline/foundation";
import type { Graph, Session, Tensors } from "./session.ts";

/** A session in a child process, which is started again if it is lost. */
export async function createRemoteSession(graph: Graph, threads: number): Promise<Session> {
  const options = { size: 1, isolation: "process", tasksPerWorker: 64 } as const;
  const pool = await WorkerPool.open<typeof import("./session.worker.ts")>("session", options);
  const load = () => pool.run("load", { graph, threads });
  const close = (): void => void pool.close();
  async function run(inputs: Tensors): Promise<Tensors> {
    return (await pool.run("run", inputs)) ?? load().then(() => run(inputs));
  }
  try {
    return { ...(await load()), run, close };
  } catch (thrown) {
    close();
    throw thrown;
  }
}
