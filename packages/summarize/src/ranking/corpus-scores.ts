import type { Warning } from "@crestline/foundation";
import { derived } from "../derived.ts";
import type { DocumentScores, RankerChoice } from "./scores.ts";

/** What the ranker says of each document of a corpus. */
export const ranksOf = derived(
  async ({ corpus: { documents }, runtime }, choice: RankerChoice): Promise<DocumentScores> => {
    const { scoreDocuments } = await import("./scores.ts");
    return scoreDocuments(documents, documents.length, choice, runtime);
  },
);

/** One warning for all the documents that the ranker could not judge, if there are any. */
export function unreadWarning([first, ...others]: readonly Warning[]): Warning | undefined {
  const outcome =
    others.length === 0 ? "It ranks last." : `It ranks last, with ${others.length} more like it.`;
  return first && { code: first.code, message: `${first.message} ${outcome}` };
}
