import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import { NO_COMPILER, pack, projectWith, root, run } from "./project.ts";

const MAX_BYTES = 200e6;

const crestline = (project, ...args) => run("node_modules/.bin/crestline", args, project);
const bytesOf = (project) =>
  1024 * Number.parseInt(run("du", ["-sk", "node_modules"], project).stdout, 10);

function mainJob(project) {
  const { stdout, stderr } = crestline(project, "node_modules/crestline/examples/flood", "--json");
  return { summary: JSON.parse(stdout), stderr };
}

describe("from a tarball, with no compiler", () => {
  let tarball = "";
  let project = "";
  beforeAll(() => {
    tarball = pack();
    project = projectWith("tarball", tarball, NO_COMPILER);
  });

  test("it does not tell where it was built", () => {
    expect(gunzipSync(readFileSync(tarball)).includes(root)).toBe(false);
  });

  test("it is under 200 MB, without the optional peers", () => {
    expect(bytesOf(project)).toBeLessThan(MAX_BYTES);
    for (const peer of ["@langchain", "bullmq", "ioredis"])
      expect(existsSync(join(project, "node_modules", peer))).toBe(false);
  });

  test("it carries the notices of what it bundles", () => {
    const notice = readFileSync(join(project, "node_modules/crestline/NOTICE"), "utf8");
    for (const work of ["commander", "gpt-tokenizer", "@modelcontextprotocol/server", "WordNet"])
      expect(notice).toContain(work);
  });

  test("every command loads, and so do the readers and the ranker", () => {
    const help = crestline(project, "--help").stdout.split("Other commands")[1];
    const commands = [...help.matchAll(/^ {2}([a-z]+) {2,}[A-Z]/gm)].map(([, name]) => name);
    expect(commands).toEqual(expect.arrayContaining(["topics", "mcp", "serve", "eval"]));
    for (const name of commands)
      expect(crestline(project, name, "--help").stdout).toContain(`crestline ${name}`);
    const samples = "article.html news.rss notes.md report.docx report.pdf survey.xlsx".split(" ");
    const paths = samples.map((name) => join(root, "packages/ingest/test/samples", name));
    const flags = ["--rank-documents", "--tokens", "80", "--json"];
    expect(JSON.parse(crestline(project, ...paths, ...flags).stdout).text).not.toBe("");
  });

  test("it runs on the addon that it carries, and on JS without it", () => {
    const native = mainJob(project);
    expect([native.summary.stats.backend, native.stderr]).toEqual(["native", ""]);

    rmSync(join(project, "node_modules/crestline/prebuilds"), { recursive: true });
    run("npm", ["rebuild", "crestline"], project, NO_COMPILER);
    const js = mainJob(project);
    expect(js.summary).toEqual({
      ...native.summary,
      stats: { ...native.summary.stats, backend: "js" },
    });
    expect(js.stderr.match(/JS kernels/g)).toHaveLength(1);
  });
});

test("a git URL builds the addon, and stays under 200 MB", { timeout: 900_000 }, () => {
  const project = projectWith("git", `git+${pathToFileURL(root)}`);
  expect(mainJob(project).summary.stats.backend).toBe("native");
  expect(bytesOf(project)).toBeLessThan(MAX_BYTES);
});
