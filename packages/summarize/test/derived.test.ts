import { buildCorpus } from "@crestline/text";
import { expect, test } from "vitest";
import { derived } from "../src/derived.ts";
import { runOn } from "../src/run.ts";

const run = runOn(await buildCorpus(["The river rose."]));

test("a derived value is kept until its corpus or any input differs", async () => {
  let calls = 0;
  const value = derived(async () => ++calls);
  expect(await value(run, { omega: 0.1 })).toBe(1);
  expect(await value(runOn(run.corpus, { threads: 1 }), { omega: 0.1 })).toBe(1);
  expect(await value(run, { omega: 0.2 })).toBe(2);
  expect(await value(run, { omega: 0.2, exact: true })).toBe(3);
  expect(await value(runOn(await buildCorpus(["It fell."])), { omega: 0.2, exact: true })).toBe(4);
});

test("a computation sees nothing but the run and its inputs", async () => {
  const fields = derived(async (own) => Object.keys(own));
  expect(await fields({ ...run, budget: 5 })).toEqual(["corpus", "pace", "runtime"]);
});
