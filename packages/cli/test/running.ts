import { spawn, spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { onTestFinished, vi } from "vitest";
import { binary, root } from "./crestline.ts";

export const eventually = (check) => vi.waitUntil(check, { timeout: 90_000, interval: 10 });

/** Starts a program. It is killed when the test ends, unless `atEnd` says when. */
export function launch(file, args, { cwd = root, env = {}, atEnd = onTestFinished } = {}) {
  const child = spawn(file, args, { cwd, env: { ...process.env, ...env } });
  const heard = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"])
    child[name].setEncoding("utf8").on("data", (text) => (heard[name] += text));
  child.stdin.on("error", () => undefined);
  let hasEnded = false;
  const ended = once(child, "close").then(([status]) => {
    hasEnded = true;
    return { status, ...heard };
  });
  const kill = (signal = "SIGKILL") => {
    child.kill(signal);
    return ended;
  };
  atEnd(() => kill());
  const says = (pattern) =>
    eventually(() => {
      const match = pattern.exec(heard.stdout + heard.stderr);
      if (match || !hasEnded) return match;
      throw new Error(`${file} ended before it said ${pattern}: ${heard.stderr}`);
    });
  return { child, heard, ended, kill, says };
}

/** The same for the built command. */
export const start = (args, options) => launch(process.execPath, [binary, ...args], options);

/** The ids of a process's children, on Linux. */
export function childrenOf(parent) {
  const parentOf = (id) => {
    try {
      return Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]);
    } catch {
      return undefined;
    }
  };
  return readdirSync("/proc")
    .map(Number)
    .filter((id) => parentOf(id) === parent);
}

/** A free port of loopback, below those that the system hands out to whoever asks next. */
export function freePort() {
  return eventually(async () => {
    const port = randomInt(10_000, 32_000);
    const server = createServer().listen(port, "127.0.0.1");
    const isFree = await once(server, "listening").then(Boolean, () => false);
    return isFree && once(server.close(), "close").then(() => port);
  });
}

/** Tests that need Redis are skipped without it, except in CI, where they then fail. */
export const hasRedis = !spawnSync("redis-server", ["--version"]).error || Boolean(process.env.CI);

/** A Redis of the test's own, on loopback, which keeps nothing on disk. */
export async function startRedis({ port, flags = [] } = {}) {
  const chosen = port ?? (await freePort());
  const args = ["--bind", "127.0.0.1", "--port", `${chosen}`, "--save", "", ...flags];
  const redis = launch("redis-server", args, { cwd: tmpdir() });
  await redis.says(/Ready to accept connections/);
  return { ...redis, port: chosen, url: `redis://127.0.0.1:${chosen}` };
}
