import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  cpSync,
  existsSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import { createServer } from "node:tls";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { test as always, expect, onTestFinished } from "vitest";
import { version } from "../../../package.json";
import { hasMiniLM, MINILM } from "../../neural/test/minilm.ts";
import { pile } from "../../summarize/test/pile.ts";
import { clusters, fromLines, glutton, SMALL_HEAP, toLines } from "./clusters.ts";
import { crestline, folderWith, root } from "./crestline.ts";
import { eventually, freePort, hasRedis, start, startRedis } from "./running.ts";

const test = always.skipIf(!hasRedis);

const input = `${toLines(clusters(150, 15_000))}not json\n`;
let localOutput = "";
const expected = () => (localOutput ||= crestline(["batch", "-"], { input }).stdout);

/** A worker in a folder of its own, where none of the submitter's files is. */
async function startWorker({ url }, flags = [], env = {}) {
  const args = ["worker", "--queue", url, "--threads", "1", ...flags];
  const worker = start(args, { cwd: folderWith(), env });
  await worker.says(/Taking jobs/);
  return worker;
}

function submit({ url }, flags = [], cwd = folderWith({ in: input })) {
  return start(["batch", "in", "--queue", url, ...flags], { cwd });
}

function inspect({ url }) {
  const redis = new Redis(url).on("error", () => undefined);
  onTestFinished(() => redis.disconnect());
  return {
    redis,
    queue: new Queue("crestline", { connection: redis }).on("error", () => undefined),
  };
}

test("two workers give a local run's output, leave nothing behind, and stop when asked", async () => {
  const server = await startRedis();
  const workers = await Promise.all([startWorker(server), startWorker(server)]);
  const runs = await Promise.all([submit(server).ended, submit(server).ended]);
  for (const { status, stdout } of runs) expect([status, stdout]).toEqual([3, expected()]);
  for (const worker of workers) expect((await worker.kill("SIGTERM")).status).toBe(0);
  const keys = await inspect(server).redis.keys("*");
  expect(keys.filter((key) => /^bull:.*[0-9a-f]{64}/.test(key))).toEqual([]);
});

test("the queue holds a bounded number of jobs, also when the submitter is killed and rerun", async () => {
  const server = await startRedis();
  const cwd = folderWith({ in: input });
  const { queue } = inspect(server);
  for (let run = 0; run < 2; run++) {
    const submitter = submit(server, ["--queue-size", "3"], cwd);
    await eventually(async () => (await queue.count()) >= 3);
    await submitter.says(/Waiting for a worker/);
    await submitter.kill();
    expect(await queue.count()).toBe(3);
  }
});

test("a killed worker's jobs go to another", async () => {
  const server = await startRedis();
  const { queue } = inspect(server);
  const [model, copy] = [join(root, "models", "coverage"), join(folderWith(), "copy")];
  cpSync(model, copy, { recursive: true });
  const doomed = await startWorker(server, ["--model", copy]);
  // Its card becomes a pipe that nobody writes to, so it can finish no job that it takes.
  rmSync(join(copy, "card.json"));
  execFileSync("mkfifo", [join(copy, "card.json")]);
  const submitter = submit(server, ["--model", model]);
  await eventually(() => queue.getActiveCount());
  await doomed.kill();
  await startWorker(server, ["--model", model]);
  expect((await submitter.ended).stdout).toBe(expected());
});

test("a run outlives a Redis that restarts and forgets everything", async () => {
  const server = await startRedis();
  const { queue } = inspect(server);
  const worker = await startWorker(server);
  const submitter = start(["batch", "-", "--queue", server.url]);
  submitter.child.stdin.write(input.slice(0, input.length / 2));
  await submitter.says(/"c0"/);
  // With the worker paused, the rest of the jobs are sure to be in Redis when it goes.
  worker.child.kill("SIGSTOP");
  submitter.child.stdin.end(input.slice(input.length / 2));
  await eventually(() => queue.getWaitingCount());
  await server.kill();
  await submitter.says(/Lost Redis/);
  await startRedis({ port: server.port });
  worker.child.kill("SIGCONT");
  expect((await submitter.ended).stdout).toBe(expected());
});

