import type { Options } from "@crestline/summarize";
import {
  type Declaration,
  type Declarations,
  describeSchema,
  matchesSchema,
  OPTIONS,
  optionsAmong,
  type Schema,
} from "@crestline/summarize/adapters";
import { type Command, InvalidArgumentError, Option } from "commander";

/** A parser for a flag's value, which refuses what the schema does. */
function parserFor(schema: Schema): (written: string, earlier: unknown) => unknown {
  return (written, earlier) => {
    const before = Array.isArray(earlier) ? earlier : [];
    if (schema.type === "documents") return [...before, written];
    if (schema.type === "array") {
      const items = "enum" in schema.items ? written.split(",") : [written];
      return [...before, ...items.map((item) => parserFor(schema.items)(item, undefined))];
    }
    let value: unknown = written;
    if (schema.type !== "string") value = written.trim() === "" ? Number.NaN : Number(written);
    else if (schema.enum) value = written.toLowerCase();
    if (matchesSchema(schema, value)) return value;
    throw new InvalidArgumentError(`Expected ${describeSchema(schema)}.`);
  };
}

function placeholderOf(schema: Schema): string {
  if (schema.type === "array") return placeholderOf(schema.items);
  if (schema.type === "string") return schema.enum ? "name" : "text";
  return schema.type === "documents" ? "path" : "n";
}

function helpOf({ schema, help, default: fallback }: Declaration): string {
  const single = schema.type === "array" ? schema.items : schema;
  const choices = "enum" in single ? ` One of ${single.enum?.join(", ")}.` : "";
  const repeats = schema.type === "array" || schema.type === "documents" ? " May be repeated." : "";
  return `${help}${choices}${repeats}${fallback ? ` Default: ${fallback}.` : ""}`;
}

/** The flag for a declared option. It has no default of its own, so the library's applies. */
export function flagFor(name: string, declaration: Declaration): Option {
  const flag = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  const { schema, group } = declaration;
  const option =
    schema.type === "boolean"
      ? new Option(flag, helpOf(declaration))
      : new Option(`${flag} <${placeholderOf(schema)}>`, helpOf(declaration)).argParser(
          parserFor(schema),
        );
  return option.helpGroup(`${group}:`);
}

type OptionName = keyof typeof OPTIONS;

/** Adds a flag for each of an operation's options that is data, or for some of them. */
export function addLibraryFlags(
  command: Command,
  {
    from = OPTIONS,
    only,
    except,
  }: { from?: Declarations; only?: OptionName[]; except?: OptionName[] },
): void {
  for (const name of only ?? (Object.keys(from) as OptionName[])) {
    if (from[name].setBy !== "code" && !except?.includes(name))
      command.addOption(flagFor(name, from[name]));
  }
}

/** Adds the flags that whoever starts a service chooses, for all of its requests. */
export function addOperatorFlags(command: Command): void {
  for (const [name, declaration] of Object.entries(OPTIONS))
    if (declaration.setBy === "operator") command.addOption(flagFor(name, declaration));
}

/** The library's options among the parsed flags. `known` names files, which the caller reads. */
export function libraryOptions(command: Command, declarations: Declarations = OPTIONS): Options {
  const { known: _, ...given } = command.opts();
  return optionsAmong(given, declarations);
}
