// The child process of network.ts, which holds one graph.
import { createSession, type Graph, type Session, type Tensors } from "./session.ts";

interface Setup {
  graph: Graph;
  threads: number;
}

let session: Promise<Session> | undefined;

export async function load({ graph, threads }: Setup): Promise<Omit<Session, "run" | "close">> {
  session ??= createSession(graph, threads);
  const { inputNames, outputNames } = await session;
  return { inputNames, outputNames };
}

/** Every run names the graph, since a process that is lost is replaced by an empty one. */
export async function run({
  graph,
  threads,
  inputs,
}: Setup & { inputs: Tensors }): Promise<Tensors> {
  session ??= createSession(graph, threads);
  return (await session).run(inputs);
}