test("a killed submitter carries on from its saved work", async () => {
  const server = await startRedis();
  await startWorker(server);
  const cwd = folderWith({ in: input });
  const journal = join(cwd, "out.crestline-partial");
  // Its input stays open, so it cannot finish first. Half of the output is several whole jobs.
  const half = expected().length / 2;
  const first = start(["batch", "-", "--queue", server.url, "-o", "out"], { cwd });
  first.child.stdin.write(input);
  await eventually(() => existsSync(journal) && statSync(journal).size > half);
  await first.kill();
  expect((await submit(server, ["-o", "out"], cwd).ended).stderr).toContain("Carrying on");
  expect(readFileSync(join(cwd, "out"), "utf8")).toBe(expected());
});

test("a job that always fails becomes one error line, and the worker lives", async () => {
  const server = await startRedis();
  const worker = await startWorker(server, [], SMALL_HEAP);
  const cwd = folderWith({ in: toLines([...clusters(1), glutton]) });
  const { status, stdout } = await submit(server, [], cwd).ended;
  expect(fromLines(stdout).map(({ id, error }) => [id, error?.code])).toEqual([
    ["c0", undefined],
    ["glutton", "internal-error"],
  ]);
  expect([status, (await worker.kill("SIGTERM")).status]).toEqual([3, 0]);
});

test("a job can neither name a file nor come from another version", async () => {
  const server = await startRedis();
  await startWorker(server);
  const { queue } = inspect(server);
  const recipe = { version, options: {}, models: {} };
  const job = { kind: "lines", recipe };
  const folder = join(root, "models", "coverage");
  for (const [data, reason] of [
    [{ ...job, recipe: { ...recipe, options: { model: folder } } }, "cannot set model"],
    [{ ...job, recipe: { ...recipe, models: { model: folder } } }, "does not have the job's model"],
    [{ ...job, recipe: { ...recipe, version: "0.0.0" } }, "same version"],
    [{ ...job, kind: "request" }, "not one of Crestline's"],
    [{}, "not one of Crestline's"],
  ]) {
    const { id } = await queue.add("lines", data);
    expect(await eventually(async () => (await queue.getJob(id)).failedReason)).toContain(reason);
  }
});

test("models are matched by content, and a mismatch stops the run", async () => {
  const server = await startRedis();
  const cwd = folderWith({ in: toLines(clusters(5)) });
  const copy = join(folderWith(), "copy");
  cpSync(join(root, "models", "papers"), copy, { recursive: true });
  await startWorker(server, ["--ranker", copy]);
  const flags = ["--rank-documents", "--ranker", "papers"];
  const local = crestline(["batch", "in", ...flags], { cwd });
  expect(await submit(server, flags, cwd).ended).toMatchObject({ status: 0, stdout: local.stdout });

  const refusal = (cause) => ({ status: 1, stdout: "", stderr: expect.stringContaining(cause) });
  expect(await submit(server, ["--rank-documents"], cwd).ended).toEqual(refusal("job's ranker"));
  appendFileSync(join(copy, "card.json"), "\n");
  expect(await submit(server, flags, cwd).ended).toEqual(refusal("has changed"));
});

test("topics on a queue are those of a local run", async () => {
  const server = await startRedis();
  await startWorker(server);
  const dated = pile.map((document, i) => ({ ...document, date: `2021-03-${28 - i}` }));
  const cwd = folderWith({ "pile.jsonl": toLines(dated), "known.txt": pile[0].text });
  for (const flags of [
    [],
    ["--rank-documents", "--explain", "--top", "2"],
    ["--known", "known.txt", "--pin", "Tugs refloated", "--query", "wages"],
  ]) {
    const args = ["topics", "pile.jsonl", "--words", "40", "--json", ...flags];
    const local = crestline(args, { cwd });
    expect(JSON.parse(local.stdout).length).toBeGreaterThan(1);
    const { status, stdout } = await start([...args, "--queue", server.url], { cwd }).ended;
    expect([status, stdout]).toEqual([0, local.stdout]);
  }
});

