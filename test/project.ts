import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import { folderWith } from "./scratch.ts";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const NO_COMPILER = { CC: "no-such-compiler", CXX: "no-such-compiler" };

const scratch = folderWith({}, afterAll);

// npm and the test runner hand their own settings to what they run; a user's shell has none of them.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|config_local)|NODE_PATH|NODE_ENV|FORCE_COLOR)/.test(name),
  ),
);

/** Runs a program, which must succeed, and gives its output. */
export function run(file, args, cwd, extra = {}) {
  const result = spawnSync(file, args, { cwd, env: { ...env, ...extra }, encoding: "utf8" });
  if (result.status === 0) return result;
  throw new Error(`${file} ${args.join(" ")}: ${result.error ?? result.stdout + result.stderr}`);
}

export function emptyFolder(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  return folder;
}

/** Packs the files as they are built: a rebuild would pull them from under the other tests. */
export function pack() {
  const args = ["pack", "--ignore-scripts", "--silent", "--pack-destination", scratch];
  return join(scratch, run("npm", args, root).stdout.trim().split("\n").at(-1));
}

export function emptyProject(name) {
  const project = emptyFolder(name);
  writeFileSync(join(project, "package.json"), "{}");
  return project;
}

/** A new project outside the checkout, with nothing installed but `source`. */
export function projectWith(name, source, extra = {}) {
  const project = emptyProject(name);
  run("npm", ["install", "--prefer-offline", "--no-audit", source], project, extra);
  return project;
}
