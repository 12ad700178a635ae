// V8 answers a full heap by aborting the process with a page of diagnostics. So a command whose
// input might fill the heap runs again in a child process, and this one reports that in a line.
import { once } from "node:events";
import { fstatSync } from "node:fs";
import type { Readable } from "node:stream";
import { CrestlineError } from "@crestline/foundation";
import { walk } from "@crestline/ingest/internal";
import { mayExhaustHeap } from "@crestline/service";
import type { ExitStatus } from "./exit-status.ts";
import { SUPERVISED } from "./terminal/progress.ts";

/** Files that hold their text as it is. Any other may be packed. */
const PLAIN_FILE = /\.(txt|md|[ct]sv|jsonl?|ndjson|html?|xml|eml|mbox|vtt|srt|log)$/i;
const PACKED_START = /^(.\x8b|PK|%PDF|PAR1)/;
/** What packed input counts as: readers let even a small file expand a long way. */
const UNPACKED = { base: 5e6, perByte: 10 };
/** A pipe that ends within this many bytes has a known size. */
const PIPE_SAMPLE = 2 ** 20;
const CRASH_REPORT = /^\s*(<--- Last few GCs|FATAL ERROR|#\s+# Fatal|terminate called)/m;
const CRASH_SIGNALS = ["SIGABRT", "SIGTRAP", "SIGILL", "SIGKILL"];

const isPiped = (paths: readonly string[]): boolean =>
  paths.includes("-") && !fstatSync(0).isFile();

/** The start of standard input, which stays there to be read. */
function sampleOfPipe(): Promise<Buffer> {
  const { stdin } = process;
  return new Promise((resolve, reject) => {
    const look = (): void => {
      const sample = stdin.read(PIPE_SAMPLE);
      if (sample === null) return;
      stdin.off("readable", look).unshift(sample);
      resolve(sample);
    };
    stdin
      .on("readable", look)
      .once("error", reject)
      .once("end", () => resolve(Buffer.alloc(0)));
  });
}

async function measure(path: string, size: number): Promise<{ size: number; isPacked: boolean }> {
  if (path !== "-") return { size, isPacked: !PLAIN_FILE.test(path) };
  if (!isPiped([path])) return { size: fstatSync(0).size, isPacked: true };
  const sample = await sampleOfPipe();
  const isPacked = PACKED_START.test(sample.toString("latin1", 0, 4));
  return { size: sample.length < PIPE_SAMPLE ? sample.length : Infinity, isPacked };
}

export async function needsSupervision(paths: readonly string[]): Promise<boolean> {
  if (process.env[SUPERVISED] !== undefined) return false;
  let [bytes, base] = [0, 0];
  for (const entry of walk(paths)) {
    if (!("size" in entry)) continue;
    const { size, isPacked } = await measure(entry.path, entry.size);
    bytes += isPacked ? UNPACKED.perByte * size : size;
    if (isPacked) base = UNPACKED.base;
    if (mayExhaustHeap(base + bytes)) return true;
  }
  return false;
}

/** Passes on all that precedes a crash report, and says whether there was one. */
async function relayMessages(messages: Readable): Promise<boolean> {
  let hasCrashed = false;
  for await (const text of messages.setEncoding("utf8")) {
    if (hasCrashed) continue;
    const report = CRASH_REPORT.exec(text);
    process.stderr.write(text.slice(0, report?.index));
    hasCrashed = report !== null;
  }
  return hasCrashed;
}

/** Runs this command line, which reads `paths`, in a child process. */
export async function runSupervised(paths: readonly string[]): Promise<ExitStatus> {
  const { spawn } = await import("node:child_process");
  const stdio: ("pipe" | "ignore" | number)[] = [isPiped(paths) ? "pipe" : 0, 1, "pipe"];
  // A shell names further descriptors so, as for `<(…)`.
  for (const [, number] of process.argv.join("\n").matchAll(/\/(?:dev|proc\/self)\/fd\/(\d+)$/gm))
    stdio[Number(number)] ??= Number(number);
  const child = spawn(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    stdio: [...Array.from(stdio, (stream) => stream ?? "ignore"), "ipc"],
    env: { ...process.env, [SUPERVISED]: process.stderr.isTTY ? "terminal" : "" },
  });
  if (child.stdin) process.stdin.pipe(child.stdin.on("error", () => undefined));
  const forwarded = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
  for (const signal of forwarded) process.on(signal, () => child.kill(signal));
  const [[status, signal], hasCrashed] = await Promise.all([
    once(child, "exit"),
    relayMessages(child.stderr as Readable),
  ]);
  if (child.stdin) process.stdin.destroy();
  if (hasCrashed || CRASH_SIGNALS.includes(signal)) {
    throw new CrestlineError(
      "limit-exceeded",
      "The input needs more than the limit of this process's memory.",
      "Read less at once, or give Node more with NODE_OPTIONS=--max-old-space-size=<MB>.",
    );
  }
  if (signal !== null) process.removeAllListeners(signal).kill(process.pid, signal);
  return status;
}

/** Has a supervised process end with its supervisor. */
export function followSupervisor(): void {
  if (process.env[SUPERVISED] === undefined) return;
  process.on("disconnect", () => process.exit(1)).channel?.unref();
}
