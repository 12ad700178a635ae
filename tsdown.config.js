import { basename, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { defineConfig } from "tsdown";
import { decoding } from "./tools/bundle/decoding.mjs";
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
const shared = {
  platform: "node",
  target: "node20",
  fixedExtension: true,
  logLevel: "warn",
  // The tables in models/ ship once, and every build imports them from there.
  deps: { onlyBundle: false, neverBundle: [/^\.\.\/.*\/models\/.*\.mjs$/] },
  dts: false,
  plugins: [decoding, notice],
};

const libraryChunks = {
  base: ["packages/foundation/src/index.ts", library.kernels],
  core: [library.index],
};

const dts = !process.env.SKIP_TYPINGS && { eager: true, entry: Object.values(library) };

// Unlike `plugins`, this reaches the build of the CommonJS typings too.
const inputOptions = (options) => ({ ...options, plugins: [options.plugins, hosts] });

export default defineConfig([
  {
    ...shared,
    entry: { ...library, cli: "packages/cli/src/bin.ts", ...Object.fromEntries(workers) },
    format: "esm",
    dts,
    inputOptions,
    outputOptions: chunks({
      ...libraryChunks,
      readers: [library.ingest, "packages/ingest/src/formats/text.ts"],
      command: ["packages/cli/src/program.ts", "packages/cli/src/commands/summarize.ts"],
    }),
  },
  {
    ...shared,
    entry: library,
    format: "cjs",
    dts,
    inputOptions,
    outputOptions: chunks(libraryChunks),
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
