import type { Run } from "./run.ts";

/** Whether two values are the same, or are object literals with the same fields. */
function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (a?.constructor !== Object || b?.constructor !== Object) return false;
  const [own, other] = [a, b] as Record<string, unknown>[];
  return Object.keys({ ...own, ...other }).every((key) => Object.is(own[key], other[key]));
}

/**
 * Keeps what `compute` derives from a corpus, for as long as the corpus lives. A corpus never
 * changes, and the key is every other argument that `compute` gets, so an entry cannot go stale.
 * Only the latest `capacity` results are kept, and a call that fails leaves nothing behind.
 */
export function derived<Inputs extends unknown[], Result>(
  compute: (run: Run, ...inputs: Inputs) => Promise<Result>,
  capacity = 1,
): (run: Run, ...inputs: Inputs) => Promise<Result> {
  return async ({ corpus, pace, runtime }, ...inputs) => {
    const kept = (): { inputs: Inputs; result: Result }[] =>
      (corpus.derived.get(compute) as ReturnType<typeof kept> | undefined) ?? [];
    const entry = kept().find(
      (own) =>
        own.inputs.length === inputs.length &&
        own.inputs.every((input, i) => isSame(input, inputs[i])),
    );
    if (entry !== undefined) return entry.result;
    const result = await compute({ corpus, pace, runtime }, ...inputs);
    corpus.derived.set(compute, [{ inputs, result }, ...kept()].slice(0, capacity));
    return result;
  };
}
