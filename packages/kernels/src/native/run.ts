import { availableCores, refuseOption, throwIfAborted } from "@crestline/foundation";
import type { KernelOptions } from "../options.ts";
import { type Addon, type Launch, type Outcome, requireAddon } from "./addon.ts";

/** A job that is expected to take less runs on the calling thread. */
const INLINE_NANOSECONDS = 1e6;
const PROGRESS_INTERVAL_MS = 100;
const [CANCELLED, PROGRESS] = [0, 1];

type Call = (addon: Addon, launch: Launch) => Outcome | Promise<Outcome>;

/** Makes one call into the addon: at once if it is short, and otherwise in the background. */
export async function run(
  nanoseconds: number,
  options: KernelOptions,
  call: Call,
): Promise<Outcome> {
  const addon = requireAddon();
  const { instructionSet = addon.instructionSets[0], signal, onProgress } = options;
  if (!addon.instructionSets.includes(instructionSet)) {
    const supported = `one that this processor has (${addon.instructionSets.join(", ")})`;
    refuseOption("instructionSet", supported, instructionSet);
  }
  throwIfAborted(signal);
  if (nanoseconds < INLINE_NANOSECONDS) return call(addon, [instructionSet, 1, undefined]);

  const control = new Uint32Array(2);
  const cancel = (): void => void Atomics.store(control, CANCELLED, 1);
  const watcher = onProgress && watch(control, addon.fullProgress, onProgress, cancel);
  signal?.addEventListener("abort", cancel);
  try {
    const cores = availableCores();
    const threads = Math.min(options.threads ?? cores, cores);
    const outcome = await call(addon, [instructionSet, threads, control]);
    watcher?.rethrow();
    throwIfAborted(signal);
    return outcome;
  } finally {
    watcher?.stop();
    signal?.removeEventListener("abort", cancel);
  }
}

/** Reports progress on a timer. If `onProgress` throws, the job stops and fails with that error. */
function watch(
  control: Uint32Array,
  full: number,
  onProgress: (doneFraction: number) => void,
  cancel: () => void,
): { stop(): void; rethrow(): void } {
  const failures: unknown[] = [];
  let done = 0;
  const timer = setInterval(() => {
    // Threads report out of order.
    done = Math.max(done, Atomics.load(control, PROGRESS) / full);
    try {
      onProgress(done);
    } catch (thrown) {
      failures.push(thrown);
      cancel();
    }
  }, PROGRESS_INTERVAL_MS);
  return {
    stop: () => clearInterval(timer),
    rethrow: () => {
      if (failures.length > 0) throw failures[0];
    },
  };
}
