import readWorkbook from "read-excel-file/node";
import type { Allowance } from "../allowance.ts";
import { wholeBytes } from "../bytes/open.ts";
import { appearanceOf, type Hidden } from "../office/workbook.ts";
import { cannotRead, NotADocument } from "../problems.ts";
import type { Input, Reading } from "../reading.ts";
import { Table } from "../records/table.ts";

/** Any number of cells may share one stored string, so their text is measured before it is read. */
function refuseVastText(rows: unknown[][], allowance: Allowance): void {
  let length = 0;
  for (const row of rows)
    for (const cell of row) if (typeof cell === "string") length += cell.length;
  if (length > allowance.left("characters")) allowance.spend("characters", length);
}

/** Empties what a sheet hides, so that the other rows keep their numbers. Tells whether that held text. */
function emptyHidden(rows: unknown[][], hidden: Hidden, textField?: string): boolean {
  let hidText = false;
  const empty = (row: unknown[] = [], from = 0, to = row.length): void => {
    hidText ||= row.slice(from, to).some((cell) => typeof cell === "string");
    row.fill(null, from, to);
  };
  for (const number of hidden.rows) empty(rows[number - 1]);
  for (const [first, last] of hidden.columns) {
    const isNamed = rows.slice(0, 10).some((row) => row.slice(first - 1, last).includes(textField));
    if (!isNamed) for (const row of rows) empty(row, first - 1, last);
  }
  return hidText;
}

function hiddenWarning(what: string, path: string): Reading {
  const message = `Left out ${what} of ${path}. To include what is hidden, show it and save the file.`;
  return { warning: { code: "hidden-not-read", message } };
}

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const { path, format, chunks, textField, allowance } = input;
  const bytes = await wholeBytes(chunks);
  const { hidden, texts } = await appearanceOf(bytes, allowance);

  const failures: { sheet: string; thrown: unknown }[] = [];
  let counted = 0;
  // A sheet that is only a chart has no data.
  for (const { sheet, data = [] } of await readWorkbook(bytes)) {
    const hides = hidden.get(sheet);
    if (hides?.sheet) {
      yield [hiddenWarning(`the hidden sheet "${sheet}"`, path)];
      continue;
    }
    refuseVastText(data, allowance);
    if (hides && emptyHidden(data, hides, textField)) {
      yield [hiddenWarning(`the hidden rows or columns in sheet "${sheet}"`, path)];
    }
    for (const row of texts.size > 0 ? data : []) {
      for (const [at, cell] of row.entries()) row[at] = texts.get(cell as string) ?? cell;
    }
    try {
      const table = new Table(data, { path, format, sheet }, input, counted);
      yield table.read(data);
      yield table.warnings();
      counted = table.counted;
    } catch (thrown) {
      failures.push({ sheet, thrown });
    }
  }
  const hasNoProse = failures.every(({ thrown }) => thrown instanceof NotADocument);
  if (counted === 0 && failures.length > 0 && hasNoProse) throw failures[0].thrown;
  // Beside a sheet of documents, one of figures or without the chosen column is no fault.
  yield failures.map(({ sheet, thrown }) => {
    const problem = cannotRead(`sheet "${sheet}" of ${path}`, thrown);
    const isAside = thrown instanceof NotADocument || (counted > 0 && textField !== undefined);
    return isAside
      ? { warning: { code: "sheet-not-read", message: problem.message } }
      : { problem };
  });
}
