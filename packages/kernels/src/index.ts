export { type DensityOptions, density } from "./density.ts";
export { knapsack } from "./knapsack/knapsack.ts";
export { instructionSets, resolveBackend } from "./native/addon.ts";
export { type NearestDenserOptions, nearestDenser } from "./nearest-denser.ts";
export { cosines, type NearestNeighboursOptions, nearestNeighbours } from "./nearest-neighbours.ts";
export type { Backend, InstructionSet, KernelOptions } from "./options.ts";
export type { Neighbours, Rows } from "./rows.ts";
export { pickVectors, quantize, type Vectors } from "./vectors.ts";
