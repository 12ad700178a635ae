import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import { emptyProject, NO_COMPILER, pack, projectWith, root, run } from "./project.ts";

const MAX_BYTES = 160e6;
const MAX_BYTES_WITHOUT_OPTIONAL = 45e6;
const BUILD_ADDON = "node_modules/crestline/native/install.mjs";

const crestline = (project, ...args) => run("node_modules/.bin/crestline", args, project);
const bytesOf = (project) =>
  1024 * Number.parseInt(run("du", ["-sk", "node_modules"], project).stdout, 10);

function mainJob(project) {
  const { stdout, stderr } = crestline(project, "node_modules/crestline/examples/flood", "--json");
  return { summary: JSON.parse(stdout), stderr };
}

let tarball = "";
beforeAll(() => {
  tarball = pack();
});

describe("from a tarball, with no compiler", () => {
  let project = "";
  beforeAll(() => {
    project = projectWith("tarball", tarball, NO_COMPILER);
  });

  test("it does not tell where it was built", () => {
    expect(gunzipSync(readFileSync(tarball)).includes(root)).toBe(false);
  });

  test("it is under 160 MB, without the optional peers", () => {
    expect(bytesOf(project)).toBeLessThan(MAX_BYTES);
    for (const peer of ["@langchain", "bullmq", "ioredis", "hnswlib-node"])
      expect(existsSync(join(project, "node_modules", peer))).toBe(false);
  });

  test("it carries the notices of what it bundles", () => {
    const notice = readFileSync(join(project, "node_modules/crestline/NOTICE"), "utf8");
    for (const work of ["eld", "gpt-tokenizer", "@modelcontextprotocol/server", "WordNet"])
      expect(notice).toContain(work);
  });

  test("every command loads, and so do the readers and the ranker", () => {
    const help = crestline(project, "--help").stdout.split(/^Commands/m)[1];
    const commands = [...help.matchAll(/^ {2}([a-z]+) {2,}[A-Z]/gm)].map(([, name]) => name);
    expect(commands).toEqual(expect.arrayContaining(["topics", "mcp", "serve", "eval"]));
    for (const name of commands.slice(1))
      expect(crestline(project, name, "--help").stdout).toContain(`crestline ${name}`);
    const samples = "article.html news.rss notes.md report.docx report.pdf survey.xlsx".split(" ");
    const paths = samples.map((name) => join(root, "packages/ingest/test/samples", name));
    const flags = ["--rank-documents", "--tokens", "80", "--json"];
    expect(JSON.parse(crestline(project, ...paths, ...flags).stdout).text).not.toBe("");
  });

  test.runIf(process.platform === "linux")(
    "its addon needs no newer system than Node 20 does",
    () => {
      const addon = readFileSync(
        join(root, `prebuilds/linux-${process.arch}/crestline.node`),
        "latin1",
      );
      const newest = (name) =>
        Math.max(
          ...[...addon.matchAll(new RegExp(`${name}\\.(\\d+)`, "g"))].map(([, n]) => Number(n)),
        );
      expect(newest("GLIBCXX_3.4")).toBeLessThanOrEqual(25);
      expect(newest("CXXABI_1.3")).toBeLessThanOrEqual(11);
      expect(newest("GLIBC_2")).toBeLessThanOrEqual(28);
    },
  );

  test("it runs on the addon that it carries, and on JS without it", () => {
    const native = mainJob(project);
    expect([native.summary.stats.backend, native.stderr]).toEqual(["native", ""]);

    rmSync(join(project, "node_modules/crestline/prebuilds"), { recursive: true });
    expect(run(process.execPath, [BUILD_ADDON], project, NO_COMPILER).stderr).toContain(
      "could not",
    );
    const js = mainJob(project);
    expect(js.summary).toEqual({
      ...native.summary,
      stats: { ...native.summary.stats, backend: "js" },
    });
    expect(js.stderr.match(/JS kernels/g)).toHaveLength(1);
  });
});

test("without the optional packages it is under 45 MB, and says what needs them", () => {
  const project = projectWith("lean", tarball, { npm_config_omit: "optional" });
  expect(bytesOf(project)).toBeLessThan(MAX_BYTES_WITHOUT_OPTIONAL);
  expect(mainJob(project).summary.stats.backend).toBe("native");
  expect(() => crestline(project, "rank", "node_modules/crestline/examples/flood")).toThrow(
    /npm install onnxruntime-node/,
  );
});

test.each([
  ["npm@12", "install"],
  ["pnpm@12", "add"],
  ["bun@1.5", "add"],
])("%s installs the tarball with no approval, addon and ranker included", (manager, verb) => {
  const project = emptyProject(manager);
  run("npx", ["--yes", manager, verb, tarball], project);
  const flags = ["--rank-documents", "--json"];
  const summary = crestline(project, "node_modules/crestline/examples/flood", ...flags).stdout;
  expect(JSON.parse(summary).stats.backend).toBe("native");
});

test("under pnpm's links, the advice for a missing addon builds one", { timeout: 900_000 }, () => {
  const project = emptyProject("compiled");
  run("npx", ["--yes", "pnpm@12", "add", "--no-optional", tarball], project);
  rmSync(join(project, "node_modules/crestline/prebuilds"), { recursive: true });
  expect(mainJob(project).stderr).toContain(`node ${BUILD_ADDON}`);
  run(process.execPath, [BUILD_ADDON], project);
  expect(mainJob(project).summary.stats.backend).toBe("native");
});

test("where npm allows a git URL, that builds the addon", { timeout: 900_000 }, () => {
  const project = projectWith("git", `git+${pathToFileURL(root)}`, { npm_config_allow_git: "all" });
  expect(mainJob(project).summary.stats.backend).toBe("native");
});
