import { formatLocation, locate, type SourceDocument } from "@crestline/ingest";
import type { Passage, SummarySentence } from "@crestline/summarize";
import { withCitableStructure } from "@crestline/text";

type Cited = Passage & { text?: string };

export interface Citer {
  /** Names the place that a person can open to find a passage. */
  (passage: Cited): string;
  /** The passage's document, unless several may be. */
  sourceOf(passage: Cited): SourceDocument | undefined;
}

export function citerFor(documents: readonly SourceDocument[]): Citer {
  const byId = new Map<string, SourceDocument[]>();
  for (const document of documents) {
    if (!byId.get(document.id)?.push(document)) byId.set(document.id, [document]);
  }
  // A caller may repeat an id, and a record's id may be a file's path. The text tells them apart,
  // and where it cannot, the id must do.
  const sourceOf: Citer["sourceOf"] = ({ documentId, offset, text = "" }) => {
    const holders =
      byId.get(documentId)?.filter((document) => document.text.startsWith(text, offset)) ?? [];
    return holders.length === 1 || text !== "" ? holders[0] : undefined;
  };
  const cite = (passage: Cited): string => {
    const source = sourceOf(passage);
    return source
      ? formatLocation(locate(withCitableStructure(source), passage.offset))
      : passage.documentId;
  };
  return Object.assign(cite, { sourceOf });
}

/** A sentence's place, and how many sources agree with it, its own included, and how many do not. */
export function citationOf(sentence: SummarySentence, cite: Citer): string {
  const [agreeing, disagreeing] = [sentence.support.length + 1, sentence.conflicts.length];
  return [
    cite(sentence),
    ...(agreeing > 1 ? [`${agreeing} sources agree`] : []),
    ...(disagreeing > 0
      ? [disagreeing > 1 ? `${disagreeing} sources disagree` : "1 source disagrees"]
      : []),
  ].join("; ");
}
