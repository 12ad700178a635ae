import { CrestlineError, messageOf, requireUnbundled } from "@crestline/foundation";
import type * as Runtime from "onnxruntime-common";

/** A tensor as plain data, which can pass between processes. */
export interface Tensor {
  readonly data: Int32Array | BigInt64Array | Float32Array;
  readonly dims: readonly number[];
}

export type Tensors = Record<string, Tensor>;

/** An ONNX file's path, or its bytes. */
export type Graph = string | Uint8Array;

/** A loaded graph. */
export interface Session {
  readonly inputNames: readonly string[];
  readonly outputNames: readonly string[];
  run(inputs: Tensors): Promise<Tensors>;
  /** Frees the graph. No run may follow. */
  close(): void;
}

/** Failures reach the caller as errors, so the runtime's own log stays shut. */
const ONLY_FATAL = 4;

function loadRuntime(): typeof Runtime {
  try {
    return requireUnbundled("onnxruntime-node");
  } catch (thrown) {
    throw new CrestlineError(
      "missing-dependency",
      `ONNX Runtime did not load: ${messageOf(thrown).split("\n")[0]}.`,
      "Encoders and the document ranker need it. Install Crestline with its optional dependencies, or run `npm install onnxruntime-node@1.17.0`, on x64 or arm64 macOS, Windows or glibc Linux.",
      { cause: thrown },
    );
  }
}

function remedyFor(problem: string): string {
  const [, supported] = /max supported IR version: (\d+)/.exec(problem) ?? [];
  if (supported)
    return `Save it with IR version ${supported}: in Python's onnx package, set model.ir_version = ${supported} before onnx.save.`;
  if (/opset/i.test(problem)) return "Export it with opset 20 or earlier.";
  return "Use a whole ONNX file, with any file of weights beside it.";
}

function refuse(cause: unknown): never {
  const problem = `ONNX Runtime cannot run the model: ${messageOf(cause).trim()}`;
  throw new CrestlineError("invalid-model", problem, remedyFor(problem), { cause });
}

/** Loads a graph on this thread, which every run then blocks. Callers go through network.ts. */
export async function createSession(graph: Graph, threads: number): Promise<Session> {
  const { InferenceSession, Tensor } = loadRuntime();
  const options = { intraOpNumThreads: threads, logSeverityLevel: ONLY_FATAL } as const;
  const session = await InferenceSession.create(graph as Uint8Array, options).catch(refuse);
  return {
    inputNames: session.inputNames,
    outputNames: session.outputNames,
    close: () => void session.release(),
    async run(inputs) {
      const feeds = Object.entries(inputs).map(([name, { data, dims }]) => [
        name,
        new Tensor(data as Float32Array, dims),
      ]);
      const outputs = await session.run(Object.fromEntries(feeds)).catch(refuse);
      return Object.fromEntries(
        Object.entries(outputs).map(([name, { data, dims }]) => [name, { data, dims } as Tensor]),
      );
    },
  };
}
