import { CrestlineError, describeValue } from "@crestline/foundation";
import { formatLocation } from "../locate.ts";
import { cannotRead } from "../problems.ts";
import type { Reading } from "../reading.ts";
import type { Source, SourceDocument } from "../source.ts";
import { chooseFields, type Field, type Fields } from "./choose-fields.ts";
import { type DayOrder, dayOrderOf, isAmbiguousDate, isoDate } from "./dates.ts";

export function badRecord(source: Source, cause: string, remedy: string): Reading {
  const error = new CrestlineError("invalid-data", cause, remedy);
  return { problem: cannotRead(formatLocation(source), error) };
}

function labelOf(value: unknown): string {
  if (typeof value === "number") return String(value);
  return typeof value === "string" ? value.trim() : "";
}

/** Turns the records of one table or list into documents, by what a sample of them shows. */
export class RecordReader<Item> {
  private readonly fields: Fields<Item>;
  private readonly dayOrder?: DayOrder;
  private readonly ambiguousDate?: unknown;

  constructor(fields: Field<Item>[], sample: Item[], textField?: string) {
    this.fields = chooseFields(fields, sample, textField);
    const dates = sample.map((item) => this.fields.date?.valueIn(item));
    this.dayOrder = dates.map(dayOrderOf).find(Boolean);
    this.ambiguousDate = this.dayOrder ? undefined : dates.find(isAmbiguousDate);
    if (this.ambiguousDate) this.fields.date = undefined;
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
    const id = labelOf(fields.id?.valueIn(item)) || `${source.path}:${number}`;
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

    const title = labelOf(fields.title?.valueIn(item));
    if (title) document.title = title;
    const date = fields.date && isoDate(fields.date.valueIn(item), this.dayOrder);
    if (date) document.date = date;
    return document;
  }
}
