import { CrestlineError, describeValue } from "@crestline/foundation";
import { formatLocation } from "../locate.ts";
import { cannotRead } from "../problems.ts";
import type { Reading, RecordSettings } from "../reading.ts";
import type { Source, SourceDocument } from "../source.ts";
import { chooseFields, type Fields } from "./choose-fields.ts";
import { type DayOrder, dayOrderOf, isAmbiguousDate, isoDate } from "./dates.ts";
import { type Field, labelIn } from "./fields.ts";
import { metadataReader } from "./metadata.ts";
import { matcher } from "./where.ts";

export function badRecord(source: Source, cause: string, remedy: string): Reading {
  const error = new CrestlineError("invalid-data", cause, remedy);
  return { problem: cannotRead(formatLocation(source), error) };
}

/** Turns the records of one table or list into documents, by what a sample of them shows. */
export class RecordReader<Item> {
  /** Whether a record meets the conditions of `where`. */
  readonly matches: (item: Item) => boolean;
  private readonly fields: Fields<Item>;
  private readonly metadataOf: (item: Item) => SourceDocument["metadata"];
  private readonly dayOrder?: DayOrder;
  private readonly ambiguousDate?: unknown;

  constructor(fields: Field<Item>[], sample: Item[], { textField, where = [] }: RecordSettings) {
    const chosen = chooseFields(fields, sample, textField);
    const dates = sample.map((item) => chosen.date?.valueIn(item));
    this.dayOrder = dates.map(dayOrderOf).find(Boolean);
    this.ambiguousDate = this.dayOrder ? undefined : dates.find(isAmbiguousDate);
    this.matches = matcher(where, fields, sample, chosen.date);
    // A column of such values as "yesterday" is metadata like any other.
    const hasDates =
      !this.ambiguousDate &&
      (!dates.some(Boolean) || dates.some((date) => isoDate(date, this.dayOrder)));
    this.fields = { ...chosen, date: hasDates ? chosen.date : undefined };
    const used = Object.values({ ...this.fields, speaker: undefined });
    this.metadataOf = metadataReader(
      fields.filter((field) => !used.includes(field) && !field.name.startsWith("metadata.")),
      sample,
    );
  }

  warnings(path: string): Reading[] {
    if (!this.ambiguousDate) return [];
    const message = `The dates in ${path} were not used: ${describeValue(this.ambiguousDate)} may put the day or the month first. Write them as YYYY-MM-DD.`;
    return [{ warning: { code: "ambiguous-dates", message } }];
  }

  /** `number` makes the id of a record that has none.  */
  read(item: Item, number: number, source: Source): Reading {
    const { fields } = this;
    const field =
      fields.alternative && fields.text.valueIn(item) === undefined
        ? fields.alternative
        : fields.text;
    const value = field.valueIn(item);
    const id = labelIn(fields.id?.valueIn(item)) || `${source.path}:${number}`;
    const document: SourceDocument = { id, text: "", source };
    if (typeof value === "string") document.text = value;
    else if (Array.isArray(value) && value.every((unit) => typeof unit === "string")) {
      const areSentences = field.name.toLowerCase() === "sentences";
      if (areSentences) document.sentences = value;
      document.text = value.join(areSentences ? "\n" : "\n\n");
    } else if (value === undefined || value?.constructor === Object || Array.isArray(value)) {
      const cause = `Expected text in "${fields.text.name}", but found ${value ? describeValue(value) : "no such field"}.`;
      return badRecord(source, cause, "Give every record the same fields.");
    } else document.text = isoDate(value instanceof Date && value) ?? String(value ?? "");

    const title = labelIn(fields.title?.valueIn(item));
    if (title) {
      document.title = title;
      source.title = title;
    }
    const link = labelIn(fields.link?.valueIn(item));
    if (link) source.url = link;
    const speaker = labelIn(fields.speaker?.valueIn(item));
    if (speaker && document.text !== "" && !document.sentences) {
      document.structure = [{ kind: "turn", offset: 0, length: document.text.length, speaker }];
    }
    const metadata = this.metadataOf(item);
    if (metadata) document.metadata = metadata;
    const date = fields.date && isoDate(fields.date.valueIn(item), this.dayOrder);
    if (date) document.date = date;
    return document;
  }
}
