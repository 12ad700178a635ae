import {
  CrestlineError,
  messageOf,
  refuseOption,
  requireUnbundled,
  shippedFile,
} from "@crestline/foundation";
import type { Backend, InstructionSet } from "../options.ts";
import type { WordKernels } from "../word-table.ts";

export type Outcome = "done" | "cancelled" | "malformed" | "out-of-memory";

/** With `control`, the words [cancelled, progress], a kernel runs in the background. */
export type Launch = [set: InstructionSet, threads: number, control: Uint32Array | undefined];
type Kernel<Arrays extends unknown[]> = (
  ...all: [...Launch, ...Arrays]
) => Outcome | Promise<Outcome>;

type Dense = [vectors: Int8Array, dimensions: number];
type MaybeDense = [vectors: Int8Array | undefined, dimensions: number];
type Slots = [index: Int32Array, similarity: Float64Array];

/** The exports of native/src/binding/addon.cc. */
export interface Addon {
  instructionSets: InstructionSet[];
  /** The progress word of a finished job. */
  fullProgress: number;
  scanWords(
    workspace: Int32Array,
    spans: number,
    units: Uint16Array,
    kinds: Uint16Array,
    factor: number,
  ): number;
  findTerms(workspace: Int32Array, ...rest: Parameters<WordKernels["findTerms"]>): number;
  density: Kernel<
    [
      offsets: Uint32Array,
      terms: Uint32Array,
      againstOffsets: Uint32Array | undefined,
      againstTerms: Uint32Array | undefined,
      threshold: number,
      counts: Uint32Array,
    ]
  >;
  nearestDenser: Kernel<
    [
      offsets: Uint32Array,
      terms: Uint32Array,
      counts: Uint32Array,
      only: Uint32Array | undefined,
      ...Slots,
    ]
  >;
  denseDensity: Kernel<[...Dense, ...MaybeDense, threshold: number, counts: Uint32Array]>;
  denseNearestDenser: Kernel<
    [...Dense, counts: Uint32Array, only: Uint32Array | undefined, ...Slots]
  >;
  nearestNeighbours: Kernel<[...Dense, ...MaybeDense, count: number, ...Slots]>;
  cosines: Kernel<[...Dense, ...Dense, cosines: Float64Array]>;
  layer: Kernel<
    [rows: Float32Array, inputs: number, weights: Float64Array, floor: number, sums: Float32Array]
  >;
  nthCosine: Kernel<[offsets: Uint32Array, terms: Uint32Array, count: number, bin: Uint32Array]>;
  tally: Kernel<
    [
      offsets: Uint32Array,
      terms: Uint32Array,
      wordsByTerm: Uint32Array,
      lefts: Uint32Array,
      rights: Uint32Array,
      values: Float64Array,
      records: Float64Array,
    ]
  >;
  knapsack: Kernel<
    [values: Float64Array, weights: Uint32Array, capacity: number, taken: Uint8Array]
  >;
}

/** The addon, or the reason why there is none. */
let loaded: Addon | string | undefined;

function load(): Addon | string {
  const { process } = globalThis;
  const platform = process?.arch ? `${process.platform}-${process.arch}` : "this host";
  const file = shippedFile("prebuilds", platform, "crestline.node");
  if (file === undefined) return `it has not been built for ${platform}`;
  try {
    return requireUnbundled<Addon>(file);
  } catch (thrown) {
    return messageOf(thrown);
  }
}

function isAvailable(): boolean {
  loaded ??= load();
  return typeof loaded !== "string";
}

export function requireAddon(): Addon {
  loaded ??= load();
  if (typeof loaded !== "string") return loaded;
  throw new CrestlineError(
    "native-unavailable",
    `The native addon could not be loaded: ${loaded}.`,
    "Install a C++17 compiler, make and Python 3, then run `node node_modules/crestline/native/install.mjs`. " +
      'If you bundle your code, mark crestline as external. Or use the backend "js".',
  );
}

/** The back end that a request runs on. Naming `native` without the addon throws. */
export function resolveBackend(backend: Backend = "auto"): "native" | "js" {
  if (backend === "auto") return isAvailable() ? "native" : "js";
  if (backend === "native") requireAddon();
  else if (backend !== "js") refuseOption("backend", '"auto", "native" or "js"', backend);
  return backend;
}

/** The instruction sets that the addon can use on this processor, fastest first. */
export function instructionSets(): InstructionSet[] {
  return isAvailable() ? [...requireAddon().instructionSets] : [];
}
