import schemas from "./schemas.json";

/** The part of JSON Schema that options are declared in, so that every interface can read them. */
export type Schema =
  | { type: "boolean" }
  | { type: "string"; enum?: readonly string[] }
  | { type: "integer" | "number"; minimum?: number; exclusiveMinimum?: number; maximum?: number }
  | { type: "array"; items: Schema }
  | { type: "documents" }
  | { type: "function" }
  | { type: "signal" };

export interface Declaration {
  readonly schema: Schema;
  readonly default?: unknown;
  readonly help: string;
  /** The heading under which help lists it. */
  readonly group: string;
  /**
   * Who may set it, if not every request: only the `operator`, as it names a file, a download or a
   * share of the machine; or only `code`, as it is not data.
   */
  readonly setBy?: "operator" | "code";
}

export type Declarations = Readonly<Record<string, Declaration>>;

function declarationsOf<Name extends string>(
  properties: Record<Name, object>,
): Record<Name, Declaration> {
  const entries = Object.entries<object>(properties).map(([name, property]) => {
    const {
      description: help,
      group,
      setBy,
      default: fallback,
      ...schema
    } = property as Record<string, unknown>;
    return [name, { schema, help, group, setBy, default: fallback }];
  });
  return Object.fromEntries(entries);
}

export const OPTIONS = declarationsOf(schemas.options.Options);
export const TOPIC_OPTIONS = declarationsOf({
  ...schemas.options.Options,
  ...schemas.options.TopicOptions,
});
export const RANK_OPTIONS = Object.fromEntries(
  Object.entries(OPTIONS).filter(([name]) => schemas.options.RankOptions.includes(name)),
);
