import { readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import type { CrestlineError } from "@crestline/foundation";
import { STANDARD_INPUT } from "./bytes/open.ts";
import { listsUsers, PASSED_OVER, reasonToSkip } from "./passed-over.ts";
import { cannotRead } from "./problems.ts";

type Refuse = (path: string) => CrestlineError | undefined;

type Entry =
  | { path: string; named: boolean; size: number; listsUsers?: true }
  | { path: string; skipped: string }
  | { path: string; error: CrestlineError };

/** `part2` before `part10`, and the same on every machine, whatever its locale. */
export function inNaturalOrder(names: string[]): string[] {
  const compare = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);
  const keyOf = (name: string): string =>
    name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, "0"));
  return names
    .map((name) => ({ name, key: keyOf(name) }))
    .sort((a, b) => compare(a.key, b.key) || compare(a.name, b.name))
    .map(({ name }) => name);
}

function* visit(path: string, named: boolean, seen: Set<string>, refuse?: Refuse): Iterable<Entry> {
  try {
    const error = refuse?.(path);
    if (error) return yield { path, error };
    const stats = statSync(path);
    if (!stats.isFile() && !stats.isDirectory()) {
      return yield named
        ? { path, named, size: Infinity }
        : { path, skipped: "is not a regular file" };
    }
    const identity = realpathSync.native(path);
    if (seen.has(identity)) return;
    seen.add(identity);
    if (stats.isFile()) return yield { path, named, size: stats.size };
    const names = new Set(inNaturalOrder(readdirSync(path)));
    for (const name of names) {
      const child = join(path, name);
      const skipped = reasonToSkip(name, names);
      if (listsUsers(child, skipped)) {
        for (const entry of visit(child, false, seen, refuse)) yield { ...entry, listsUsers: true };
      } else if (skipped) yield { path: child, skipped };
      else if (!PASSED_OVER.test(name)) yield* visit(child, false, seen, refuse);
    }
  } catch (thrown) {
    yield { path, error: cannotRead(path, thrown) };
  }
}

/** Every file under `paths`, in a stable order and once each, however many links lead to it. */
export function* walk(paths: readonly string[], refuse?: Refuse): Iterable<Entry> {
  const seen = new Set<string>();
  for (const path of new Set(paths)) {
    if (path === STANDARD_INPUT) yield { path, named: true, size: Infinity };
    else yield* visit(path, true, seen, refuse);
  }
}
