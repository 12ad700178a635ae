import type { Block } from "@crestline/foundation";
import { ENDS_IN_STOP, skipSpace, trimEnd } from "../characters.ts";
import { Form } from "../corpus.ts";
import type { SentenceCursor } from "./splitter.ts";

const NOTE_MARKS = /(?: ?\[\w{1,3}\]){1,8}$/;

/** Steps through the caller's own units, in the text that joins them with `\n`. */
export class UnitCursor implements SentenceCursor {
  start = 0;
  end = 0;
  block = -1;
  form = 0;
  private unit = 0;
  private offset = 0;
  private blocksBegun = 0;

  constructor(
    private readonly units: readonly string[],
    private readonly blocks: readonly Block[],
  ) {}

  next(): boolean {
    while (this.unit < this.units.length) {
      const unit = this.units[this.unit++];
      const indent = skipSpace(unit, 0);
      this.start = this.offset + indent;
      this.end = this.offset + trimEnd(unit, indent, unit.length);
      this.offset += unit.length + 1;
      if (this.end === this.start) continue;
      this.form = ENDS_IN_STOP.test(unit.trimEnd().replace(NOTE_MARKS, "").slice(-12))
        ? Form.Terminated
        : 0;
      this.findBlock();
      return true;
    }
    return false;
  }

  /** A unit is never split, so it belongs to the block in which it ends. */
  private findBlock(): void {
    const { blocks } = this;
    while (this.blocksBegun < blocks.length && blocks[this.blocksBegun].offset < this.end)
      this.blocksBegun++;
    const last = this.blocksBegun - 1;
    this.block = last >= 0 && blocks[last].offset + blocks[last].length >= this.end ? last : -1;
  }
}
