import { buildCorpus, rowOf } from "@crestline/text";
import { expect, test } from "vitest";
import { taskFor } from "../src/operations/pipeline.ts";
import { checkOptions } from "../src/options/check.ts";
import { decisionGraph } from "../src/result/decision-graph.ts";
import { pile } from "./pile.ts";

const omega = 0.17;
const task = await taskFor(await buildCorpus(pile, {}), checkOptions({ omega }));
const all = Array.from({ length: task.corpus.size }, (_, sentence) => sentence);

function cosine(i, j) {
  const [a, b] = [rowOf(task.corpus.sets, i), rowOf(task.corpus.sets, j)];
  return a.filter((term) => b.includes(term)).length / Math.sqrt(a.length * b.length);
}

test("density and distance follow their definitions", async () => {
  const densities = all.map((i) => all.filter((j) => j !== i && cosine(i, j) > omega).length);
  const denserThan = (i) => all.filter((j) => (densities[j] - densities[i] || i - j) > 0);
  const { points } = await decisionGraph(task, task.comparison, [], 1000);
  expect(points).toEqual(
    all.map((i) => ({
      sentence: i,
      density: densities[i],
      distance: expect.closeTo(1 - Math.max(0, ...denserThan(i).map((j) => cosine(i, j))), 5),
    })),
  );
});

test("a sample keeps the chosen sentences, and each point's place in the whole", async () => {
  const whole = await decisionGraph(task, task.comparison, [], 1000);
  const { points } = await decisionGraph(task, task.comparison, [30, 2], 5);
  expect(points.length).toBeLessThanOrEqual(7);
  expect(points).toEqual(expect.arrayContaining([whole.points[2], whole.points[30]]));
  expect(whole.points).toEqual(expect.arrayContaining(points));
});
