import fc from "fast-check";
import { expect, test } from "vitest";
import { folderWith } from "../../../test/scratch.ts";
import { cpuQuota } from "../src/host/cores.ts";
import * as node from "../src/host/node.ts";
import * as web from "../src/host/web.ts";

const V1 = "4:memory:/docker/1f\n3:cpuset:/\n2:cpu,cpuacct:/docker/1f\n0::/\n";

test.each([
  ["version 2", "0::/\n", { "cpu.max": "150000 100000\n" }, 1.5],
  ["version 2 with no quota", "0::/\n", { "cpu.max": "max 100000\n" }, Infinity],
  [
    "a parent with a lower quota",
    "0::/pod/app\n",
    { "pod/cpu.max": "200000 100000\n", "pod/app/cpu.max": "800000 100000\n" },
    2,
  ],
  [
    "version 1, mounted at the container's own group",
    V1,
    { "cpu/cpu.cfs_quota_us": "50000\n", "cpu/cpu.cfs_period_us": "100000\n" },
    0.5,
  ],
  [
    "version 1 with no quota",
    V1,
    { "cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n" },
    Infinity,
  ],
  ["a system without cgroups", "", {}, Infinity],
])("the CPU quota under %s", (_, groups, files, cores) => {
  const mounted = Object.entries(files).map(([name, text]) => [`sys/fs/cgroup/${name}`, text]);
  const root = folderWith({ "proc/self/cgroup": groups, ...Object.fromEntries(mounted) });
  expect(cpuQuota(root)).toBe(cores);
});

test.each([node, web])("base64 decodes into a buffer of its own", ({ decodeBase64 }) => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      const { buffer } = decodeBase64(Buffer.from(bytes).toString("base64"));
      expect(new Uint8Array(buffer)).toEqual(bytes);
    }),
  );
});

test.each([node, web])("a string comes out of a UTF-16 buffer as it went in", ({ Utf16Buffer }) => {
  const text = `a\ud800é😀${"long ".repeat(2000)}\udc00`;
  const buffer = new Utf16Buffer(text.length + 1);
  buffer.write(text);
  expect([buffer.units[1], buffer.read(1, text.length)]).toEqual([0xd800, text.slice(1)]);
});
