import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { folderWith } from "../../../test/scratch.ts";
import { encoderFiles } from "../src/encoder/files.ts";
import { loadEncoder } from "../src/encoder/load.ts";
import { modelFiles } from "../src/hub/model-files.ts";
import { tinyEncoder } from "./tiny-encoder.ts";

const COMMITS = { main: "a".repeat(40), "refs/pr/1": "b".repeat(40) };
const FILES = { ...tinyEncoder({ weights: "model.onnx_data" }), vocab: "data" };
const hashOf = (name, bytes) => createHash(name).update(bytes).digest("hex");

let home = "";
let requests = [];
/** Answers that come before the hub's own, by file. */
let faults = {};

const storage = createServer((request, response) => {
  requests.push(request);
  response.writeHead(200, { etag: `"${"0".repeat(64)}"` }).end(FILES[request.url.slice(1)]);
});

/** A hub with one model, which once had another name, and keeps its graph in storage. */
const hub = createServer((request, response) => {
  requests.push(request);
  const { pathname } = new URL(request.url, "http://hub");
  const [, name, revision, file] = pathname
    .match(/^\/(.+)\/resolve\/(.+?)\/(.+)$/)
    .map(decodeURIComponent);
  const refuse = (status, code) => response.writeHead(status, { "x-error-code": code }).end();
  if (faults[file]?.length) return faults[file].shift()(response);
  if (name === "acme/old")
    return response.writeHead(307, { location: pathname.replace("old", "tiny") }).end();
  if (name === "acme/gated") return refuse(401, "GatedRepo");
  if (name !== "acme/tiny") return refuse(401, "RepoNotFound");
  if (!COMMITS[revision] && revision.length < 40) return refuse(404, "RevisionNotFound");
  if (!FILES[file]) return refuse(404, "EntryNotFound");
  response.setHeader("x-repo-commit", COMMITS[revision] ?? revision);
  if (file.startsWith("onnx/")) {
    const linked = {
      "x-linked-etag": `"${hashOf("sha256", FILES[file])}"`,
      "x-linked-size": FILES[file].length,
    };
    return response.writeHead(302, { ...linked, location: `${addressOf(storage)}/${file}` }).end();
  }
  const etag = `"${hashOf("sha1", `blob ${FILES[file].length}\0${FILES[file]}`)}"`;
  return response.writeHead(200, { etag, "content-length": FILES[file].length }).end(FILES[file]);
});

const addressOf = (server) => `http://127.0.0.1:${server.address().port}`;
const answer =
  (status, headers = {}, body = "") =>
  (response) =>
    response.writeHead(status, headers).end(body);
const find = async (file, name = "acme/tiny", options = {}) =>
  (await modelFiles(name, options)).find(file);

/** As a new process would see it. */
async function filesAfresh() {
  vi.resetModules();
  return (await import("../src/encoder/files.ts")).encoderFiles("acme/tiny");
}

beforeEach(async () => {
  for (const server of [hub, storage]) await once(server.listen(0, "127.0.0.1"), "listening");
  [home, requests, faults] = [folderWith(), [], {}];
  for (const name of Object.keys(process.env))
    if (/^HF_|_proxy$/i.test(name)) vi.stubEnv(name, undefined);
  vi.stubEnv("HF_HOME", home);
  vi.stubEnv("HF_ENDPOINT", addressOf(hub));
});

afterEach(() => {
  for (const server of [hub, storage]) server.close().closeAllConnections();
  vi.unstubAllEnvs();
});

test("downloads a model and its weights into the standard cache once, and says so", async () => {
  const onDownload = vi.fn();
  const encoder = await loadEncoder("acme/tiny", { threads: 1, onDownload });
  expect([...(await encoder.embed(1, () => "blue")).values]).toEqual([0, 0, 1]);
  expect(onDownload).toHaveBeenLastCalledWith("onnx/model.onnx_data", 60, 60);
  requests = [];
  const [graph] = await filesAfresh();
  expect(graph).toBe(
    join(home, "hub/models--acme--tiny/snapshots", COMMITS.main, "onnx/model.onnx"),
  );
  expect(requests).toEqual([]);
});

test("the token goes to the hub, and not to its storage", async () => {
  vi.stubEnv("HF_TOKEN", "made-up");
  await find("onnx/model.onnx");
  expect(requests.map(({ headers }) => headers.authorization)).toEqual([
    "Bearer made-up",
    "Bearer made-up",
    undefined,
  ]);
});

test("follows a renamed model", async () => {
  expect(readFileSync(await find("vocab", "acme/old"), "utf8")).toBe("data");
});

