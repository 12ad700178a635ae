import { readdirSync, readFileSync } from "node:fs";
import { summarize } from "@crestline/summarize";
import { expect, test } from "vitest";
import { rouge } from "../src/index.ts";

const folder = new URL("../../../examples/flood/", import.meta.url);
const flood = readdirSync(folder).map((name) => readFileSync(new URL(name, folder), "utf8"));

const REFERENCES = [
  "The Arden river broke through a levee on Monday and flooded about 300 homes in Millbrook. Some 900 residents were moved to the high school, and nobody was killed. County engineers had warned three years ago that the levee was unsafe, but repairs were delayed, and the state auditor has opened an inquiry. Governor Amal Idris promised 25 million dollars in emergency aid.",
  "Millbrook had its worst flood in sixty years when a levee on the Arden river collapsed on Monday. About 300 homes were flooded and 900 residents spent the night in the high school. Damage is put at 40 million dollars. The governor promised emergency aid and a rebuilt levee by spring, and backed an inquiry into why repairs to the levee were delayed.",
];

const recallOf = async (options) => {
  const { text } = await summarize(flood, { words: 65, ...options });
  const { rouge1, rouge2 } = await rouge(text, REFERENCES);
  return [rouge1.recall, rouge2.recall];
};

test("the shipped model keeps its quality, and beats the plain methods", async () => {
  const [words, pairs] = await recallOf({});
  expect(words).toBeGreaterThan(0.6);
  expect(pairs).toBeGreaterThan(0.35);
  for (const method of ["lead", "textrank"])
    expect(words).toBeGreaterThan((await recallOf({ method }))[0]);
});
