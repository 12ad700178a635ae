import Papa from "papaparse";
import type { Allowance } from "../allowance.ts";
import { textPieces } from "../bytes/decode.ts";
import { lookAhead } from "../bytes/peek.ts";
import { isTooLarge, LIMITS, refuseManyPieces, tooLarge } from "../limits.ts";
import type { Input, Reading } from "../reading.ts";
import { SAMPLE_SIZE } from "../records/choose-fields.ts";
import { findDialect } from "../records/dialect.ts";
import type { Row } from "../records/header.ts";
import { Table } from "../records/table.ts";

const DIALECT_SAMPLE = 2 ** 17;
/** Excel obeys such a first line, and does not show it as a row. */
const SEPARATOR_LINE = /^"?sep=([^"\n])\W*?\n/i;

/** Yields the rows of a text in batches, and adds to `misquoted` those whose quotes do not pair. */
async function* rowBatches(
  text: AsyncIterable<string>,
  misquoted: WeakSet<Row>,
  allowance: Allowance,
): AsyncIterable<Row[]> {
  const [first, pieces] = await lookAhead(text, DIALECT_SAMPLE);
  const start = first.join("").slice(0, DIALECT_SAMPLE);
  const [declaration = "", delimiter] = SEPARATOR_LINE.exec(start) ?? [];
  const dialect = delimiter ? { delimiter } : findDialect(start);
  let from = declaration.length;
  let unparsed = "";
  const parse = (isLast: boolean): Row[] => {
    refuseManyPieces(unparsed, dialect.delimiter, "cells in a row");
    const parser = new Papa.Parser({ ...dialect, newline: "\n" });
    const { data, errors, meta }: Papa.ParseResult<Row> = parser.parse(
      unparsed.slice(from),
      0,
      !isLast,
    );
    for (const { row = -1 } of errors) if (data[row]) misquoted.add(data[row]);
    unparsed = unparsed.slice(from + meta.cursor);
    from = 0;
    allowance.spend("elements", data.length);
    allowance.spend(
      "values",
      data.reduce((cells, row) => cells + row.length, 0),
    );
    return data;
  };
  let leftOver = 0;
  for await (const piece of pieces) {
    unparsed += piece;
    // An unfinished row is parsed again from its start, so wait until the text has doubled.
    if (unparsed.length < 2 * leftOver && !isTooLarge(unparsed.length, LIMITS.recordSize)) continue;
    yield parse(false);
    leftOver = unparsed.length;
    if (isTooLarge(leftOver, LIMITS.recordSize)) throw tooLarge("A row", LIMITS.recordSize);
  }
  yield parse(true);
}

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const { path, format, allowance } = input;
  const misquoted = new WeakSet<Row>();
  const rows = rowBatches(textPieces(input), misquoted, allowance);
  const [first, batches] = await lookAhead(rows, SAMPLE_SIZE);
  const table = new Table(first.flat(), { path, format }, input);
  for await (const batch of batches) yield table.read(batch, misquoted);
  yield table.warnings();
}
