import readWorkbook from "read-excel-file/node";
import { checkedParts } from "../bytes/office-zip.ts";
import { wholeBytes } from "../bytes/open.ts";
import { LIMITS, overLimit } from "../limits.ts";
import { cannotRead, NotADocument } from "../problems.ts";
import type { Input, Reading } from "../reading.ts";
import { Table } from "../records/table.ts";

/** The library fills the rectangle up to the farthest cell, however few cells a sheet stores. */
function refuseVastSheet(xml: string): void {
  // Columns A to Z and under a million rows are within the limit, and quick to confirm.
  if (!/ r="([A-Z]{2}|[A-Z]?\d{7})|<dimension ref="\w+:([A-Z]{2}|[A-Z]\d{7})/.test(xml)) return;
  let rows = 0;
  let lastColumn = "A";
  for (const [, column, row] of xml.matchAll(/[\s:](?:r="|ref="\w+:)([A-Z]{0,3})(\d+)"/g)) {
    rows = Math.max(rows, Number(row));
    if (column.padStart(3) > lastColumn.padStart(3)) lastColumn = column;
  }
  const columns = [...lastColumn].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
  if (rows * columns <= LIMITS.sheetCells) return;
  throw overLimit(
    `A sheet reaches to ${lastColumn}${rows}, past the limit of ${LIMITS.sheetCells / 1e6} million cells.`,
    "Delete the rows and columns beyond its data, or save it as CSV.",
  );
}

export async function* read(input: Input): AsyncIterable<Reading[]> {
  const { path, format, chunks, textField, allowance } = input;
  const bytes = await wholeBytes(chunks);
  for await (const [, part] of checkedParts(bytes, LIMITS.workbookSize, allowance)) {
    const start = part.indexOf("sheetData");
    if (start !== -1) refuseVastSheet(part.toString("latin1", 0, part.lastIndexOf("sheetData")));
  }
  const failures: { sheet: string; thrown: unknown }[] = [];
  let counted = 0;
  // A sheet that is only a chart has no data.
  for (const { sheet, data = [] } of await readWorkbook(bytes)) {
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
