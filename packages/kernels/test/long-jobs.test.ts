import { execFile } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { shippedFile } from "@crestline/foundation";
import { describe, expect, test } from "vitest";
import { folderWith } from "../../../test/scratch.ts";
import { density, knapsack, nearestDenser, nearestNeighbours } from "../src/index.ts";
import { toRows, wordLikeSets } from "./reference.ts";

/** Rows whose every pair shares a term. Millions of them take any back end minutes. */
function crowd(count) {
  const offsets = new Uint32Array(count + 1).map((_, i) => 2 * i);
  return { offsets, terms: new Uint32Array(2 * count).map((_, i) => (i % 2 ? 1 + (i % 999) : 0)) };
}

const endless = crowd(3e6);
const dense = { vectors: new Int8Array(16e6).fill(1), dimensions: 16 };
const tied = Uint32Array.from({ length: 8000 }, (_, i) => 20 + (i % 50));
const longJobs = {
  density: (options) => density(endless, { threshold: 0.1, ...options }),
  nearestDenser: (options) => nearestDenser(endless, new Uint32Array(3e6), options),
  "dense density": (options) => density(dense, { threshold: 0.1, ...options }),
  nearestNeighbours: (options) => nearestNeighbours(dense, { count: 1, ...options }),
  knapsack: (options) =>
    knapsack(Float64Array.from(tied), tied, 300_000, { instructionSet: "portable", ...options }),
};

describe.each(["js", "native"])("%s", (backend) => {
  test.each(Object.keys(longJobs))("%s reports progress and can be cancelled", async (kernel) => {
    const controller = new AbortController();
    const onProgress = (done) => done > 0 && done < 1 && controller.abort("enough");
    await expect(
      longJobs[kernel]({ backend, signal: controller.signal, onProgress }),
    ).rejects.toMatchObject({ code: "aborted", cause: "enough" });
  });

  test("a timer can cancel a job, and a fired signal starts none", async () => {
    const aborted = { code: "aborted" };
    const signal = AbortSignal.timeout(100);
    await expect(longJobs.density({ backend, signal })).rejects.toMatchObject(aborted);
    await expect(density(crowd(2), { threshold: 0, backend, signal })).rejects.toMatchObject(
      aborted,
    );
  });

  test("a job fails with the error of its onProgress", async () => {
    const onProgress = () => {
      throw new RangeError("mine");
    };
    await expect(longJobs.density({ backend, onProgress })).rejects.toThrow("mine");
  });

  test("arrays of up to 8 MiB may be changed or transferred once the call returns", async () => {
    const rows = toRows(wordLikeSets(8000));
    const expected = await density(rows, { threshold: 0.1, backend });
    const jobs = [1, 2, 3].map(() => density(rows, { threshold: 0.1, backend }));
    rows.terms.fill(2 ** 32 - 1);
    structuredClone(rows.offsets, { transfer: [rows.offsets.buffer] });
    expect(await Promise.all(jobs)).toEqual([expected, expected, expected]);
  });

  test("a larger array that is transferred during its copy is refused", async () => {
    const rows = crowd(3e6);
    const job = density(rows, { threshold: 0.1, backend });
    structuredClone(rows.terms, { transfer: [rows.terms.buffer] });
    await expect(job).rejects.toMatchObject({ code: "invalid-array" });
  });
});

async function printedBy(script, bundle = shippedFile("dist", "kernels.cjs")) {
  const prelude = `const kernels = require(${JSON.stringify(bundle)}); const crowd = ${crowd};`;
  const program = `const { Worker } = require("node:worker_threads");
    const prelude = ${JSON.stringify(prelude)};
    const inWorker = (code) => new Worker(prelude + code, { eval: true });
    ${prelude} ${script}`;
  const { stdout } = await promisify(execFile)(process.execPath, ["-e", program], {
    timeout: 30_000,
  });
  return stdout.trim();
}

describe("a native job in a process of its own", () => {
  const start = (onProgress) =>
    `kernels.density(crowd(5e6), { threshold: 0.1, backend: "native", onProgress: ${onProgress} })`;
  const post = `require("node:worker_threads").parentPort.postMessage`;
  const startInWorker = `inWorker(${JSON.stringify(start(`() => ${post}(0)`))})`;

  test("keeps the process alive until it is done", async () => {
    const script = `kernels.density(crowd(1e5), { threshold: 0.1, backend: "native" })
      .then((counts) => console.log(String(counts[0])))`;
    expect(await printedBy(script)).toBe("99999");
  });

  test("runs in several worker threads at once", async () => {
    const job = `kernels.density(crowd(5e4), { threshold: 0.1, backend: "native" })
      .then((counts) => ${post}(String(counts[0])))`;
    const script = `for (const _ of "abc") inWorker(${JSON.stringify(job)}).on("message", console.log)`;
    expect(await printedBy(script)).toBe("49999\n49999\n49999");
  });

  test("does not hold up process.exit", async () => {
    expect(await printedBy(start(`() => { console.log("left"); process.exit(0); }`))).toBe("left");
  });

  test("ends with its worker thread", async () => {
    const script = `const worker = ${startInWorker};
      worker.once("message", () => worker.terminate().then(() => console.log("ended")))`;
    expect(await printedBy(script)).toBe("ended");
  });

  test("in a worker thread ends with the process", async () => {
    const script = `${startInWorker}.once("message", () => { console.log("left"); process.exit(0); })`;
    expect(await printedBy(script)).toBe("left");
  });
});

test.each([
  ["missing", {}, "it has not been built"],
  [
    "damaged",
    { [`prebuilds/${process.platform}-${process.arch}/crestline.node`]: "not a library" },
    "crestline.node",
  ],
])("with the addon %s, auto is js and native throws", async (_, files, cause) => {
  const folder = folderWith(files);
  for (const path of ["dist", "package.json", "native/binding.gyp"])
    cpSync(shippedFile(path), join(folder, path), { recursive: true });
  symlinkSync(shippedFile("node_modules"), join(folder, "node_modules"));
  const script = `kernels.density(crowd(3), { threshold: 0.1 }).then((counts) =>
    kernels.density(crowd(3), { threshold: 0.1, backend: "native" }).catch((error) =>
      console.log(kernels.resolveBackend("auto"), String(counts), error.code, error.problem)))`;
  expect(await printedBy(script, join(folder, "dist", "kernels.cjs"))).toMatch(
    new RegExp(`^js 2,2,2 native-unavailable .*${cause}`),
  );
});
