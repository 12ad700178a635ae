import { printableLine } from "@crestline/foundation/escape";
import type { RankedDocument } from "@crestline/summarize";
import { unreadWarning } from "@crestline/summarize/adapters";
import { operationCommand } from "./operation.ts";

/** A score and an id a line. Scores shrink as 1/n², so the decimals grow to keep them apart. */
function text(ranking: readonly RankedDocument[]): string {
  const decimals = 1 + 2 * String(ranking.length).length;
  return ranking
    .map(({ id, score }) => `${score.toFixed(decimals)}\t${printableLine(id)}\n`)
    .join("");
}

export const { declare, inputPaths, run } = operationCommand<RankedDocument[]>("rank", {
  formats: { text },
  notes(ranking) {
    if (ranking.length === 0) return ["The input holds no documents."];
    const warning = unreadWarning(ranking.flatMap((document) => document.warning ?? []));
    return warning ? [warning.message] : [];
  },
});
