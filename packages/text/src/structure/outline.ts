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
