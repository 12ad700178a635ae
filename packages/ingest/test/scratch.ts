import { join } from "node:path";
import { expect } from "vitest";
import { folderWith as folderOf } from "../../../test/scratch.ts";
import { locate, readDocuments } from "../src/index.ts";

export { folderOf };

export function fileOf(name, content) {
  return join(folderOf({ [name]: content }), name);
}

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

/** Everything that reading `paths` yields or reports. */
export async function readAll(paths, options = {}) {
  const problems = [];
  const skips = [];
  const warnings = [];
  const documents = await collect(
    readDocuments(paths, {
      onProblem: ({ error }) => problems.push(error),
      onSkip: (skip) => skips.push(skip),
      onWarning: (warning) => warnings.push(warning),
      ...options,
    }),
  );
  return { documents, texts: documents.map(({ text }) => text), problems, skips, warnings };
}

/** The path of a file that LibreOffice made from the `.fodt` or `.fods` beside it. */
export function sample(name) {
  return join(import.meta.dirname, "samples", name);
}

/** Where the first occurrence of `words` in a document is cited, without the path. */
export function placeOf(document, words) {
  expect(document.text).toContain(words);
  const { path: _, ...place } = locate(document, document.text.indexOf(words));
  return place;
}

/** Each paragraph of a document after its kind, such as `heading 2: Costs`, or bare if it has none. */
export function outlineOf({ text, structure }) {
  const blocks = new Map(structure.map((block) => [block.offset, block]));
  let offset = 0;
  return text.split("\n\n").map((paragraph) => {
    const { kind, level, columns, length = paragraph.length } = blocks.get(offset) ?? {};
    expect(length).toBe(paragraph.length);
    offset += paragraph.length + 2;
    const label = [kind, level, columns && `(${columns.join(", ")})`].filter(Boolean).join(" ");
    return label ? `${label}: ${paragraph}` : paragraph;
  });
}

/** The one document of a file that is read without a problem. */
export async function documentOf(name, content) {
  const { documents, problems } = await readAll(fileOf(name, content));
  expect(problems).toEqual([]);
  expect(documents).toHaveLength(1);
  return documents[0];
}
