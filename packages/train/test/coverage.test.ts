import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Pace, seededRandom } from "@crestline/foundation";
import { summarize } from "@crestline/summarize";
import { expect, test } from "vitest";
import { folderWith } from "../../cli/test/crestline.ts";
import { learnTermPriors } from "../src/coverage/term-priors.ts";
import { train } from "../src/train.ts";

const random = seededRandom(1);
const word = () => Array.from({ length: 6 }, () => "bdgkpt"[Math.floor(6 * random())]).join("o");
const sentence = () => `The ${word()} of the ${word()} ${word()} with ${word()} ${word()}.`;

/** Its readers want the last sentence of each document, which no shipped model would guess. */
function cluster(id) {
  const documents = Array.from({ length: 3 }, () => Array.from({ length: 6 }, sentence));
  return {
    id,
    documents: documents.map((sentences, i) => ({ id: String(i), text: sentences.join(" ") })),
    references: [documents.map((sentences) => sentences.at(-1)).join("\n")],
  };
}

test("a model learns what its references keep, and is refused once damaged", {
  timeout: 600_000,
}, async () => {
  const output = folderWith();
  const clusters = Array.from({ length: 30 }, (_, id) => cluster(String(id)));
  const card = await train("coverage", clusters, {
    output,
    source: "made up",
    settings: { steps: 600 },
  });
  expect(card).toMatchObject({ format: 1, kind: "coverage" });

  const { documents, references } = cluster("new");
  const options = { sentences: 3, order: "source" };
  expect((await summarize(documents, { ...options, model: output })).text).toBe(references[0]);
  expect((await summarize(documents, options)).text).not.toBe(references[0]);

  const damaged = folderWith({ "card.json": readFileSync(join(output, "card.json")) });
  writeFileSync(join(damaged, "networks.json"), "{}");
  await expect(summarize(documents, { model: damaged })).rejects.toMatchObject({
    code: "invalid-model",
  });
});

test("term priors tell the words and pairs that references keep from those that they drop", async () => {
  const clusters = Array.from({ length: 60 }, (_, id) => ({
    id: String(id),
    documents: [{ id: "0", text: `Profit rose at ${word()}. Click the banner.` }],
    references: ["Profit rose."],
  }));
  const priors = await learnTermPriors(clusters, 100, new Pace());
  const retention = (key) => priors.get(key)[0];
  expect(Math.min(retention("profit"), retention("profit rose"))).toBeGreaterThan(0);
  expect(Math.max(retention("banner"), retention("the banner"))).toBeLessThan(0);
  // Words of a few clusters, and pairs across a full stop, are left out.
  expect(
    [...priors.keys()]
      .filter((key) => !key.includes(" "))
      .sort()
      .join(" "),
  ).toBe("at banner click profit rose the");
  expect(priors.size).toBe(10);
});
