// Checks the imports of packages/*/src, type imports included:
// - a package lists its exports one by one, and others import only those;
// - it imports only the packages that it declares, and the packages form no cycle;
// - its top-level folders and files form no cycle;
// - a third-party package is one that users install, or is listed here, and no private file is used.
// Usage: node tools/lint/imports.mjs [root]
import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { globSync } from "tinyglobby";
import ts from "typescript";

/** Large packages of which the build bundles a small part, and those that only give types. */
const NOT_INSTALLED = `@hono/node-server @modelcontextprotocol/server @observablehq/plot eld
  gpt-tokenizer hono linkedom onnxruntime-common prom-client read-excel-file
  simple-statistics`.split(/\s+/);

const [root = "."] = process.argv.slice(2);
const read = (file) => readFileSync(posix.join(root, file), "utf8");
const faults = [];

const manifests = new Map(
  globSync("packages/*/package.json", { cwd: root }).map((file) => [
    file.split("/")[1],
    JSON.parse(read(file)),
  ]),
);
for (const { name, exports = {} } of manifests.values()) {
  if (Object.keys(exports).some((path) => path.includes("*")))
    faults.push(`${name} exports a pattern.`);
}

const { dependencies, optionalDependencies, peerDependencies } = JSON.parse(read("package.json"));
const installed = Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies });

function checkThirdParty(specifier, evidence) {
  const [, name, subpath] = /^((?:@[^/]+\/)?[^/]+)(.*)/.exec(specifier);
  if (![...installed, ...NOT_INSTALLED].includes(name))
    faults.push(`${evidence}, which users do not install.`);
  else if (subpath && !JSON.parse(read(`node_modules/${name}/package.json`)).exports)
    faults.push(`${evidence}, which is a private file.`);
}

/** For each node, the nodes that it imports, each with one import that shows it. */
const graph = new Map();

function link(from, to, evidence) {
  if (!graph.has(from)) graph.set(from, new Map());
  if (from !== to) graph.get(from).set(to, evidence);
}

/** The top-level folder or file that a path lies in. */
const layerOf = (path) => path.split("/").slice(0, 4).join("/");

function checkImport(file, specifier) {
  const own = file.split("/")[1];
  const evidence = `${file} imports ${specifier}`;
  const [, other, subpath] = /^@crestline\/([^/]+)(.*)/.exec(specifier) ?? [];
  if (other) {
    if (!manifests.get(own).dependencies?.[`@crestline/${other}`])
      faults.push(`${evidence}, which its package does not declare.`);
    if (!manifests.get(other)?.exports?.[`.${subpath}`])
      faults.push(`${evidence}, which is not exported.`);
    link(own, other, evidence);
  } else if (specifier.startsWith(".")) {
    const target = posix.join(file, "..", specifier);
    if (target.startsWith(`packages/${own}/`)) link(layerOf(file), layerOf(target), evidence);
    else if (target.startsWith("packages/"))
      faults.push(`${evidence}, which is in another package.`);
  } else if (!/^(node:|#)/.test(specifier)) {
    checkThirdParty(specifier, evidence);
  }
}

for (const file of globSync("packages/*/src/**/*.ts", { cwd: root }).sort()) {
  for (const { fileName } of ts.preProcessFile(read(file)).importedFiles)
    checkImport(file, fileName);
}

const finished = new Set();

function findCycles(path) {
  const from = path.at(-1);
  for (const to of graph.get(from)?.keys() ?? []) {
    if (path.includes(to)) {
      const cycle = path.slice(path.indexOf(to));
      const steps = cycle.map((node, i) => graph.get(node).get(cycle[i + 1] ?? to));
      faults.push(["These imports form a cycle:", ...steps].join("\n  "));
    } else if (!finished.has(to)) {
      findCycles([...path, to]);
    }
  }
  finished.add(from);
}

for (const node of graph.keys()) if (!finished.has(node)) findCycles([node]);

for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
