import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { rankDocuments, summarize, topics } from "@crestline/summarize";
import { OPTIONS } from "@crestline/summarize/adapters";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { soak } from "../../../tools/bench/http/soak.mjs";
import { hasMiniLM, MINILM } from "../../neural/test/minilm.ts";
import { pile } from "../../summarize/test/pile.ts";
import { clusters, glutton, SMALL_HEAP } from "./clusters.ts";
import { childrenOf, eventually, start } from "./running.ts";

const small = { documents: clusters(1)[0].documents };
/** Exact density on the JS kernels is quadratic: this would take minutes. */
const endless = {
  documents: clusters(100_000).map(({ documents }) => documents[3].replace(".", " on the flood.")),
  method: "peaks",
  backend: "js",
  exact: true,
};

async function serve(flags = [], options = {}) {
  const server = start(["serve", "--port", "0", ...flags], options);
  const [url] = await server.says(/http:\S+/);
  /** Gives the request as well as its reply, so that a test can finish or drop it. */
  function open(path, { method = "POST", headers } = {}) {
    const outgoing = request(url + path, { method, headers, agent: false });
    const reply = new Promise((resolve) => {
      outgoing.on("error", (error) => resolve({ error }));
      outgoing.on("response", async (incoming) => {
        const text = Buffer.concat(await incoming.toArray()).toString();
        resolve({
          status: incoming.statusCode,
          headers: incoming.headers,
          body: /json/.test(incoming.headers["content-type"]) ? JSON.parse(text) : text,
        });
      });
    });
    return { outgoing, reply };
  }
  function post(body, { path = "/v1/summarize", ...rest } = {}) {
    const { outgoing, reply } = open(path, rest);
    outgoing.end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
    return Object.assign(reply, { leave: () => outgoing.destroy() });
  }
  const get = (path, headers) => post(undefined, { path, method: "GET", headers });
  const waiting = (count) => eventually(async () => (await get("/healthz")).body.waiting === count);
  return { ...server, url, open, post, get, waiting };
}

/** Follows a reference to a named schema. */
const resolved = (schema, api) => api.components.schemas[schema.$ref?.split("/")[3]] ?? schema;

/** Whether a value has the types, the required fields and no other fields than a schema's. */
function fits(value, schema, api) {
  const { type, items, anyOf, properties, required, additionalProperties } = resolved(schema, api);
  if (anyOf) return anyOf.some((option) => fits(value, option, api));
  if (type === "array") return value.every((item) => fits(item, items, api));
  if (type !== "object")
    return type === "integer" ? Number.isInteger(value) : typeof value === type;
  return (
    (required ?? []).every((name) => name in value) &&
    Object.keys(value).every((name) =>
      fits(value[name], properties?.[name] ?? additionalProperties ?? {}, api),
    )
  );
}

