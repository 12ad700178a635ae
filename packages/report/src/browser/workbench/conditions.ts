import type { Extraction } from "../../report.ts";
import { element } from "../element.ts";

const OPERATORS = {
  "=": "is",
  "!=": "is not",
  "<=": "is at most",
  ">=": "is at least",
  "<": "is below",
  ">": "is above",
  "~": "contains",
};
const MAX_SUGGESTIONS = 50;

/** For each field of the documents, some of its values. */
export type FieldValues = ReadonlyMap<string, ReadonlySet<string>>;

export function fieldValuesOf(documents: Extraction["documents"]): FieldValues {
  const fields = new Map<string, Set<string>>();
  for (const { date, metadata } of documents) {
    for (const [name, value] of Object.entries({ ...metadata, ...(date ? { date } : {}) })) {
      const values = fields.get(name) ?? new Set();
      if (values.size < MAX_SUGGESTIONS) for (const item of [value].flat()) values.add(`${item}`);
      fields.set(name, values);
    }
  }
  return fields;
}

/** Replaces a menu's entries, and keeps the choice if it is still among them. */
export function offer(menu: HTMLSelectElement, entries: [value: string, label: string][]): void {
  const chosen = menu.value;
  const options = entries.map(([value, label]) => element("option", { value }, label));
  if (options.length === menu.length && options.every((own, at) => own.isEqualNode(menu[at])))
    return;
  menu.replaceChildren(...options);
  if (entries.some(([value]) => value === chosen)) menu.value = chosen;
}

/** A field, a comparison and a value. */
class Condition {
  private readonly field = element("select", { ariaLabel: "Field" });
  private readonly operator = element("select", { ariaLabel: "Comparison" });
  private readonly value = element("input", { ariaLabel: "Value", dir: "auto" });
  private readonly suggestions = element("datalist");
  readonly view = element(
    "div",
    "condition",
    this.field,
    this.operator,
    this.value,
    this.suggestions,
  );

  constructor(number: number) {
    offer(this.operator, Object.entries(OPERATORS));
    this.suggestions.id = `values-${number}`;
    this.value.setAttribute("list", this.suggestions.id);
  }

  /** As the server takes it, once it is complete. */
  get written(): string | undefined {
    const [field, value] = [this.field.value, this.value.value.trim()];
    const name = /[<>=!~]/.test(field) ? `"${field}"` : field;
    return field && value ? `${name} ${this.operator.value} ${value}` : undefined;
  }

  offer(fields: FieldValues): void {
    offer(this.field, [["", "Choose a field"], ...[...fields.keys()].map(sameLabel)]);
    const values = [...(fields.get(this.field.value) ?? [])].sort();
    this.suggestions.replaceChildren(...values.map((value) => element("option", { value })));
  }
}

export const sameLabel = (value: string): [string, string] => [value, value];

/** Chooses records by their fields. There is always room for one more condition. */
export class Conditions {
  private readonly conditions: Condition[] = [];
  readonly view = element(
    "div",
    { className: "field conditions", role: "group", ariaLabel: "Only where", hidden: true },
    element("span", {}, "Only where"),
  );

  get written(): string[] {
    return this.conditions.flatMap(({ written }) => written ?? []);
  }

  offer(fields: FieldValues): void {
    if (this.conditions.every(({ written }) => written)) {
      const condition = new Condition(this.conditions.length);
      this.conditions.push(condition);
      this.view.append(condition.view);
    }
    for (const condition of this.conditions) condition.offer(fields);
    this.view.hidden = fields.size === 0;
  }
}
