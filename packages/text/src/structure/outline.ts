import type { Block } from "@crestline/foundation";

/** A heading without a level lies below all that have one. */
const LOWEST_LEVEL = 99;

/** Follows a document's headings, sentence by sentence. */
export class Outline {
  /** The headings that are in force, the outermost first. */
  private readonly open: { level: number; sentence: number }[] = [];

  /** Reads the next sentence, and returns how many sentences back its heading is, or 0. */
  read(sentence: number, block: Block | undefined): number {
    const { open } = this;
    const level = block?.kind === "heading" ? (block.level ?? LOWEST_LEVEL) : Infinity;
    while (open.length > 0 && open[open.length - 1].level >= level) open.pop();
    const distance = open.length > 0 ? sentence - open[open.length - 1].sentence : 0;
    if (level !== Infinity) open.push({ level, sentence });
    return distance;
  }
}

/**
 * Gives levels to headings that look alike. If "Sales" comes right under both "North" and "South",
 * the headings that recur are subsections of those that do not.
 */
export function withSubsections(text: string, blocks: Block[]): Block[] {
  const nameOf = ({ offset, length }: Block): string => text.slice(offset, offset + length);
  const isHeading = (block?: Block): boolean => block?.kind === "heading";
  const headings = blocks.filter(isHeading);
  if (headings.length < 4) return blocks;
  const counts = new Map<string, number>();
  for (const name of headings.map(nameOf)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const recurs = (heading: Block): boolean => counts.get(nameOf(heading)) !== 1;
  const parents = blocks.filter((block, at) => {
    const next = blocks[at + 1];
    const isStacked =
      isHeading(block) &&
      isHeading(next) &&
      text.slice(block.offset + block.length, next.offset).trim() === "";
    return isStacked && block.level === next.level && !recurs(block) && recurs(next);
  });
  if (parents.length < 2) return blocks;
  const [{ level }] = parents;
  return blocks.map((block) =>
    isHeading(block) && block.level === level
      ? { ...block, level: (level ?? LOWEST_LEVEL - 2) + Number(recurs(block)) }
      : block,
  );
}