describe("a server as it starts by default", () => {
  let server: Awaited<ReturnType<typeof serve>>;
  beforeAll(async () => {
    server = await serve([], { atEnd: () => undefined });
  });
  afterAll(() => server.kill());

  test.each([
    [
      "/v1/summarize",
      summarize,
      { words: 30, explain: true, rankDocuments: true, known: ["Fog."] },
    ],
    ["/v1/rank", rankDocuments, {}],
    ["/v1/topics", topics, { sentences: 1 }],
  ])("%s gives the library's result, as OpenAPI describes it", async (path, call, options) => {
    const { status, body } = await server.post({ documents: pile, ...options }, { path });
    expect([status, body]).toEqual([200, await call(pile, options)]);
    const api = (await server.get("/openapi.json")).body;
    const { responses, requestBody } = api.paths[path].post;
    expect(fits(body, responses[200].content["application/json"].schema, api)).toBe(true);
    const { properties } = resolved(requestBody.content["application/json"].schema, api);
    expect(Object.keys(properties)).toEqual(expect.arrayContaining(Object.keys(options)));
  });

  test("OpenAPI names its schemas, and every reference leads to one", async () => {
    const { body } = await server.get("/openapi.json");
    const names = Object.keys(body.components.schemas);
    expect(names).toEqual(
      expect.arrayContaining(["SummarizeRequest", "Summary", "Topic", "Error"]),
    );
    for (const [, target] of JSON.stringify(body).matchAll(/"\$ref":"(.*?)"/g))
      expect(names.map((name) => `#/components/schemas/${name}`)).toContain(target);
  });

  test.each([
    [Buffer.from("{"), "invalid-data"],
    [Buffer.from(""), "invalid-data"],
    [Buffer.from('{"documents":["café"]}', "latin1"), "invalid-data"],
    [[], "invalid-data"],
    [{}, "invalid-document"],
    [{ text: "It rained." }, "invalid-document"],
    [{ documents: "examples/flood" }, "invalid-document"],
    [{ ...small, words: -1 }, "invalid-option"],
    [{ ...small, known: "examples/flood" }, "invalid-option"],
    [{ ...small, colour: "red" }, "invalid-option"],
  ])("bad body %# gets 400", async (body, code) => {
    expect(await server.post(body)).toMatchObject({ status: 400, body: { error: { code } } });
  });

  test("a small body of very many documents gets 413", async () => {
    const { status, body } = await server.post({ documents: Array(1_000_001).fill("") });
    expect([status, body.error.message]).toEqual([
      413,
      expect.stringContaining("limit of 1000000"),
    ]);
  });

  test("no request can set what the operator chooses", async () => {
    for (const name of Object.keys(OPTIONS).filter((name) => OPTIONS[name].setBy === "operator")) {
      for (const path of ["/v1/summarize", "/v1/rank", "/v1/topics"]) {
        const { status, body } = await server.post({ ...small, [name]: "models/news" }, { path });
        expect([status, body.error.message]).toEqual([400, expect.stringContaining("cannot set")]);
      }
    }
  });

  test("null means not given, and an option in the URL is refused", async () => {
    const { body } = await server.post({ ...small, words: null, model: null });
    expect(body).toEqual(await summarize(small.documents));
    expect((await server.post(small, { path: "/v1/summarize?words=5" })).status).toBe(400);
    expect((await server.post(small, { path: "/v1/summarize?trace=5" })).status).toBe(200);
  });

  test("offsets can be in code points, and documents filtered by their metadata", async () => {
    const text = "Rain 🌧🌧 fell all night. The bridge 🌉 at Millbrook closed on Monday.";
    const documents = [1, 2, 5].map((rating) => ({
      text: `${"🙂".repeat(rating)}\n\n${text}`,
      metadata: { rating },
    }));
    const asked = { documents, offsetUnit: "codepoint", where: ["rating>1"], explain: true };
    const { sentences, stats } = (await server.post(asked)).body;
    const slice = ({ documentId, offset, length }) =>
      [...documents[documentId].text].slice(offset, offset + length).join("");
    expect([stats.documents, sentences.length > 0]).toEqual([2, true]);
    for (const sentence of sentences) {
      expect(slice(sentence)).toBe(sentence.text);
      for (const passage of sentence.support) expect(slice(passage)).toBe(sentence.text);
    }
    const twins = [
      { id: "a", text },
      { id: "a", text },
    ];
    expect((await server.post({ documents: twins, offsetUnit: "codepoint" })).status).toBe(400);
  });

  test("each group of documents gets its own result", async () => {
    const documents = pile.map((own, place) => ({ ...own, metadata: { desk: place % 2 } }));
    const path = "/v1/summarize-groups";
    const { body } = await server.post({ documents, groupBy: "desk", words: 20 }, { path });
    const odd = documents.filter(({ metadata }) => metadata.desk === 1);
    const result = await summarize(odd, { words: 20 });
    expect(body).toEqual([
      expect.objectContaining({ group: "0" }),
      { group: "1", title: "desk: 1", documentCount: odd.length, result },
    ]);
    expect((await server.post({ documents }, { path })).status).toBe(400);
  });

  test("a connection is kept for longer than a proxy keeps it", async () => {
    const { headers } = await server.get("/healthz", { connection: "keep-alive" });
    expect(Number(/\d+/.exec(headers["keep-alive"]))).toBeGreaterThan(60);
  });

  test("a wrong path or method is told apart", async () => {
    expect((await server.get("/v1/nothing")).status).toBe(404);
    expect(await server.get("/v1/rank")).toMatchObject({ status: 405, headers: { allow: "POST" } });
  });

  test("it is on loopback, and refuses a foreign Host or Origin", async () => {
    const { host, hostname } = new URL(server.url);
    expect(hostname).toBe("127.0.0.1");
    for (const [headers, status] of [
      [{ origin: server.url }, 200],
      [{ host: "localhost:1234" }, 200],
      [{ host: "example.test" }, 403],
      [{ host: "127.0.0.1.example.test" }, 403],
      [{ host: "example.test", origin: "http://example.test" }, 403],
      [{ host, origin: "http://127.0.0.1:1" }, 403],
      [{ origin: "null" }, 403],
    ]) {
      expect([headers, (await server.post(small, { headers })).status]).toEqual([headers, status]);
      expect((await server.get("/healthz", headers)).status).toBe(status);
    }
  });

  test("a huge request delays no small one", async () => {
    const huge = server.post(endless);
    for (let i = 0; i < 50; i++) expect((await server.post(small)).status).toBe(200);
    huge.leave();
    expect(await huge).toHaveProperty("error");
  });

  test("a second server on the port says so", async () => {
    const { status, stderr } = await start(["serve", "--port", new URL(server.url).port]).ended;
    expect([status, stderr]).toEqual([1, expect.stringContaining("--port")]);
  });

  test("bad requests and disconnects cause no wrong reply, and nothing is logged", async () => {
    const cases = await Promise.all(
      clusters(20).map(async ({ documents }) => ({
        documents,
        summary: await summarize(documents),
      })),
    );
    const { wrong, counts } = await soak(server.url, cases, { requests: 600 });
    expect(wrong).toEqual([]);
    expect(Math.min(...Object.values(counts))).toBeGreaterThan(5);
    expect(server.heard).toEqual({ stdout: "", stderr: `crestline: Listening on ${server.url}\n` });
  });
});

