// Writes the JSON Schemas of the options and results from their TypeScript types. With --check, it
// fails instead if the file is out of date.
import { readFileSync, writeFileSync } from "node:fs";
import {
  AnnotatedType,
  AnyType,
  createFormatter,
  createParser,
  createProgram,
  DEFAULT_CONFIG,
  SchemaGenerator,
  ts,
} from "ts-json-schema-generator";

const OUTPUT = "packages/summarize/src/options/schemas.json";
const DATA = ["DocumentInput", "Summary", "Topic", "RankedDocument"];

const config = {
  ...DEFAULT_CONFIG,
  path: "packages/summarize/src/index.ts",
  tsconfig: "tsconfig.base.json",
  extraTags: ["group", "setBy"],
  additionalProperties: true,
  skipTypeCheck: true,
  sortProps: false,
};
const program = createProgram(config);

/** The kind of a value that JSON has no form for. */
const kindOf = (node) =>
  ts.isFunctionTypeNode(node)
    ? "function"
    : ts.isTypeReferenceNode(node) &&
      { Documents: "documents", AbortSignal: "signal" }[node.typeName.text];

const notJson = {
  supportsNode: (node) => Boolean(kindOf(node)),
  createType: (node) => new AnnotatedType(new AnyType(), { type: kindOf(node) }, false),
};

function generator(changes) {
  const own = { ...config, ...changes };
  const parser = createParser(program, own, (chain) => chain.addNodeParser(notJson));
  return new SchemaGenerator(program, parser, createFormatter(own), own);
}

const [inline, named] = [generator({ expose: "none", topRef: false }), generator()];
const optionsOf = (type) => inline.createSchema(type).properties;
const Options = optionsOf("Options");
const TopicOptions = Object.entries(optionsOf("TopicOptions")).filter(
  ([name]) => !(name in Options),
);
const schemas = {
  options: {
    Options,
    TopicOptions: Object.fromEntries(TopicOptions),
    RankOptions: Object.keys(optionsOf("RankOptions")),
  },
  definitions: Object.assign({}, ...DATA.map((type) => named.createSchema(type).definitions)),
};
const json = `${JSON.stringify(schemas, null, 2)}\n`;

if (!process.argv.includes("--check")) writeFileSync(OUTPUT, json);
else if (readFileSync(OUTPUT, "utf8") !== json)
  throw new Error(`${OUTPUT} is out of date. Run npm run schemas.`);
