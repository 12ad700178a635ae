// The process of remote-session.ts.
import { createSession, type Graph, type Session, type Tensors } from "./session.ts";

let session: Session | undefined;

export async function load(source: {
  graph: Graph;
  threads: number;
}): Promise<Pick<Session, "inputNames" | "outputNames">> {
  session = await createSession(source.graph, source.threads);
  return { inputNames: session.inputNames, outputNames: session.outputNames };
}

/** Gives nothing if no graph is loaded. */
export async function run(inputs: Tensors): Promise<Tensors | undefined> {
  return session?.run(inputs);
}