test("a name may give a revision", async () => {
  expect(await find("vocab", "acme/tiny@refs/pr/1")).toContain(COMMITS["refs/pr/1"]);
  expect(await find("vocab", `acme/tiny@${"c".repeat(40)}`)).toContain("c".repeat(40));
  await expect(find("vocab", "acme/tiny@v9")).rejects.toThrow(/has no such revision/);
});

test("tries again while the hub is busy, but not for ever", async () => {
  const busy = (status) => answer(status, { "retry-after": 0 });
  faults = {
    "tokenizer.json": [busy(503)],
    vocab: [busy(429), busy(503)],
    other: Array(9).fill(busy(429)),
  };
  expect(readFileSync(await find("vocab"), "utf8")).toBe("data");
  await expect(find("other")).rejects.toThrow(/status 429/);
});

test("a 404 that is not the hub's own word is not remembered", async () => {
  faults = {
    "onnx/model.onnx": [answer(404)],
    "tokenizer_config.json": [answer(404), answer(200, {}, "{}")],
  };
  await expect(encoderFiles("acme/tiny")).rejects.toThrow(/has no ONNX file/);
  expect((await encoderFiles("acme/tiny"))[2]).toMatch(/tokenizer_config.json$/);
});

test("a model from a mirror that explains no 404 still loads when the mirror is gone", async () => {
  faults = { "tokenizer_config.json": [answer(404), (response) => response.destroy()] };
  expect(await encoderFiles("acme/tiny")).toEqual(await filesAfresh());
  expect(faults["tokenizer_config.json"]).toEqual([]);
});

const half = (response, then) => response.writeHead(200, { "content-length": 4 }).write("ha", then);

test.each([
  [
    "breaks",
    /Could not download acme\/tiny/,
    (response) => half(response, () => response.destroy()),
  ],
  ["stalls", /nothing came for 0.3 s/, half],
  ["is a web page", /a web page came/, answer(200, {}, "\n<!DOCTYPE html><p>Log in")],
  ["is short", /2 of 4 bytes/, answer(200, { "x-linked-size": 4 }, "da")],
  ["is changed", /hash/, answer(200, { "x-linked-etag": hashOf("sha256", "data") }, "dada")],
  ["is another blob", /hash/, answer(200, { etag: `W/"${"1".repeat(40)}"` }, "data")],
])("a download that %s leaves nothing behind", async (_, message, fault) => {
  const files = await modelFiles("acme/tiny");
  vi.stubEnv("HF_HUB_DOWNLOAD_TIMEOUT", fault === half ? "0.3" : "60");
  faults = { vocab: [fault] };
  await expect(find("vocab")).rejects.toThrow(message);
  expect(readdirSync(home, { recursive: true }).filter((path) => path.includes("vocab"))).toEqual(
    [],
  );
  expect(readFileSync(await files.find("vocab"), "utf8")).toBe("data");
});

test("a download can be cancelled", async () => {
  const controller = new AbortController();
  faults = { vocab: [half] };
  const options = { signal: controller.signal, onDownload: () => controller.abort() };
  await expect(find("vocab", "acme/tiny", options)).rejects.toMatchObject({ code: "aborted" });
});

test("goes through HTTP_PROXY, unless NO_PROXY names the hub", async () => {
  // A proxy is sent whole URLs, which the hub's server can answer too.
  vi.stubEnv("HTTP_PROXY", addressOf(hub));
  vi.stubEnv("HF_ENDPOINT", addressOf(storage));
  expect(readFileSync(await find("vocab"), "utf8")).toBe("data");
  expect(requests.at(-1).url).toMatch(/^http:/);
  vi.stubEnv("NO_PROXY", "127.0.0.1");
  vi.stubEnv("HF_ENDPOINT", addressOf(hub));
  await find("tokenizer.json");
  expect(requests.at(-1).url).toMatch(/^\/acme/);
});

test("names what is missing", async () => {
  await expect(loadEncoder("acme/unknown")).rejects.toThrow(/has no such model/);
  await expect(loadEncoder("acme/gated")).rejects.toThrow(/is gated. Accept its terms/);
  requests = [];
  await expect(loadEncoder("./no/such/folder")).rejects.toThrow(/no folder/);
  await expect(loadEncoder(home)).rejects.toThrow(/has no tokenizer.json/);
  writeFileSync(join(home, "tokenizer.json"), "{}");
  await expect(loadEncoder(home)).rejects.toThrow(/has no ONNX file/);
  writeFileSync(join(home, "model.onnx"), "not a graph");
  await expect(loadEncoder(home)).rejects.toMatchObject({ code: "invalid-model" });
  vi.stubEnv("HF_HUB_OFFLINE", "1");
  await expect(loadEncoder("acme/tiny")).rejects.toThrow(/HF_HUB_OFFLINE/);
  expect(requests).toEqual([]);
});
