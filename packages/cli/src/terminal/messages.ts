import { printableLine } from "@crestline/foundation/escape";
import { resolveBackend } from "@crestline/kernels";
import type { Options } from "@crestline/summarize";
import { METHODS } from "@crestline/summarize/adapters";
import { clearProgress } from "./progress.ts";

/** Says something to the person at the terminal, apart from the result. */
export function tell(message: string): void {
  clearProgress();
  process.stderr.write(`crestline: ${printableLine(message)}\n`);
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Says so if the JS kernels will run though nobody asked for them. */
export function warnIfNotNative({ backend = "auto" }: Options): void {
  if (backend !== "auto" || resolveBackend(backend) === "native") return;
  tell(
    "The native addon is not built, so the slower JS kernels run. Install a C++ compiler and run `node node_modules/crestline/native/install.mjs`, or pass --backend js.",
  );
}

/** Says which flags would do nothing, as they serve an option that is not in use. */
export function warnOfIdleFlags({
  rankDocuments,
  ranker,
  rankWeight,
  model,
  method,
}: Options): void {
  if (!rankDocuments && (ranker ?? rankWeight) !== undefined)
    tell("--ranker and --rank-weight do nothing without --rank-documents.");
  if (model !== undefined && method && !METHODS[method].takesModel)
    tell(`--model does nothing for the method ${method}.`);
}
