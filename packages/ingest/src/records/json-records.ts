import { describeValue, toDocument } from "@crestline/foundation";
import type { Allowance } from "../allowance.ts";
import { withTurns } from "../conversation/turns.ts";
import { formatLocation } from "../locate.ts";
import { cannotRead, NotADocument } from "../problems.ts";
import type { Reading, RecordSettings } from "../reading.ts";
import type { Source } from "../source.ts";
import { isProseName } from "./field-names.ts";
import { type Field, fieldNamed, isObject, type JsonObject } from "./fields.ts";
import { badRecord, RecordReader } from "./record-reader.ts";
import { hasReplies, holdsReplies, repliesIn } from "./replies.ts";
import { documentMatcher } from "./where.ts";

/** Fields are found this deep in nested objects, and named by their path: `review.body`. */
export const FIELD_DEPTH = 4;
const MAX_FIELDS = 1000;
const BATCH_SIZE = 512;
const NO_TEXT: Field<JsonObject> = { name: "text", valueIn: () => "" };

function valueAt(record: unknown, key: string): unknown {
  return isObject(record) && Object.hasOwn(record, key) ? record[key] : undefined;
}

/** A field that records spell in several ways, such as `Text` and `text`. */
class JsonField implements Field<JsonObject> {
  /** The path of keys behind each spelling. */
  readonly spellings: string[][] = [];

  constructor(readonly name: string) {}

  valueIn(record: JsonObject): unknown {
    for (const keys of this.spellings) {
      let value: unknown = record;
      for (const key of keys) value = valueAt(value, key);
      if (value !== undefined) return value;
    }
    return undefined;
  }
}

function fieldsOf(sample: JsonObject[]): JsonField[] {
  const fields = new Map<string, JsonField>();
  const names = new Set<string>();
  const visit = (record: JsonObject, parents: string[]): void => {
    for (const [key, value] of Object.entries(record)) {
      const keys = [...parents, key];
      const name = keys.join(".");
      const identity = name.trim().toLowerCase();
      if (isObject(value) && keys.length < FIELD_DEPTH) visit(value, keys);
      else if (!fields.has(identity) && fields.size < MAX_FIELDS)
        fields.set(identity, new JsonField(name));
      if (!names.has(name)) fields.get(identity)?.spellings.push(keys);
      if (fields.has(identity)) names.add(name);
    }
  };
  for (const record of sample) visit(record, []);
  return [...fields.values()];
}

/** Turns JSON values into documents. A string is a text, and so are `sentences`, as in the library. */
export class JsonRecords {
  private records?: RecordReader<JsonObject>;
  private readsReplies = false;

  constructor(
    sample: unknown[],
    private readonly settings: RecordSettings & { allowance?: Allowance },
  ) {
    const objects = sample.filter(isObject);
    if (objects.length > 0) this.records = this.readerFor(objects);
  }

  private readerFor(sample: JsonObject[]): RecordReader<JsonObject> {
    const { settings } = this;
    const { textField } = settings;
    const fields = fieldsOf(sample);
    const named = fields.filter(({ name }) => holdsReplies(name));
    const threads: Field<JsonObject>[] = named.filter((field) =>
      sample.some((record) => Array.isArray(field.valueIn(record))),
    );
    const chosen = textField === undefined ? undefined : fieldNamed(fields, textField);
    const isThreadChosen = chosen !== undefined && threads.includes(chosen);
    // Whoever asks for the titles wants no more than those.
    this.readsReplies =
      named.length > 0 && (textField === undefined || isThreadChosen || isProseName(textField));
    if (!this.readsReplies) return new RecordReader(fields, sample, settings);
    const own = fields.filter((field) => !threads.includes(field));
    try {
      if (!isThreadChosen) return new RecordReader(own, sample, settings);
    } catch (thrown) {
      if (!(thrown instanceof NotADocument && sample.some(hasReplies))) throw thrown;
    }
    // Its records are only their replies.
    return new RecordReader([NO_TEXT, ...own], sample, { ...settings, textField: NO_TEXT.name });
  }

  warnings(path: string): Reading[] {
    return this.records?.warnings(path) ?? [];
  }

  /** Gives nothing for a record that does not meet the conditions of `where`. */
  read(value: unknown, number: number, source: Source): Reading | undefined {
    if (typeof value === "string") {
      const document = { id: `${source.path}:${number}`, text: value, source };
      const { where } = this.settings;
      const matches =
        !where?.length || (this.records?.matches({}) ?? documentMatcher(where, [])(document));
      return matches ? document : undefined;
    }
    if (!isObject(value)) {
      const cause = `Expected an object or a string, but found ${describeValue(value)}.`;
      return badRecord(source, cause, "Make every record one or the other.");
    }
    this.records ??= this.readerFor([value]);
    if (!this.records.matches(value)) return undefined;
    const reading = this.records.read(value, number, source);
    if (!("source" in reading)) return reading;
    if (typeof value.language === "string" && value.language) reading.language = value.language;
    if (isObject(value.metadata)) reading.metadata = { ...reading.metadata, ...value.metadata };
    if (Array.isArray(value.structure) && value.structure[0]?.kind) {
      try {
        reading.structure = toDocument(
          { text: reading.text, structure: value.structure },
          number,
        ).structure;
      } catch (thrown) {
        return { problem: cannotRead(formatLocation(source), thrown) };
      }
    }
    return this.readsReplies && !reading.sentences
      ? withTurns(reading, repliesIn(value, this.settings.allowance))
      : reading;
  }

  /** Reads a list in batches. `before` records came before it. */
  *readAll(
    values: unknown[],
    before: number,
    sourceOf: (number: number) => Source,
  ): Iterable<Reading[]> {
    for (let from = 0; from < values.length; from += BATCH_SIZE) {
      yield values
        .slice(from, from + BATCH_SIZE)
        .map((value, i) => this.read(value, before + from + i + 1, sourceOf(before + from + i + 1)))
        .filter((reading) => reading !== undefined);
    }
  }
}
