import { expect, test } from "vitest";
import { root, run } from "./project.ts";
import { folderWith } from "./scratch.ts";

const manifest = (name, exports = { ".": "./src/index.ts" }, dependencies = {}) =>
  JSON.stringify({ name, exports, dependencies });

const SOUND = {
  "../package.json": manifest("root", {}, { left: "1" }),
  "../node_modules/left/package.json": "{}",
  "a/package.json": manifest("a"),
  "a/src/index.ts": `import "./read/file.ts";`,
  "a/src/read/file.ts": `import "./line.ts"; import "../text.ts";`,
  "b/package.json": manifest("b", undefined, { "@crestline/a": "*" }),
  "b/src/index.ts": `import "@crestline/a"; import "left"; import "node:fs";`,
};

function lint(changes) {
  const files = Object.entries({ ...SOUND, ...changes }).map(([name, text]) => [
    `packages/${name}`,
    text,
  ]);
  return run(
    process.execPath,
    ["tools/lint/imports.mjs", folderWith(Object.fromEntries(files))],
    root,
  );
}

test("layers that import only downward pass", () => {
  expect(lint({}).stderr).toBe("");
});

test.each([
  ["form a cycle", { "a/src/text.ts": `import type { Line } from "./read/line.ts";` }],
  ["form a cycle", { "a/src/text.ts": `type Line = import("./read/line.ts").Line;` }],
  ["does not declare", { "a/src/text.ts": `export * from "@crestline/b";` }],
  ["not exported", { "b/src/index.ts": `import("@crestline/a/text");` }],
  ["in another package", { "b/src/index.ts": `import "../../a/src/text.ts";` }],
  ["users do not install", { "a/src/text.ts": `import "right";` }],
  ["a private file", { "a/src/text.ts": `import "left/src/pad.js";` }],
  ["exports a pattern", { "a/package.json": manifest("a", { "./*": "./src/*.ts" }) }],
])("the linter says %s for %j", (message, changes) => {
  expect(() => lint(changes)).toThrow(message);
});
