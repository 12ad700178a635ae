import { printable, printableLine } from "@crestline/foundation/escape";
import { type Citer, citationOf } from "@crestline/service";
import type { Explanation, Summary } from "@crestline/summarize";
import { plural } from "../terminal/messages.ts";
import { disagreements } from "./disagreements.ts";

const brief = (value: number): string => String(Number(value.toPrecision(3)));

function describeScore({
  score,
  factors = {},
}: {
  score: number;
  factors?: Record<string, number>;
}): string {
  return Object.entries({ score, ...factors })
    .map(([name, value]) => `${name} ${brief(value)}`)
    .join(", ");
}

/** What `--explain` adds, as lines of plain text under each heading. */
function explanationSections(
  summary: Summary,
  { rejected, documents }: Explanation,
  cite: Citer,
): [string, string[]][] {
  const givers = documents.filter(({ sentences }) => sentences > 0);
  const shares = givers.map(
    ({ id, sentences, share }) =>
      `${id}: ${plural(sentences, "sentence")}, ${Math.round(100 * share)}% of the words`,
  );
  if (givers.length < documents.length)
    shares.push(`${plural(documents.length - givers.length, "other document")}: nothing`);
  const chosen = summary.sentences.map((sentence, place) => {
    const support =
      sentence.support.length > 0 ? `; also said in ${sentence.support.map(cite).join("; ")}` : "";
    return `Sentence ${place + 1} (${cite(sentence)}): ${describeScore(sentence)}${support}`;
  });
  const lost = rejected.map(
    (sentence) =>
      `${sentence.text.replace(/\s+/g, " ")} (${cite(sentence)}; score ${brief(sentence.score)}) ${sentence.reason}`,
  );
  return [
    ["Why these", chosen],
    ["Why not these", lost],
    ["What each document gave", shares],
  ];
}

/** What follows the sentences, as lines of plain text under each heading. */
export function sectionsOf(summary: Summary, cite: Citer, isCited: boolean): [string, string[]][] {
  const disputed = isCited ? disagreements(summary, cite) : [];
  const sections = summary.explanation
    ? explanationSections(summary, summary.explanation, cite)
    : [];
  return disputed.length > 0 ? [["Sources disagree", disputed], ...sections] : sections;
}

/** One sentence a line. */
export function renderText(summary: Summary, cite: Citer, isCited: boolean): string {
  const lines = summary.text.split("\n");
  const body = summary.sentences.map((sentence, place) =>
    isCited ? `${lines[place]} [${printableLine(citationOf(sentence, cite))}]` : lines[place],
  );
  const notes = sectionsOf(summary, cite, isCited).flatMap(([heading, items]) => [
    "",
    `${heading}:`,
    ...items.map((item) => `  ${printableLine(item)}`),
  ]);
  return printable([...body, ...notes].map((line) => `${line}\n`).join(""));
}
