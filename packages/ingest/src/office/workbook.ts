// What an XLSX shows, where that differs from the values that it stores.
import type { Allowance } from "../allowance.ts";
import { checkedParts } from "../bytes/office-zip.ts";
import { LIMITS, overLimit } from "../limits.ts";
import { childrenOf, elementAt } from "../markup/elements.ts";
import { parseXml } from "../markup/parse.ts";
import { superscript } from "../prose/notation.ts";
import { resolvePart } from "./package.ts";

/** What is hidden in a sheet. Rows and columns count from 1. */
export interface Hidden {
  sheet: boolean;
  rows: Set<number>;
  columns: [first: number, last: number][];
}

export interface Appearance {
  /** By the name of the sheet. */
  hidden: Map<string, Hidden>;
  /** How each text reads that is partly raised or struck out. */
  texts: Map<string, string>;
}

const HIDDEN_LINE = /<(?:\w+:)?(row|col)\s[^<>]*\bhidden="(?:1|true)"[^<>]*>/g;
const SHARED_STRING_END = /<\/(?:\w+:)?si>/;

/** The library fills the rectangle up to the farthest cell, however few cells a sheet stores. */
function refuseVastSheet(xml: string, allowance: Allowance): void {
  // Columns A to Z and under 100,000 rows are within the limit, and quick to confirm.
  if (!/ r="([A-Z]{2}|[A-Z]?\d{6})|<dimension ref="\w+:([A-Z]{2}|[A-Z]\d{6})/.test(xml)) return;
  let rows = 0;
  let lastColumn = "A";
  for (const [, column, row] of xml.matchAll(/[\s:](?:r="|ref="\w+:)([A-Z]{0,3})(\d+)"/g)) {
    rows = Math.max(rows, Number(row));
    if (column.padStart(3) > lastColumn.padStart(3)) lastColumn = column;
  }
  const columns = [...lastColumn].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
  if (rows * columns > LIMITS.sheetCells) {
    throw overLimit(
      `A sheet reaches to ${lastColumn}${rows}, past the limit of ${LIMITS.sheetCells / 1e6} million cells.`,
      "Delete the rows and columns beyond its data, or save it as CSV.",
    );
  }
  // An empty cell takes a fifth of the memory that a value does.
  allowance.spend("values", (rows * columns) / 5);
}

function hiddenIn(xml: string): Omit<Hidden, "sheet"> {
  const hidden = { rows: new Set<number>(), columns: [] as Hidden["columns"] };
  for (const [tag, name] of xml.includes(' hidden="1') || xml.includes(' hidden="t')
    ? xml.matchAll(HIDDEN_LINE)
    : []) {
    const number = (key: string): number => Number(tag.split(` ${key}="`)[1]?.split('"')[0]);
    if (name === "row") hidden.rows.add(number("r"));
    else hidden.columns.push([number("min"), number("max")]);
  }
  return hidden;
}

function* formattedTexts(strings: Buffer, allowance: Allowance): Iterable<[string, string]> {
  if (!strings.includes("superscript") && !strings.includes("strike")) return;
  for (const xml of strings.toString().split(SHARED_STRING_END)) {
    if (!/"superscript"|strike/.test(xml)) continue;
    let [stored, shown] = ["", ""];
    const item = xml.slice(xml.search(/<(\w+:)?si>/));
    for (const run of childrenOf(childrenOf(parseXml(item, allowance))[0], "r")) {
      const text = (elementAt(run, "t")?.children[0] as { data?: string } | undefined)?.data ?? "";
      const strike = elementAt(run, "rPr", "strike");
      const isRaised = elementAt(run, "rPr", "vertAlign")?.attribs.val === "superscript";
      stored += text;
      if (!strike || /^(0|false)$/.test(strike.attribs.val))
        shown += isRaised ? superscript(text, shown) : text;
    }
    if (shown !== stored) yield [stored.trim(), shown.trim()];
  }
}

/** Looks through a workbook's parts, and refuses one that is too large to read. */
export async function appearanceOf(bytes: Buffer, allowance: Allowance): Promise<Appearance> {
  const byPart = new Map<string, Omit<Hidden, "sheet">>();
  const indexes = new Map<string, string>();
  let texts = new Map<string, string>();
  for await (const [name, part] of checkedParts(bytes, LIMITS.workbookSize, allowance)) {
    if (/^xl\/(_rels\/)?workbook\.xml/.test(name)) indexes.set(name, part.toString());
    else if (/sharedStrings/i.test(name)) texts = new Map(formattedTexts(part, allowance));
    else if (part.includes("sheetData")) {
      const xml = part.toString("latin1", 0, part.lastIndexOf("sheetData"));
      refuseVastSheet(xml, allowance);
      byPart.set(name, hiddenIn(xml));
    }
  }
  const rootOf = (name: string) => childrenOf(parseXml(indexes.get(name) ?? "", allowance))[0];
  const links = childrenOf(rootOf("xl/_rels/workbook.xml.rels"));
  const parts = new Map(
    links.map(({ attribs }) => [attribs.Id, resolvePart("xl/workbook.xml", attribs.Target)]),
  );
  const hidden = new Map<string, Hidden>();
  for (const { attribs } of childrenOf(elementAt(rootOf("xl/workbook.xml"), "sheets"))) {
    const lines = byPart.get(parts.get(attribs.id) ?? "") ?? hiddenIn("");
    hidden.set(attribs.name, { ...lines, sheet: /hidden/i.test(attribs.state ?? "") });
  }
  return { hidden, texts };
}
