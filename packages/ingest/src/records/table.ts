import { formatLocation } from "../locate.ts";
import type { Reading, RecordSettings } from "../reading.ts";
import type { Source } from "../source.ts";
import { SAMPLE_SIZE } from "./choose-fields.ts";
import type { Field } from "./fields.ts";
import { findHeader, isFilled, type Row } from "./header.ts";
import { badRecord, RecordReader } from "./record-reader.ts";

function columnsOf(header: Row, width: number): Field<Row>[] {
  const taken = new Set<string>();
  return Array.from({ length: width }, (_, i) => {
    const label = String(header[i] ?? "").trim();
    const name = label === "" || taken.has(label) ? `${label || "column"} ${i + 1}` : label;
    taken.add(label);
    return { name, valueIn: (row) => row[i] ?? "" };
  });
}

function unclosedQuote(source: Source): Reading {
  const cause = "A quotation mark is never closed, so later rows may have run into this one.";
  return badRecord(source, cause, 'Close it, and write a mark inside a cell as "".');
}

/** Turns the rows of a sheet or a delimited file into documents. */
export class Table {
  private readonly records?: RecordReader<Row>;
  private readonly header?: Row;
  private readonly headerRow: number;
  private rowsRead = 0;
  private textless = 0;

  /** `start` is the table's first rows, empty ones included. `counted` records came before it. */
  constructor(
    start: Row[],
    private readonly source: Source,
    settings: RecordSettings,
    public counted = 0,
  ) {
    const rows = start.slice(0, SAMPLE_SIZE);
    const at = findHeader(rows, settings.textField);
    this.header = rows[at];
    // Under its header, a Qualtrics export has a row of questions and then one of their codes.
    const hasQuestions = String(rows[at + 2]?.[0]).startsWith('{"ImportId"');
    this.headerRow = at + (hasQuestions ? 3 : 1);
    const sample = rows.slice(this.headerRow).filter((row) => this.isRecord(row));
    if (sample.length === 0 && start.length < SAMPLE_SIZE) return;
    const width = this.header?.length ?? Math.max(0, ...sample.map((row) => row.length));
    this.records = new RecordReader(columnsOf(this.header ?? [], width), sample, settings);
  }

  /** Empty rows are not records, nor is the header where joined files repeat it. */
  private isRecord(row: Row): boolean {
    return row.some(isFilled) && !this.header?.every((name, i) => name === row[i]);
  }

  /** What the reader should know, once every row has been read. */
  warnings(): Reading[] {
    const { path } = this.source;
    const warnings = this.records?.warnings(path) ?? [];
    if (this.textless === 0) return warnings;
    const rows = this.textless === 1 ? "1 row" : `${this.textless} rows`;
    const message = `Left out ${rows} of ${formatLocation(this.source)} with no text.`;
    return [...warnings, { warning: { code: "rows-without-text", message } }];
  }

  /** Reads the next rows. Every row is given once and in order, the first ones too. */
  read(rows: Row[], misquoted?: WeakSet<Row>): Reading[] {
    const { path, format, sheet } = this.source;
    const readings: Reading[] = [];
    for (const row of rows) {
      const source: Source = { path, format, row: ++this.rowsRead };
      if (sheet !== undefined) source.sheet = sheet;
      const reading = misquoted?.has(row) ? unclosedQuote(source) : this.readRow(row, source);
      if (!reading) continue;
      this.counted++;
      if (!("source" in reading) || this.records?.matches(row)) readings.push(reading);
    }
    return readings;
  }

  private readRow(row: Row, source: Source): Reading | undefined {
    if (!this.records || this.rowsRead <= this.headerRow || !this.isRecord(row)) return undefined;
    const width = this.header?.length ?? Infinity;
    if (row.length > width && row.slice(width).some(isFilled)) {
      const cause = `It has ${row.length} cells, but the header has ${width}.`;
      return badRecord(source, cause, "Put text that holds the separator in quotes.");
    }
    const reading = this.records.read(row, this.counted + 1, source);
    // Totals, units and questions left unanswered.
    if (!("source" in reading) || isFilled(reading.text)) return reading;
    if (this.records.matches(row)) this.textless++;
    return undefined;
  }
}
