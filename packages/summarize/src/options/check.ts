import { CrestlineError, describeValue, isCollection, unexpected } from "@crestline/foundation";
import { languageCode } from "@crestline/text";
import { type Declarations, OPTIONS, type Schema } from "./declaration.ts";
import type { Options, Settings } from "./options.ts";

export const BUDGETS = ["words", "sentences", "characters", "tokens", "ratio"] as const;

/** What a schema accepts, in words. */
export function describeSchema(schema: Schema): string {
  switch (schema.type) {
    case "boolean":
      return "true or false";
    case "string":
      return schema.enum ? `one of ${schema.enum.join(", ")}` : "a string";
    case "integer":
    case "number": {
      const kind = schema.type === "integer" ? "a whole number" : "a number";
      const low =
        schema.exclusiveMinimum === undefined
          ? `of at least ${schema.minimum}`
          : `above ${schema.exclusiveMinimum}`;
      return `${kind} ${low}${schema.maximum === undefined ? "" : ` and at most ${schema.maximum}`}`;
    }
    case "array":
      return `a list, each item ${describeSchema(schema.items)}`;
    case "documents":
      return "a list of documents";
    case "function":
      return "a function";
    case "signal":
      return "an AbortSignal";
  }
}

export function matchesSchema(schema: Schema, value: unknown): boolean {
  switch (schema.type) {
    case "string":
      return typeof value === "string" && (schema.enum?.includes(value) ?? true);
    case "integer":
    case "number":
      return (
        typeof value === "number" &&
        (schema.type === "number" || Number.isInteger(value)) &&
        value >= (schema.minimum ?? -Infinity) &&
        value > (schema.exclusiveMinimum ?? -Infinity) &&
        value <= (schema.maximum ?? Number.MAX_VALUE)
      );
    case "array":
      return Array.isArray(value) && value.every((item) => matchesSchema(schema.items, item));
    case "documents":
      return isCollection(value);
    case "signal":
      return typeof (value as AbortSignal).addEventListener === "function";
    default:
      return typeof value === schema.type;
  }
}

function refuse(problem: string, remedy: string): never {
  throw new CrestlineError("invalid-option", problem, remedy);
}

function checkOne(declarations: Declarations, name: string, value: unknown): unknown {
  if (!Object.hasOwn(declarations, name)) {
    refuse(
      `There is no option ${describeValue(name)}.`,
      `The options are ${Object.keys(declarations).join(", ")}.`,
    );
  }
  const { schema } = declarations[name];
  const given = schema.type === "array" && typeof value === "string" ? [value] : value;
  if (!matchesSchema(schema, given)) {
    refuse(unexpected(name, describeSchema(schema), value), `Correct ${name}, or leave it out.`);
  }
  if (name !== "language") return given;
  return (
    languageCode(given as string) ??
    refuse(
      `There is no language ${describeValue(value)}.`,
      'Give an ISO 639-1 code such as "fr", or leave it out.',
    )
  );
}

/** Checks options and fills in the defaults. `null` and `undefined` mean "not given". */
export function checkOptions<Given extends Options = Options>(
  options: NoInfer<Given> | undefined,
  declarations: Declarations = OPTIONS,
): NoInfer<Settings<Given>> {
  if (options != null && (typeof options !== "object" || Array.isArray(options))) {
    refuse(unexpected("the options", "an object", options), "Pass, for example, { words: 100 }.");
  }
  const settings: Record<string, unknown> = {};
  for (const name in declarations) settings[name] = declarations[name].default;
  for (const [name, value] of Object.entries(options ?? {})) {
    if (value != null) settings[name] = checkOne(declarations, name, value);
  }
  const budgets = BUDGETS.filter((name) => settings[name] !== undefined);
  if (budgets.length > 1)
    refuse(`There are several budgets: ${budgets.join(" and ")}.`, "Give one.");
  return settings as Settings<Given>;
}

/** Those of the options that are declared here, as when one set serves several operations. */
export function optionsAmong<Given extends object>(
  options: Given,
  declarations: Declarations,
): Given {
  return Object.fromEntries(
    Object.entries(options).filter(([name]) => name in declarations),
  ) as Given;
}
