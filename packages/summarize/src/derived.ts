import type { Run } from "./run.ts";

/** Whether two values are the same, or are object literals with the same fields. */
function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (a?.constructor !== Object || b?.constructor !== Object) return false;
  const [own, other] = [a, b] as Record<string, unknown>[];
  return Object.keys({ ...own, ...other }).every((key) => Object.is(own[key], other[key]));
}

interface Entry<Result> {
  readonly inputs: readonly unknown[];
  readonly result: Promise<Result>;
}

function isFor({ inputs }: Entry<unknown>, others: readonly unknown[]): boolean {
  for (let i = 0; i < others.length; i++) if (!isSame(inputs[i], others[i])) return false;
  return inputs.length === others.length;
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
  const entriesOf = ({ corpus }: Run): Entry<Result>[] | undefined =>
    corpus.derived.get(compute) as Entry<Result>[] | undefined;

  async function computeAndKeep(run: Run, inputs: Inputs): Promise<Result> {
    const { corpus, pace, runtime } = run;
    const result = compute({ corpus, pace, runtime }, ...inputs);
    const value = await result;
    const entries = entriesOf(run) ?? [];
    if (entries.unshift({ inputs, result }) > capacity) entries.pop();
    corpus.derived.set(compute, entries);
    return value;
  }

  return (run, ...inputs) =>
    entriesOf(run)?.find((entry) => isFor(entry, inputs))?.result ?? computeAndKeep(run, inputs);
}
