import * as dense from "./js/dense.ts";
import { density } from "./js/density.ts";
import { knapsack } from "./js/knapsack.ts";
import { layer } from "./js/layer.ts";
import { nearestDenser } from "./js/nearest-denser.ts";
import * as statistics from "./js/statistics.ts";
import type { Kernels } from "./kernels.ts";
import { resolveBackend } from "./native/addon.ts";
import { nativeKernels } from "./native/kernels.ts";
import { checkOptions, type KernelOptions } from "./options.ts";

const jsKernels: Kernels = { density, nearestDenser, knapsack, layer, ...dense, ...statistics };

export function kernelsFor(options: KernelOptions): Kernels {
  checkOptions(options);
  return resolveBackend(options.backend) === "native" ? nativeKernels : jsKernels;
}
