import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { build, preview } from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { browserTest, visit } from "../packages/report/test/browser.ts";
import { pack, projectWith, root, run } from "./project.ts";

const WORKERD = "workerd@1.20261217.1";
const REFUSALS = [...Array(3).fill("missing-dependency"), "native-unavailable"];

const flood = join(root, "examples", "flood");
const documents = readdirSync(flood).map((name) => readFileSync(join(flood, name), "utf8"));

const FILES = {
  "everything.js": `import { tryFeatures, tryNodeFeatures } from "./web-host.mjs";
    export const documents = ${JSON.stringify(documents)};
    export const everything = async () =>
      JSON.stringify([await tryFeatures(documents), await tryNodeFeatures(documents)]);`,
  "node.js": `import { tryFeatures } from "./web-host.mjs";
    import { documents } from "./everything.js";
    console.log(JSON.stringify(await tryFeatures(documents)));`,
  "index.html": `<link rel="icon" href="data:,"><script type="module" src="./page.js"></script>`,
  "page.js": `import { summarize } from "crestline";
    import { documents, everything } from "./everything.js";
    globalThis.plain = async () => (await summarize(documents)).text;
    globalThis.german = async () =>
      (await summarize(["Der Fluss stieg.", "Der Fluss fiel."], { language: "de" })).text;
    globalThis.onPage = everything;
    globalThis.inWorker = () => new Promise((resolve, reject) => {
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
    });`,
  "worker.js": `import { everything } from "./everything.js";
    everything().then(postMessage, reportError);`,
  "edge.js": `import { everything } from "./everything.js";
    export default { test: async () => console.log("RESULT", await everything()) };`,
};

let project = "";
let expected = [];

beforeAll(() => {
  project = projectWith("web", pack(), { npm_config_omit: "optional" });
  copyFileSync(join(root, "test", "web-host.mjs"), join(project, "web-host.mjs"));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(project, name), text);
  writeFileSync(join(project, "package.json"), `{ "type": "module" }`);
  const onNode = JSON.parse(run(process.execPath, ["node.js"], project).stdout);
  expect(onNode.answer.text).toContain("25 million");
  expected = [onNode, REFUSALS];
});

browserTest("built by Vite, a page and a web worker give what Node gives", async () => {
  const warnings = [];
  const vite = { root: project, configFile: false, logLevel: "silent" };
  await build({
    ...vite,
    build: {
      chunkSizeWarningLimit: 5000,
      rolldownOptions: {
        // This check warns whenever the machine is busy.
        checks: { bundlerTimings: false },
        onwarn: ({ message }) => warnings.push(message),
      },
    },
  });
  expect(warnings).toEqual([]);
  const server = await preview({ ...vite, preview: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => server.close());
  const { page, requests } = await visit(server.resolvedUrls.local[0]);

  const scripts = () => requests.filter((url) => url.endsWith(".js"));
  const sizeOf = (url) => statSync(join(project, "dist", new URL(url).pathname)).size;
  expect(scripts().reduce((sum, url) => sum + sizeOf(url), 0)).toBeLessThan(600_000);

  // Of the three large tables, an English summary needs the word vectors alone, and others none.
  expect(await page.evaluate("german()")).toContain("Fluss");
  expect(scripts().filter((url) => sizeOf(url) > 600_000)).toEqual([]);
  expect(await page.evaluate("plain()")).toContain("Millbrook");
  expect(scripts().filter((url) => sizeOf(url) > 600_000)).toEqual([
    expect.stringMatching(/table/),
  ]);

  expect(JSON.parse(await page.evaluate("onPage()"))).toEqual(expected);
  expect(JSON.parse(await page.evaluate("inWorker()"))).toEqual(expected);
});

test("workerd, without Node's modules, gives what Node gives", () => {
  // As Wrangler bundles.
  const conditions = ["workerd", "worker", "browser"];
  const options = { bundle: true, format: "esm", conditions, logLevel: "silent" };
  const files = { absWorkingDir: project, entryPoints: ["edge.js"], outfile: "edge/main.js" };
  expect(buildSync({ ...options, ...files }).warnings).toEqual([]);
  const worker = `(modules = [(name = "main", esModule = embed "main.js")], compatibilityDate = "2024-01-01")`;
  const config = `using Workerd = import "/workerd/workerd.capnp";
    const config :Workerd.Config = (services = [(name = "main", worker = ${worker})]);`;
  writeFileSync(join(project, "edge", "config.capnp"), config);
  const { stdout, stderr } = run("npx", ["--yes", WORKERD, "test", "edge/config.capnp"], project);
  expect(JSON.parse(/RESULT (.*)/.exec(stdout + stderr)[1])).toEqual(expected);
});
