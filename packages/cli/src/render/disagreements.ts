import { dayOf } from "@crestline/foundation";
import type { Citer } from "@crestline/service";
import type { Conflict, Passage, Summary } from "@crestline/summarize";

/** One line for each figure or statement that is disputed: every version, with its dates and sources. */
export function disagreements({ sentences }: Summary, cite: Citer): string[] {
  const sourceOf = (passage: Passage): string =>
    [cite(passage), dayOf(cite.sourceOf(passage) ?? {})].filter(Boolean).join(", ");
  const versionOf = (conflict: Conflict): string => {
    const { figure, offset, length } = conflict;
    const text = cite.sourceOf(conflict)?.text.slice(offset, offset + length);
    return figure ?? (text === undefined ? "the opposite" : `"${text.replace(/\s+/g, " ")}"`);
  };
  const isShownAbove = ({ documentId, offset }: Passage, place: number): boolean =>
    sentences
      .slice(0, place)
      .some(({ conflicts }) =>
        conflicts.some((other) => other.documentId === documentId && other.offset === offset),
      );
  return sentences.flatMap((sentence, place) =>
    isShownAbove(sentence, place)
      ? []
      : [...new Set(sentence.conflicts.map(({ insteadOf }) => insteadOf))].map((own) => {
          const conflicts = sentence.conflicts.filter(({ insteadOf }) => insteadOf === own);
          const others = [...new Set(conflicts.map(versionOf))].map((version) => {
            const sources = conflicts.filter((conflict) => versionOf(conflict) === version);
            return `${version} (${sources.map(sourceOf).join("; ")})`;
          });
          const first = `Sentence ${place + 1}${own === undefined ? "" : `: ${own}`} (${sourceOf(sentence)})`;
          return [first, ...others].join(" vs. ");
        }),
  );
}
