import { basename, posix, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { globSync } from "tinyglobby";
import { defineConfig } from "tsdown";
import { hosts } from "./tools/bundle/hosts.mjs";
import { notice } from "./tools/bundle/notice.mjs";
import { licenceBanner } from "./tools/bundle/page-licences.mjs";

const library = {
  index: "packages/summarize/src/index.ts",
  kernels: "packages/kernels/src/index.ts",
  eval: "packages/eval/src/index.ts",
  ingest: "packages/ingest/src/index.ts",
  langchain: "packages/service/src/langchain/index.ts",
};

// Every `name.worker.ts` becomes `dist/name.worker.mjs`, where `workerFile(name)` finds it.
const workers = globSync("packages/*/src/**/*.worker.ts").map((file) => [
  basename(file, ".ts"),
  file,
]);

// Tables take megabytes, so each ships once. Ours stay in models/. Those of other packages are
// entries of the CommonJS build, which the other builds can import too.
const MODEL_TABLE = /^\.\.\/.*\/models\/.*\.mjs$/;
const TABLES = { "gpt-tokenizer/encoding/o200k_base": "o200k", "eld/extrasmall": "languages" };

const tableEntries = Object.fromEntries(
  Object.entries(TABLES).map(([id, name]) => [name, fileURLToPath(import.meta.resolve(id))]),
);

/** How a file in a folder below the root, such as dist/web, imports what is not bundled. */
const pathsFrom = (folder) => (id) => {
  const [model] = /models[\\/][\w-]+[\\/][\w-]+\.mjs$/.exec(id) ?? [];
  const file = TABLES[id] ? `dist/${TABLES[id]}.cjs` : model?.replaceAll("\\", "/");
  return file ? `${posix.relative(folder, ".")}/${file}` : id;
};

/**
 * One chunk for each list of files, with all that they import and no earlier chunk has. A file
 * costs more to find and link than to parse, so what starts together is best kept together.
 */
function chunks(filesByName) {
  const groups = Object.entries(filesByName).map(([name, files], place, all) => ({
    name,
    test: (id) => files.some((file) => resolve(file) === resolve(id)),
    priority: all.length - place,
  }));
  return { codeSplitting: { groups } };
}

// Packages under `dependencies` stay outside, and any other that the source imports is bundled.
const deps = {
  onlyBundle: false,
  // Early Node 20 can neither require an ES module nor import JSON.
  alwaysBundle: ["stemmer", "stopwords-iso"],
  neverBundle: [MODEL_TABLE, ...Object.keys(TABLES)],
};

const shared = {
  platform: "node",
  target: "node20",
  fixedExtension: true,
  logLevel: "warn",
  deps,
  dts: false,
  plugins: [notice],
};

const libraryChunks = {
  base: ["packages/foundation/src/index.ts", library.kernels],
  core: [library.index],
};

// Doc comments are a seventh of the code that every process must read. The typings keep theirs.
const comments = { jsdoc: false };

const dts = !process.env.SKIP_TYPINGS && { eager: true, entry: Object.values(library) };

// Unlike `plugins`, this reaches the build of the CommonJS typings too.
const inputOptions = (options) => ({ ...options, plugins: [options.plugins, hosts] });

export default defineConfig([
  {
    ...shared,
    entry: { ...library, cli: "packages/cli/src/bin.ts", ...Object.fromEntries(workers) },
    format: "esm",
    // With their licence: the tables that Chinese, Japanese and Korean PDFs refer to by name.
    copy: "node_modules/pdfjs-dist/cmaps",
    dts,
    inputOptions,
    outputOptions: {
      comments,
      paths: pathsFrom("dist"),
      ...chunks({
        ...libraryChunks,
        readers: [library.ingest, "packages/ingest/src/formats/text.ts"],
        command: ["packages/cli/src/program.ts", "packages/cli/src/commands/summarize.ts"],
      }),
    },
  },
  {
    ...shared,
    entry: { ...library, ...tableEntries },
    format: "cjs",
    // Jest refuses import() in CommonJS, so this build holds our tables too, but for the largest.
    deps: { ...deps, neverBundle: [/\/models\/vectors\//] },
    dts,
    inputOptions,
    outputOptions: {
      exports: "named",
      comments,
      paths: pathsFrom("dist"),
      ...chunks(libraryChunks),
    },
  },
  // For browsers and edge runtimes. The `browser` condition picks each package's web files.
  {
    ...shared,
    entry: {
      index: library.index,
      kernels: library.kernels,
      langchain: library.langchain,
    },
    outDir: "dist/web",
    platform: "browser",
    target: "es2023",
    format: "esm",
    outputOptions: { paths: pathsFrom("dist/web") },
  },
  // The script and the styles that every report page inlines.
  {
    ...shared,
    entry: { page: "packages/report/src/browser/main.ts" },
    outDir: "dist/report",
    platform: "browser",
    target: "es2023",
    format: "iife",
    minify: true,
    outputOptions: { entryFileNames: "[name].js", postBanner: licenceBanner },
    copy: "packages/report/src/browser/**/*.css",
  },
]);
