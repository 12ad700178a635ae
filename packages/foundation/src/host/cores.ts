import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";

function readIfPresent(...path: string[]): string {
  try {
    return readFileSync(join(...path), "latin1");
  } catch {
    return "";
  }
}

/** A cgroup's quota in cores. Version 2 writes "max" for none, and version 1 writes -1. */
function quotaOf(folder: string): number {
  const [quota, period] = (
    readIfPresent(folder, "cpu.max") ||
    `${readIfPresent(folder, "cpu.cfs_quota_us")} ${readIfPresent(folder, "cpu.cfs_period_us")}`
  ).split(" ");
  const cores = Number(quota) / Number(period);
  return cores > 0 ? cores : Infinity;
}

/**
 * The lowest CPU quota, in cores, of this process's cgroup and its ancestors. A container may see
 * its own cgroup at the top of the mount, whatever path /proc gives.
 */
export function cpuQuota(root = "/"): number {
  let lowest = Infinity;
  for (const line of readIfPresent(root, "proc/self/cgroup").split("\n")) {
    const [, controllers, path] = /^\d+:(|(?:\w+,)*cpu(?:,\w+)*):(.*)$/.exec(line) ?? [];
    if (path === undefined) continue;
    let folder = join(root, "sys/fs/cgroup", controllers && "cpu");
    for (const name of path.split("/")) {
      folder = join(folder, name);
      lowest = Math.min(lowest, quotaOf(folder));
    }
  }
  return lowest;
}

let cores: number | undefined;

/** How many threads can run at once. Node 20's own count ignores a container's CPU quota. */
export function availableCores(): number {
  cores ??= Math.max(1, Math.floor(Math.min(availableParallelism(), cpuQuota())));
  return cores;
}
