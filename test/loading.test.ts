import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { emptyFolder, root, run } from "./project.ts";

const HEAVY_BUILTINS = /^node:(https?|child_process|zlib|crypto)$/;

let runs = 0;

/** What a run of Node compiled, by V8's own account. */
function loadedBy(args) {
  const folder = emptyFolder(`coverage-${runs++}`);
  run(process.execPath, args, root, { NODE_V8_COVERAGE: folder });
  const { result } = JSON.parse(readFileSync(join(folder, readdirSync(folder)[0]), "utf8"));
  const names = result.map(({ url }) => (url.startsWith("file:") ? fileURLToPath(url) : url));
  const files = names.filter((name) => name.startsWith(root) && !name.includes("[eval"));
  return { names, files, packages: files.filter((file) => file.includes("node_modules")) };
}

const kilobytesOf = (files) => files.reduce((sum, file) => sum + statSync(file).size, 0) / 1000;

describe.each(["import", "require"])("by %s", (verb) => {
  const load = (entry) => loadedBy(["-e", `${verb}("${entry}")`]);

  test.each([
    ["crestline", 700],
    ["crestline/kernels", 80],
  ])("%s loads no package, parser or server, and under %i kB", (entry, most) => {
    const { names, files, packages } = load(entry);
    const always = loadedBy(["-e", `${verb}("node:path")`]).names;
    expect(packages).toEqual([]);
    expect(names.filter((name) => HEAVY_BUILTINS.test(name) && !always.includes(name))).toEqual([]);
    expect(files.length).toBeGreaterThan(1);
    expect(files.length).toBeLessThan(6);
    expect(kilobytesOf(files)).toBeLessThan(most);
  });

  test("crestline/ingest loads no format's parser", () => {
    expect(load("crestline/ingest").packages).toEqual([]);
  });
});

test("on text files, the command loads no other command and no parser", () => {
  const { files, packages } = loadedBy(["dist/cli.mjs", "examples/flood"]);
  const needed = /commander|autodetect-decoder-stream|jschardet|safer-buffer/;
  expect(packages.filter((file) => !needed.test(file))).toEqual([]);
  expect(files.length - packages.length).toBeLessThan(14);
  expect(files.filter((file) => /dist.(serve|mcp|batch|eval|html|pdf)\b/.test(file))).toEqual([]);
});
