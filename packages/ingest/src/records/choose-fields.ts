import { CrestlineError } from "@crestline/foundation";
import { NotADocument } from "../problems.ts";
import { LINK_NAMES, USUAL_NAMES } from "./field-names.ts";
import { type Field, fieldNamed, fieldsNamed, listOfNames } from "./fields.ts";

/** How many records, from the start of a file, its fields are chosen by. */
export const SAMPLE_SIZE = 1000;

export interface Fields<Item> {
  text: Field<Item>;
  /** Records may mix `text` and `sentences`, as the library's documents do. */
  alternative?: Field<Item>;
  id?: Field<Item>;
  title?: Field<Item>;
  date?: Field<Item>;
  link?: Field<Item>;
  /** In a transcript that was saved as a table. */
  speaker?: Field<Item>;
}

/** Prose has at least this many words in an average value. */
const PROSE_WORDS = 3;
/** A field that has this many times the words of any other is plainly the text. */
const DOMINANCE = 3;
const WORD = /[\u0e00-\u0e7f]{1,4}|[\u3040-\u30ff\u4e00-\u9fff]{1,2}|(?:^|\s)["'(“]?\p{L}/gu;

/** The strings in a list and in its objects, so that a list of documents counts as prose. */
function textOfList(list: unknown[]): string {
  return list
    .flatMap((item) => (typeof item === "object" ? Object.values(item ?? {}) : item))
    .filter((value) => typeof value === "string" && value.includes(" "))
    .join(" ");
}

/** The words in a field's values, or 0 if they are not prose. Long values are extrapolated. */
function proseWords<Item>(field: Field<Item>, sample: Item[]): number {
  let words = 0;
  let filled = 0;
  for (const item of sample) {
    const value = field.valueIn(item);
    const text = Array.isArray(value) ? textOfList(value) : value;
    if (typeof text !== "string" || text.trim() === "") continue;
    filled++;
    words += (text.slice(0, 200).match(WORD)?.length ?? 0) * Math.max(1, text.length / 200);
  }
  return words >= PROSE_WORDS * filled ? words : 0;
}

/** Several fields hold prose, so the user must choose one of them. */
export class AmbiguousText extends CrestlineError {
  readonly fields: string[];

  constructor(candidates: { name: string }[]) {
    super(
      "invalid-data",
      `The text could be in any of ${listOfNames(candidates)}.`,
      "Choose one with --text-field (textField in the library).",
    );
    this.fields = candidates.map(({ name }) => name);
  }
}

function requestedField<Item>(fields: Field<Item>[], name: string): Field<Item> {
  const field = fieldNamed(fields, name);
  if (field) return field;
  throw new CrestlineError(
    "invalid-data",
    `It has no field ${JSON.stringify(name)}.`,
    `Give --text-field one of ${listOfNames(fields)}.`,
  );
}

function plainTextField<Item>(
  fields: Field<Item>[],
  sample: Item[],
  title?: Field<Item>,
): Field<Item> {
  const settled = fieldsNamed(fields, USUAL_NAMES.text).filter((field) =>
    sample.some((item) => field.valueIn(item)),
  );
  const calledText = fieldsNamed(settled, ["text"]);
  if (calledText.length === 1) return calledText[0];

  const prose = fields
    .map((field) => ({ field, name: field.name, words: proseWords(field, sample) }))
    .filter(({ words }) => words > 0)
    .sort((a, b) => b.words - a.words);
  const settledProse = prose.filter(({ field }) => settled.includes(field));
  const candidates =
    settledProse.length > 0 ? settledProse : prose.filter(({ field }) => field !== title);
  if (candidates.length > 1 && candidates[0].words < DOMINANCE * candidates[1].words) {
    throw new AmbiguousText(candidates);
  }
  const field =
    candidates[0]?.field ??
    settled[0] ??
    fieldsNamed(fields, USUAL_NAMES.prose)[0] ??
    prose[0]?.field;
  if (field) return field;
  throw new NotADocument(
    `has no prose in ${listOfNames(fields) || "its records"}`,
    "To read a field anyway, name it with --text-field.",
  );
}

/** Which fields hold the text, the id, the title and so on. Throws if the text is in doubt. */
export function chooseFields<Item>(
  fields: Field<Item>[],
  sample: Item[],
  textField?: string,
): Fields<Item> {
  const [id] = fieldsNamed(fields, USUAL_NAMES.id);
  const [title] = fieldsNamed(fields, USUAL_NAMES.title);
  const [date] = fieldsNamed(fields, USUAL_NAMES.date);
  const text =
    textField === undefined
      ? plainTextField(fields, sample, title)
      : requestedField(fields, textField);
  const [alternative] = textField === undefined ? fieldsNamed(fields, ["sentences"]) : [];
  const [link] = fieldsNamed(fields, LINK_NAMES);
  const [speaker] = fieldsNamed(fields, ["speaker", "speakername"]);
  return { text, alternative, id, date, link, speaker, title: title === text ? undefined : title };
}
