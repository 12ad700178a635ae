import { refuseOption } from "@crestline/foundation";
import { METHOD_NAMES } from "@crestline/summarize/adapters";
import { PAPER_BASELINES } from "../baselines/registry.ts";
import { firstTokens, oracle, oracleLead } from "../systems/bounds.ts";
import { methodSystem, RANK_SUFFIX } from "../systems/methods.ts";
import type { System } from "../systems/system.ts";

/** Systems that exist only to be compared with. */
const BASELINES: readonly System[] = [firstTokens, oracleLead, oracle, ...PAPER_BASELINES];

export const SYSTEM_NAMES: readonly string[] = [
  ...METHOD_NAMES,
  ...BASELINES.map(({ name }) => name),
];

/** Whether a method that is named without a suffix gets ranked documents. */
type Ranking = "without" | "with" | "both";

function systemsNamed(name: string, ranking: Ranking): System[] {
  const baseline = BASELINES.find((system) => system.name === name);
  if (baseline) return [baseline];
  const method = METHOD_NAMES.find((known) => name === known || name === known + RANK_SUFFIX);
  if (!method) return refuseOption("each method", `one of ${SYSTEM_NAMES.join(", ")}`, name);
  if (name !== method || ranking === "with") return [methodSystem(method, true)];
  return ranking === "both"
    ? [methodSystem(method, false), methodSystem(method, true)]
    : [methodSystem(method, false)];
}

export function systemsFor(wanted: readonly (string | System)[], ranking: Ranking): System[] {
  if (!Array.isArray(wanted) || wanted.length === 0)
    refuseOption("systems", "a list of one or more", wanted);
  // Under "both", the plain name brings its ranked row along.
  const implied =
    ranking === "both"
      ? wanted.filter((one) => typeof one === "string").map((name) => name + RANK_SUFFIX)
      : [];
  return wanted.flatMap((system) => {
    if (typeof system === "string")
      return implied.includes(system) ? [] : systemsNamed(system, ranking);
    const isSystem = typeof system?.name === "string" && typeof system.summarize === "function";
    return isSystem
      ? [system]
      : refuseOption("each system", "a name or { name, summarize }", system);
  });
}
