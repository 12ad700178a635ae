const PLAIN = /^-?\d+(\.\d+)?$/;
const FIGURE = /^[+-]?[.,]?\d[\d.,]*(e[+-]?\d+)?$/i;
/** A currency's sign, a percent sign, and the spaces or apostrophes that group thousands. */
const DECORATION = /\s?\p{Sc}\s?|\s?%$|(?<=\d)[ '’](?=\d{3}\b)/gu;
/** A comma that cannot be grouping thousands: `4,5`, `0,125` or `1.200,500`. */
const DECIMAL_COMMA = /^\D*0,\d|\d,(\d\d?|\d{4,})\D*$|\.\d{3},\d/;
const GROUPED = {
  point: /^[+-]?\d{1,3}(,\d{2,3})+(\.\d+)?$/,
  comma: /^[+-]?\d{1,3}(\.\d{3})+(,\d+)?$/,
};
const MAX_LENGTH = 40;

/** The number that a cell holds, or spells as `4.5`, `4,5`, `$1,200` or `1 200`. */
export function numberIn(cell: unknown, hasDecimalComma = false): number | undefined {
  if (typeof cell === "number" || typeof cell === "bigint") return Number(cell);
  if (typeof cell !== "string" || cell.length > MAX_LENGTH) return undefined;
  if (!hasDecimalComma && PLAIN.test(cell)) return Number(cell);
  let figure = cell.normalize("NFKC").trim().replace("−", "-").replace(DECORATION, "");
  if (!FIGURE.test(figure)) return undefined;
  if (hasDecimalComma || DECIMAL_COMMA.test(figure)) {
    figure = (GROUPED.comma.test(figure) ? figure.replaceAll(".", "") : figure).replace(",", ".");
  } else if (GROUPED.point.test(figure)) figure = figure.replaceAll(",", "");
  const number = Number(figure);
  return Number.isFinite(number) ? number : undefined;
}

/** Reads the numbers of a column, whose other `cells` show whether 1,250 is above a thousand. */
export function numberReader(cells: readonly unknown[]): (cell: unknown) => number | undefined {
  const hasDecimalComma = cells.some(
    (cell) => typeof cell === "string" && numberIn(cell) !== undefined && DECIMAL_COMMA.test(cell),
  );
  return (cell) => numberIn(cell, hasDecimalComma);
}