test("an address beyond loopback needs a key", async () => {
  const { status, stderr } = await start(["serve", "--host", "0.0.0.0", "--port", "0"], {
    env: { CRESTLINE_API_KEY: " " },
  }).ended;
  expect([status, stderr]).toEqual([2, expect.stringContaining("CRESTLINE_API_KEY")]);
});

test("a key, a proxy's name and the operator's ranker apply", async () => {
  const flags = ["--allow-host", "Proxy.test", "--ranker", "papers"];
  const server = await serve(flags, { env: { CRESTLINE_API_KEY: "sesame" } });
  const rank = (headers) => server.post({ documents: pile }, { path: "/v1/rank", headers });
  expect((await rank({})).status).toBe(401);
  expect((await rank({ authorization: "Bearer sesam" })).status).toBe(401);
  const headers = {
    authorization: "Bearer sesame",
    host: "proxy.test",
    origin: "https://proxy.test",
  };
  expect((await rank(headers)).body).toEqual(await rankDocuments(pile, { ranker: "papers" }));
  expect((await server.get("/healthz")).status).toBe(200);
});

test("each request has an id, a count and a line in the log, which holds no text", async () => {
  const server = await serve(["--access-log"], { env: { CRESTLINE_API_KEY: "sesame" } });
  const key = { authorization: "Bearer sesame" };
  const headers = { ...key, "x-request-id": "Root=1-5f:a.b" };
  const good = await server.post(small, { path: "/v1/summarize?note=private", headers });
  const lost = await server.get("/private", { "x-request-id": "not an id" });
  expect(good.headers["x-request-id"]).toBe("Root=1-5f:a.b");
  expect(lost.headers["x-request-id"]).toMatch(/^[\da-f-]{36}$/);
  await server.says(/"status":404/);
  const lines = server.heard.stderr.trim().split("\n").slice(1);
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { id: "Root=1-5f:a.b", method: "POST", route: "/v1/summarize", status: 200 },
    { id: lost.headers["x-request-id"], route: "other", status: 404 },
  ]);
  expect(server.heard.stderr).not.toMatch(/private|sesame|Bulletin/);
  expect((await server.get("/metrics")).status).toBe(401);
  const { body } = await server.get("/metrics", key);
  expect(body).toContain('crestline_http_requests_total{route="/v1/summarize",status="200"} 1');
  expect(body).toContain('crestline_http_request_duration_seconds_count{route="other"} 1');
});

test("stalled uploads give way to a client that sends its request", async () => {
  const server = await serve(["--timeout", "600"]);
  const full = Buffer.alloc(64 * 2 ** 20, " ");
  const stalled = Array.from({ length: 8 }, () => server.open("/v1/summarize"));
  for (const { outgoing } of stalled) outgoing.write(full);
  const held = `crestline_body_bytes ${8 * full.length}`;
  await eventually(async () => (await server.get("/metrics")).body.includes(held));
  expect((await server.post(small)).status).toBe(200);
  expect((await Promise.race(stalled.map(({ reply }) => reply))).status).toBe(429);
  for (const { outgoing } of stalled) outgoing.destroy();
  await eventually(async () => (await server.get("/metrics")).body.includes("body_bytes 0"));
});

