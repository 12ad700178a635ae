// Leaves a working addon in prebuilds/<platform>-<arch>/, compiling it unless the one there was
// built from these sources and loads. A failure is a warning, since the JS kernels can stand in.
// With --strict it always compiles, and any compiler warning or failure is an error.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const here = dirname(fileURLToPath(import.meta.url));
const addon = join(
  here,
  "..",
  "prebuilds",
  `${process.platform}-${process.arch}`,
  "crestline.node",
);
const stamp = join(dirname(addon), "sources.sha256");
const strict = process.argv.includes("--strict");

/** Asks another process, which a damaged file may crash. */
function loads(file) {
  return spawnSync(process.execPath, ["-e", "require(process.argv[1])", file]).status === 0;
}

function sourceDigest() {
  const files = readdirSync(join(here, "src"), { recursive: true })
    .filter((file) => /\.(cc|h|inc)$/.test(file))
    .map((file) => join("src", file));
  const hash = createHash("sha256");
  for (const file of ["binding.gyp", ...files.sort()]) hash.update(readFileSync(join(here, file)));
  return hash.digest("hex");
}

function isCurrent() {
  return existsSync(stamp) && readFileSync(stamp, "utf8") === sourceDigest() && loads(addon);
}

/** The command that runs node-gyp: the package manager's copy, else npm's, else the PATH's. */
function nodeGyp() {
  const inNpm = join("node_modules", "npm", "node_modules", "node-gyp", "bin", "node-gyp.js");
  const script = [
    process.env.npm_config_node_gyp,
    join(dirname(process.execPath), "..", "lib", inNpm),
    join(dirname(process.execPath), inNpm),
  ].find((path) => path?.endsWith(".js") && existsSync(path));
  return script ? [process.execPath, script] : ["node-gyp"];
}

/** node-gyp downloads Node's headers unless it is told where they are. */
function localHeaders() {
  const prefix = join(dirname(process.execPath), "..");
  return existsSync(join(prefix, "include", "node", "common.gypi")) ? [`--nodedir=${prefix}`] : [];
}

/** Works on a copy in `scratch`, because make cannot handle an install path with spaces. */
function compile(scratch) {
  const addonApi = dirname(createRequire(import.meta.url).resolve("node-addon-api"));
  cpSync(addonApi, join(scratch, "addon-api"), { recursive: true });
  cpSync(join(here, "src"), join(scratch, "src"), { recursive: true });
  cpSync(join(here, "binding.gyp"), join(scratch, "binding.gyp"));
  const [command, ...script] = nodeGyp();
  const flags = ["--jobs=max", "--loglevel=error", `--strict=${strict}`];
  const run = spawnSync(command, [...script, "rebuild", ...flags, ...localHeaders()], {
    cwd: scratch,
    encoding: "utf8",
  });
  if (run.status !== 0) throw new Error(run.error?.message ?? run.stderr);
  return join(scratch, "build", "Release", "crestline.node");
}

function build() {
  const scratch = mkdtempSync(join(tmpdir(), "crestline-"));
  try {
    const built = compile(scratch);
    // A rename leaves the old file whole for any process that has it loaded.
    mkdirSync(dirname(addon), { recursive: true });
    cpSync(built, `${addon}.${process.pid}`);
    renameSync(`${addon}.${process.pid}`, addon);
    if (!loads(addon)) throw new Error("The addon was compiled, but does not load.");
    writeFileSync(stamp, sourceDigest());
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

try {
  if (strict || !isCurrent()) build();
} catch (error) {
  console.warn(error.message);
  if (strict) process.exit(1);
  console.warn(
    "Crestline could not build its native addon, and will use its slower JS kernels. " +
      "Install a C++17 compiler, make and Python 3, then run `node node_modules/crestline/native/install.mjs`.",
  );
}
