import { CrestlineError, type Document, describeValue } from "@crestline/foundation";
import { documentMatcher, parseConditions } from "@crestline/ingest/internal";
import type { Options } from "@crestline/summarize";
import {
  checkOptions,
  DEFAULT_ENCODER,
  type Declarations,
  type JsonSchema,
  needsEncoder,
  OPTIONS,
  optionsAmong,
} from "@crestline/summarize/adapters";

/** The options that a request may set. The others name files, downloads, threads or code. */
export function requestOptions(declarations: Declarations = OPTIONS): Declarations {
  return Object.fromEntries(Object.entries(declarations).filter(([, { setBy }]) => !setBy));
}

/** The JSON Schema of an object with these options. `documents` is the schema of a list of them. */
export function objectSchema(declarations: Declarations, documents: JsonSchema): JsonSchema {
  const properties = Object.entries(declarations).map(([name, option]) => {
    const schema = option.schema.type === "documents" ? documents : option.schema;
    return [name, { ...schema, description: option.help, default: option.default }];
  });
  return {
    type: "object",
    properties: Object.fromEntries(properties),
    additionalProperties: false,
  };
}

/** Splits a request into the checked fields that an interface declares itself, and the rest. */
export function takeFields<Fields>(request: object, fields: Declarations): [Fields, object] {
  const entries = Object.entries(request);
  const [own, rest] = [true, false].map((isOwn) =>
    Object.fromEntries(entries.filter(([name]) => Object.hasOwn(fields, name) === isOwn)),
  );
  return [checkOptions(own, fields) as Fields, rest];
}

/** Those of a request's own documents that meet its conditions. */
export function matching<Item extends Document>(documents: Item[], where?: string[]): Item[] {
  const conditions = parseConditions(where);
  return documents.length > 0 ? documents.filter(documentMatcher(conditions, documents)) : [];
}

/**
 * A request's options on top of the operator's. It refuses any that a request may not set, so that
 * none can name a file or start a download. The library checks the values. `null` means "not given".
 * An error also lists the interface's own `fields`.
 */
export function optionsFor(
  requested: object,
  operator: Options,
  declarations: Declarations = OPTIONS,
  fields: Declarations = {},
): Options {
  const given = Object.entries(requested).filter(([, value]) => value != null);
  for (const [name] of given) {
    if (Object.hasOwn(declarations, name) && !declarations[name].setBy) continue;
    throw new CrestlineError(
      "invalid-option",
      (OPTIONS as Declarations)[name]?.setBy === "operator"
        ? `A request cannot set ${name}: it is chosen when the service starts.`
        : `There is no option ${describeValue(name)} here.`,
      `The options are ${Object.keys({ ...fields, ...requestOptions(declarations) }).join(", ")}.`,
    );
  }
  const options: Options = {
    ...optionsAmong(operator, declarations),
    ...Object.fromEntries(given),
  };
  if (options.encoder !== undefined || !needsEncoder(options.method)) return options;
  throw new CrestlineError(
    "invalid-option",
    `The method ${options.method} needs an encoder, and this service was started without one.`,
    `Choose another method, or start the service with --encoder ${DEFAULT_ENCODER}.`,
  );
}
