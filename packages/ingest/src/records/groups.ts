import { CrestlineError, describeValue } from "@crestline/foundation";
import type { SourceDocument } from "../source.ts";

/** The documents that share a value of a field. */
export interface DocumentGroup {
  /** Null for the documents that have no value. */
  group: string | null;
  /** What a reader would call it. */
  title: string;
  documents: SourceDocument[];
}

const OWN_FIELDS = ["id", "title", "date", "language"] as const;
const MAX_FIELDS_NAMED = 20;

function byValue(
  documents: readonly SourceDocument[],
  valueIn: (document: SourceDocument) => unknown,
): [string, SourceDocument[]][] {
  const groups = new Map<string, SourceDocument[]>();
  for (const document of documents) {
    // A record with a list, as of tags, is in the group of each item.
    const values = [valueIn(document)].flat().map((value) => String(value ?? "").trim());
    for (const value of new Set(values.length > 0 ? values : [""]))
      if (!groups.get(value)?.push(document)) groups.set(value, [document]);
  }
  return [...groups];
}

function byFile(documents: readonly SourceDocument[]): DocumentGroup[] {
  return byValue(documents, ({ source }) => source.path).map(([path, own]) => {
    const title = own.length === 1 && own[0].title?.trim();
    const name = path === "-" ? "standard input" : path;
    return { group: path, title: title ? `${title} (${name})` : name, documents: own };
  });
}

/**
 * Splits documents by a field of their records, or by `"file"`. Files keep their order, numbers and
 * dates ascend, and other values come largest group first.
 */
export function groupDocuments(
  documents: readonly SourceDocument[],
  field: string,
): DocumentGroup[] {
  if (field === "file" || documents.length === 0) return byFile(documents);
  const names = new Set(documents.flatMap(({ metadata }) => Object.keys(metadata ?? {})));
  const isMeant = (name: string): boolean => name.toLowerCase() === field.toLowerCase();
  // Files may write one column's name differently.
  const keys = names.has(field)
    ? [field, ...[...names].filter(isMeant)]
    : [...names].filter(isMeant);
  const own = OWN_FIELDS.find(isMeant);
  if (keys.length === 0 && own === undefined) {
    throw new CrestlineError(
      "invalid-option",
      `No document has the field ${describeValue(field)}.`,
      `Group by one of ${["file", ...names].slice(0, MAX_FIELDS_NAMED).join(", ")}.`,
    );
  }
  const groups = byValue(documents, (document) => {
    const key = keys.find((name) => document.metadata?.[name] !== undefined);
    return key === undefined ? own && document[own] : document.metadata?.[key];
  });
  const isEvery = (pattern: RegExp): boolean =>
    groups.every(([value]) => !value || pattern.test(value));
  if (isEvery(/^-?\d+(\.\d+)?$/)) groups.sort(([a], [b]) => Number(a) - Number(b));
  else if (isEvery(/^\d{4}-\d\d/)) groups.sort(([a], [b]) => (a < b ? -1 : 1));
  else groups.sort(([, a], [, b]) => b.length - a.length);
  groups.sort(([a], [b]) => Number(a === "") - Number(b === ""));
  const label = keys[0] ?? own;
  return groups.map(([value, members]) => ({
    group: value || null,
    title: value ? `${label}: ${value}` : `No ${label}`,
    documents: members,
  }));
}