test("a body over the limit gets 413, whether or not it declares its length", async () => {
  const server = await serve(["--max-body", "0.1"]);
  const body = Buffer.alloc(50_000_000, " ");
  expect((await server.post(body)).status).toBe(413);
  const headers = { "transfer-encoding": "chunked" };
  expect((await server.post(body, { headers })).status).toBe(413);
  expect((await server.post(small)).status).toBe(200);
});

test("a full queue answers 429, and a client that leaves frees its place or its thread", async () => {
  const server = await serve(["--threads", "1", "--queue-size", "2", "--timeout", "600"]);
  const huge = [server.post(endless), server.post(endless), server.post(endless)];
  await server.waiting(2);
  expect(await server.post(small)).toMatchObject({ status: 429, headers: { "retry-after": "1" } });
  expect(await server.get("/healthz")).toMatchObject({
    status: 200,
    body: { status: "overloaded" },
  });
  expect((await server.get("/readyz")).status).toBe(503);
  for (const reply of huge) reply.leave();
  await server.waiting(0);
  expect((await server.post(small)).status).toBe(200);
});

test("work that takes too long gets 504, and a body that never ends 408", async () => {
  const server = await serve(["--threads", "1", "--timeout", "1"]);
  const stalled = server.open("/v1/summarize");
  stalled.outgoing.write("{");
  // On a busy machine, any request may miss so short a limit, and is then sent again.
  await eventually(async () => (await server.post(endless)).status === 504);
  expect((await stalled.reply).status).toBe(408);
  await eventually(async () => (await server.post(small)).status === 200);
});

test.runIf(process.platform === "linux")("a request that times out ends its worker", async () => {
  const server = await serve(["--threads", "1", "--timeout", "1"]);
  const [worker] = childrenOf(server.child.pid);
  await eventually(async () => (await server.post(endless)).status === 504);
  await eventually(() => !childrenOf(server.child.pid).includes(worker));
});

test("a request that exhausts its worker fails alone, and V8 prints nothing", async () => {
  const server = await serve(["--threads", "1"], { env: SMALL_HEAP });
  const { outgoing, reply } = server.open("/v1/summarize");
  await once(outgoing.end(JSON.stringify({ documents: glutton.documents })), "finish");
  const behind = server.post(small);
  expect([(await reply).status, (await behind).status]).toEqual([500, 200]);
  await server.says(/A request failed: internal-error\.\n$/);
  expect(server.heard.stderr).toMatch(/^(crestline: .*\n)+$/);
});

test.runIf(process.platform === "linux")("a worker that dies idle costs no request", async () => {
  const server = await serve(["--threads", "1"]);
  const [worker] = childrenOf(server.child.pid);
  process.kill(worker, "SIGKILL");
  await eventually(() => !childrenOf(server.child.pid).includes(worker));
  expect((await server.post(small)).status).toBe(200);
});

test("asked to stop, it answers the requests in hand first", async () => {
  const server = await serve();
  const { outgoing, reply } = server.open("/v1/summarize", { headers: { expect: "100-continue" } });
  await new Promise((resolve) => outgoing.on("continue", resolve));
  server.kill("SIGTERM");
  await eventually(async () => (await server.get("/healthz")).error);
  outgoing.end(JSON.stringify(small));
  expect((await reply).body).toEqual(await summarize(small.documents));
  expect((await server.ended).status).toBe(0);
});

test("it stops cleanly though a connection was never used, and nobody reads its log", async () => {
  const server = await serve(["--timeout", "600"]);
  const unused = connect(new URL(server.url).port, "127.0.0.1").on("error", () => undefined);
  await once(unused, "connect");
  await server.get("/healthz");
  server.child.stderr.destroy();
  expect((await server.kill("SIGINT")).status).toBe(0);
});

test.skipIf(!hasMiniLM)("the operator's encoder serves every request", async () => {
  const server = await serve(["--encoder", MINILM, "--threads", "1"]);
  const asked = { query: "medical staff pay dispute", sentences: 1 };
  const { body } = await server.post({ documents: pile, ...asked });
  expect(body).toEqual(await summarize(pile, { ...asked, encoder: MINILM }));
  expect(body.text).toMatch(/nurses|hospitals/i);
});
