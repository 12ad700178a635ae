import type { Allowance } from "../allowance.ts";
import type { Turn } from "../conversation/turns.ts";
import { isoDate } from "./dates.ts";
import { plainName, USUAL_NAMES } from "./field-names.ts";
import { isObject, type JsonObject, labelIn } from "./fields.ts";

const names = (list: string): string[] => list.split(/\s+/);

const LISTS = new Set(
  names(`comments replies answers responses messages children notes thread posts conversation
    conversations turns utterances`),
);
/** Keys under which GraphQL, Jira and Reddit put a list, or an item of one. */
const WRAPPERS = new Set(names("nodes edges node data items fields comment"));
const TEXTS = [
  ...USUAL_NAMES.text,
  ...USUAL_NAMES.prose,
  ...names("bodytext plainbody note value"),
];
const AUTHORS = names("author authorname user username speaker from sender owner by name role");
const AUTHOR_NAMES = names("displayname name login username email");
const MAX_DEPTH = 100;

const plainNames = new Map<string, string>();

/** Records repeat their keys, and `plainName` is slow. */
function plainKey(key: string): string {
  if (plainNames.size > 10_000) plainNames.clear();
  const plain = plainNames.get(key) ?? plainName(key);
  plainNames.set(key, plain);
  return plain;
}

/** What `read` makes of the first of the `wanted` fields that it can read. */
function first(
  record: JsonObject,
  wanted: string[],
  read: (value: unknown) => string | undefined,
): string | undefined {
  const keys = Object.keys(record);
  const plain = keys.map(plainKey);
  for (const name of wanted) {
    const found = plain.includes(name) && read(record[keys[plain.indexOf(name)]]);
    if (found) return found;
  }
  return undefined;
}

const textIn = (value: unknown): string => (typeof value === "string" ? value.trim() : "");
const nameIn = (value: unknown): string | undefined =>
  isObject(value) ? first(value, AUTHOR_NAMES, labelIn) : labelIn(value);

function* repliesUnder(record: JsonObject, isInList: boolean, depth: number): Iterable<Turn> {
  if (depth > MAX_DEPTH) return;
  for (const [key, value] of Object.entries(record)) {
    if (typeof value !== "object") continue;
    const isList = LISTS.has(plainKey(key));
    if (!isList && !WRAPPERS.has(key)) continue;
    if (isObject(value)) yield* repliesUnder(value, isList || isInList, depth + 1);
    else if (Array.isArray(value) && (isList || isInList)) {
      for (const item of value) yield* thread(item, depth + 1);
    }
  }
}

function* thread(item: unknown, depth: number): Iterable<Turn> {
  if (typeof item === "string" && item.includes(" ")) yield { pieces: [{ text: item.trim() }] };
  if (!isObject(item)) return;
  const reply = [item.node, item.data].find(isObject) ?? item;
  const text = first(reply, TEXTS, textIn);
  if (text) {
    const time = first(reply, USUAL_NAMES.date, (value) => isoDate(value)?.slice(0, 10));
    yield { speaker: first(reply, AUTHORS, nameIn), time, pieces: [{ text }] };
  }
  yield* repliesUnder(reply, false, depth);
}

/** The comments, answers or messages inside a record, each followed by the replies to it. */
export function* repliesIn(record: JsonObject, allowance?: Allowance): Iterable<Turn> {
  for (const turn of repliesUnder(record, false, 0)) {
    allowance?.spend("elements", 1);
    yield turn;
  }
}

export function hasReplies(record: JsonObject): boolean {
  const [reply] = repliesIn(record);
  return reply !== undefined;
}

/** Whether a field's path leads to replies. */
export function holdsReplies(path: string): boolean {
  return path.split(".").some((key) => LISTS.has(plainKey(key)));
}
