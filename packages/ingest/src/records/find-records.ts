import { isSlackHistory } from "../conversation/slack.ts";
import { NotADocument } from "../problems.ts";
import { AmbiguousText, SAMPLE_SIZE } from "./choose-fields.ts";
import { isProseName, plainName, USUAL_NAMES } from "./field-names.ts";
import { isObject, type JsonObject } from "./fields.ts";
import { FIELD_DEPTH, JsonRecords } from "./json-records.ts";
import { hasReplies } from "./replies.ts";

interface List {
  /** The path of keys that leads to it. */
  name: string;
  values: unknown[];
}

export interface FoundRecords extends List {
  /** The field of each record that the caller chose, without the path to the list. */
  textField?: string;
}

/** pandas writes a table as its columns, each a map from row numbers to cells. */
function isColumn(value: unknown): value is JsonObject {
  return (
    isObject(value) &&
    Object.entries(value).every(([key, cell]) => /^\d+$/.test(key) && !isObject(cell))
  );
}

function listsIn(object: JsonObject, parents: string[] = []): List[] {
  return Object.entries(object).flatMap(([key, value]) => {
    const keys = [...parents, key];
    if (Array.isArray(value)) return [{ name: keys.join("."), values: value }];
    if (isColumn(value)) return [{ name: keys.join("."), values: Object.values(value) }];
    return isObject(value) && keys.length < FIELD_DEPTH ? listsIn(value, keys) : [];
  });
}

function open(list: List, textField?: string): FoundRecords {
  const sample = list.values.slice(0, SAMPLE_SIZE);
  const mayBeProse = (value: unknown): boolean =>
    isObject(value) || (typeof value === "string" && /\s|[^ -~]/.test(value));
  if (sample.length > 0 && !sample.some(mayBeProse)) {
    throw new NotADocument("has no prose", "Give a list of texts or of records.");
  }
  // This throws if the list has no plain field of text.
  if (!isSlackHistory(sample)) new JsonRecords(sample, { textField });
  return { ...list, textField };
}

/** The lists that hold documents. `textField` may name a list, a field, or both: `reviews.body`. */
function documentLists(root: JsonObject, textField?: string): FoundRecords[] {
  const lists = listsIn(root).filter(({ values }) => values.length > 0);
  const chosen = lists.find(({ name }) => `${textField}.`.startsWith(`${name}.`));
  if (chosen && textField)
    return [open(chosen, textField.slice(chosen.name.length + 1) || undefined)];
  return lists.flatMap((list) => {
    try {
      return textField === undefined || list.values.some(isObject) ? [open(list, textField)] : [];
    } catch (thrown) {
      if (thrown instanceof NotADocument || textField !== undefined) return [];
      throw thrown;
    }
  });
}

/** Whether an object has prose of its own and replies to it, as an issue does. Jira's are in `fields`. */
function opensThread(record: JsonObject): boolean {
  const entries = [record, record.fields].filter(isObject).flatMap(Object.entries);
  const hasProse = entries.some(
    ([key, value]) => typeof value === "string" && value.includes(" ") && isProseName(key),
  );
  return hasProse && hasReplies(record);
}

/** The records of a JSON file: a list, a list inside a wrapper, a map by id, or just one. */
export function findRecords(root: unknown, textField?: string): FoundRecords {
  const whole = (values: unknown[]): FoundRecords => open({ name: "", values }, textField);
  if (!isObject(root)) return whole(Array.isArray(root) ? root : [root]);
  const textNames = textField === undefined ? USUAL_NAMES.text : [plainName(textField)];
  const hasOwnText = Object.entries(root).some(
    ([key, value]) =>
      textNames.includes(plainName(key)) && (typeof value === "string" || key === "sentences"),
  );
  if (hasOwnText) return whole([root]);
  const objects = [root, ...Object.values(root).filter(isObject)];
  const threads = textField === undefined ? objects.filter(opensThread) : [];
  if (threads[0] === root || threads.length === 1) return whole([threads[0]]);
  if (threads.length > 1) return whole(objects.slice(1));

  const lists = documentLists(root, textField);
  const ofObjects = lists.filter(({ values }) => values.some(isObject));
  const candidates = ofObjects.length > 0 ? ofObjects : lists;
  if (candidates.length > 1) throw new AmbiguousText(candidates);
  if (candidates.length === 1) return candidates[0];
  const values = Object.values(root);
  const isMap = values.length > 1 && values.every(isObject) && !textField?.includes(".");
  return whole(isMap ? values : [root]);
}
