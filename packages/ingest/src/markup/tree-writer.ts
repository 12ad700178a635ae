import { type AnyNode, type Element, hasChildren, isTag, isText, type Text } from "domhandler";
import { subscript, superscript } from "../prose/notation.ts";
import { type Cell, type Row, writeTable } from "../prose/table.ts";
import { type Role, TextBuilder } from "../prose/text-builder.ts";

/** How a stretch of text is set. */
export interface TextStyle {
  bold?: boolean;
  /** Not shown, or struck out. */
  hidden?: boolean;
  position?: "raised" | "lowered" | "baseline";
}

/** A table's row as the markup has it. A span is 1 unless it is given. */
export interface MarkupRow {
  cells: { element: Element; columns?: number; rows?: number }[];
  isHeader: boolean;
}

const MAX_SPAN = 64;

const spanOf = (span?: number): number => Math.min(Math.max(span || 1, 1), MAX_SPAN) | 0;

/** Writes the text of a tree of markup. Each format says what its elements mean. */
export abstract class TreeWriter {
  constructor(protected builder: TextBuilder) {}

  protected abstract element(element: Element): void;

  /** The line, slide or paragraph where a node stands. */
  protected abstract numberOf(node: AnyNode): number;

  protected text(node: Text): void {
    this.add(node.data, node);
  }

  protected add(text: string, node: AnyNode): void {
    this.builder.add(text, text.trim() === "" ? 0 : this.numberOf(node));
  }

  write(node: AnyNode): void {
    if (isText(node)) this.text(node);
    else if (isTag(node)) this.element(node);
    else this.children(node);
  }

  protected children(node: AnyNode): void {
    if (hasChildren(node)) for (const child of node.children) this.write(child);
  }

  /** A list inside a note or a reference list is still part of that. */
  protected block(element: Element, role?: Role): void {
    const outer = this.builder.role;
    const isOuter = !role || (role.kind === "item" && outer !== undefined);
    this.builder.within(isOuter ? outer : role, () => this.children(element));
  }

  /** Writes what `write` adds to a builder of its own, for the caller to place. */
  protected capture(write: () => void): TextBuilder {
    const outer = this.builder;
    const inner = new TextBuilder(outer.landmarks.unit);
    this.builder = inner;
    write();
    this.builder = outer;
    return inner;
  }

  /** The text of an element on one line, such as a part of a formula. */
  protected textOf(element?: Element): string {
    return element ? this.capture(() => this.write(element)).text : "";
  }

  protected styled(element: Element, { bold, hidden, position = "baseline" }: TextStyle): void {
    if (hidden) return;
    const { builder } = this;
    const wasBold = builder.bold;
    builder.bold = bold ?? wasBold;
    if (position === "baseline") this.children(element);
    else this.shifted(element, position === "raised" ? superscript : subscript);
    builder.bold = wasBold;
  }

  private shifted(element: Element, notate: typeof superscript): void {
    // Brackets keep the spaces at either end, which a builder would trim.
    const { text } = this.capture(() => {
      this.builder.add("[", 0);
      this.children(element);
      this.builder.add("]", 0);
    });
    this.add(notate(text.slice(1, -1), this.builder.adjoining), element);
  }

  protected table(rows: MarkupRow[]): void {
    writeTable(this.builder, this.placed(rows));
  }

  private *placed(rows: MarkupRow[]): Iterable<Row> {
    /** For each column, the cell that reaches down into later rows, and the last of them. */
    const tall: { cell: Cell; lastRow: number }[] = [];
    for (const [at, { cells, isHeader }] of rows.entries()) {
      const row: Cell[] = [];
      let column = 0;
      for (const { element, columns, rows: height } of cells) {
        for (; tall[column]?.lastRow >= at; column += tall[column].cell.span) {
          // A label that covers several rows limits each of them.
          if (!isHeader && tall[column].cell.content.text.length < 80) row.push(tall[column].cell);
        }
        const content = this.capture(() => this.children(element));
        const cell = { content, column, span: spanOf(columns) };
        if (spanOf(height) > 1 && column < MAX_SPAN) {
          tall[column] = { cell, lastRow: at + spanOf(height) - 1 };
        }
        row.push(cell);
        column += cell.span;
      }
      yield { cells: row, isHeader };
    }
  }
}