test("a method that would download its encoder is refused before any job is sent", async () => {
  const url = `redis://127.0.0.1:${await freePort()}`;
  const { status, stderr } = await submit({ url }, ["--method", "pacsum"]).ended;
  expect([status, stderr]).toEqual([2, expect.stringContaining("here and to every worker")]);
});

test("a password works, and appears in no message", async () => {
  const server = await startRedis({ flags: ["--requirepass", "hush/1"] });
  const host = `127.0.0.1:${server.port}`;
  const worker = await startWorker(server, [], { CRESTLINE_REDIS_PASSWORD: "hush/1" });
  const cwd = folderWith({ in: toLines(clusters(1)) });
  for (const [url, status] of [
    [`redis://:hush%2F1@${host}`, 0],
    [`redis://:hush2@${host}`, 1],
    [`redis://:hush2@127.0.0.1:${await freePort()}`, 1],
    [`redis://:hush/1@${host}`, 2],
    [`http://:hush2@${host}`, 2],
    [`redis://${host}`, 1],
  ]) {
    const ended = await submit({ url }, [], cwd).ended;
    expect([url, ended.status]).toEqual([url, status]);
    expect(ended.stderr + worker.heard.stderr).not.toContain("hush");
  }
});

test("a read-only replica is refused at the start, and named if it becomes one later", async () => {
  const server = await startRedis();
  const worker = await startWorker(server);
  await inspect(server).redis.replicaof("127.0.0.1", await freePort());
  await worker.says(/READONLY/);
  for (const command of [["worker"], ["batch", "-"]]) {
    const { status, stderr } = await start([...command, "--queue", server.url]).ended;
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^crestline: .*the primary\.\n$/)]);
  }
});

always("a TLS connection names its host", async () => {
  const names = [];
  const SNICallback = (name, done) => done(new Error(`no certificate for ${names.push(name)}`));
  const server = createServer({ SNICallback }).listen(0, "localhost");
  onTestFinished(() => server.close());
  await once(server, "listening");
  await start(["worker", "--queue", `rediss://localhost:${server.address().port}`]).ended;
  expect(names).toEqual(["localhost"]);
});

test("without BullMQ, only a queue is refused", async () => {
  const cwd = folderWith({
    in: toLines(clusters(1)),
    "native/binding.gyp": "",
    "node_modules/.keep": "",
  });
  for (const name of ["dist", "package.json"])
    cpSync(join(root, name), join(cwd, name), { recursive: true });
  symlinkSync(join(root, "models"), join(cwd, "models"));
  const { dependencies } = JSON.parse(readFileSync(join(cwd, "package.json"), "utf8"));
  for (const name of new Set(Object.keys(dependencies).map((name) => name.split("/")[0])))
    symlinkSync(join(root, "node_modules", name), join(cwd, "node_modules", name));
  const run = (...flags) =>
    spawnSync(process.execPath, ["dist/cli.mjs", "batch", "in", ...flags], { cwd, env: {} });
  expect(run().status).toBe(0);
  const { status, stderr } = run("--queue", `redis://127.0.0.1:${await freePort()}`);
  expect([status, String(stderr)]).toEqual([
    1,
    expect.stringContaining("npm install bullmq ioredis"),
  ]);
});

always.skipIf(!hasRedis || !hasMiniLM)(
  "a worker's encoder gives a local run's results",
  async () => {
    const server = await startRedis();
    const flags = ["--encoder", MINILM];
    await startWorker(server, flags);
    const cwd = folderWith({ in: toLines(clusters(3)), "pile.jsonl": toLines(pile) });
    for (const args of [
      ["batch", "in", ...flags],
      ["topics", "pile.jsonl", "--json", ...flags],
      ["batch", "in"],
    ]) {
      const { stdout } = crestline(args, { cwd });
      const queued = await start([...args, "--queue", server.url], { cwd }).ended;
      expect(queued).toMatchObject({ status: 0, stdout });
    }
  },
);
