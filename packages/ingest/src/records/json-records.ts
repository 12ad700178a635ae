import { describeValue } from "@crestline/foundation";
import type { Reading } from "../reading.ts";
import type { Source } from "../source.ts";
import type { Field } from "./choose-fields.ts";
import { badRecord, RecordReader } from "./record-reader.ts";

export type JsonObject = Record<string, unknown>;

/** Fields are found this deep in nested objects, and named by their path: `review.body`. */
export const FIELD_DEPTH = 4;
const MOST_FIELDS = 1000;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function valueAt(record: unknown, key: string): unknown {
  return isObject(record) && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** A field that records spell in several ways, such as `Text` and `text`. */
class JsonField implements Field<JsonObject> {
  /** The path of keys behind each spelling. */
  readonly spellings = new Map<string, string[]>();

  constructor(readonly name: string) {}

  valueIn(record: JsonObject): unknown {
    for (const keys of this.spellings.values()) {
      const value = keys.reduce<unknown>(valueAt, record);
      if (value !== undefined) return value;
    }
    return undefined;
  }
}

function fieldsOf(sample: JsonObject[]): JsonField[] {
  const fields = new Map<string, JsonField>();
  const visit = (record: JsonObject, parents: string[]): void => {
    for (const [key, value] of Object.entries(record)) {
      const keys = [...parents, key];
      const name = keys.join(".");
      const identity = name.trim().toLowerCase();
      if (isObject(value) && keys.length < FIELD_DEPTH) visit(value, keys);
      else if (!fields.has(identity) && fields.size < MOST_FIELDS)
        fields.set(identity, new JsonField(name));
      fields.get(identity)?.spellings.set(name, keys);
    }
  };
  for (const record of sample) visit(record, []);
  return [...fields.values()];
}

/** Turns JSON values into documents. A string is a text, and so are `sentences`, as in the library. */
export class JsonRecords {
  private records?: RecordReader<JsonObject>;

  constructor(
    sample: unknown[],
    private readonly textField?: string,
  ) {
    const objects = sample.filter(isObject);
    if (objects.length > 0) this.records = new RecordReader(fieldsOf(objects), objects, textField);
  }

  warnings(path: string): Reading[] {
    return this.records?.warnings(path) ?? [];
  }

  read(value: unknown, number: number, source: Source): Reading {
    if (typeof value === "string") return { id: `${source.path}:${number}`, text: value, source };
    if (!isObject(value)) {
      const cause = `Expected an object or a string, but found ${describeValue(value)}.`;
      return badRecord(source, cause, "Make every record one or the other.");
    }
    this.records ??= new RecordReader(fieldsOf([value]), [value], this.textField);
    const reading = this.records.read(value, number, source);
    if ("source" in reading) {
      if (typeof value.language === "string" && value.language) reading.language = value.language;
      if (isObject(value.metadata)) reading.metadata = value.metadata;
    }
    return reading;
  }
}
