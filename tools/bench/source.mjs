import { fileURLToPath } from "node:url";
import { build } from "tsdown";

const inProject = (path) => new URL(`../../${path}`, import.meta.url);

/** Imports a source file for which dist/ has no entry, by bundling it into build/. */
export async function importSource(path) {
  const name = path.replace(/\W/g, "-");
  await build({
    config: false,
    logLevel: "error",
    entry: { [name]: fileURLToPath(inProject(path)) },
    outDir: fileURLToPath(inProject("build/bench")),
    deps: {
      neverBundle: ["@observablehq/plot"],
      alwaysBundle: ["stopwords-iso"],
      onlyBundle: false,
    },
    plugins: [],
    clean: false,
    dts: false,
  });
  return import(inProject(`build/bench/${name}.mjs`));
}
