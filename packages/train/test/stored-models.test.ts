// The folders in samples/ were trained by the first release, on invented clusters about floods.
// What they give here is what they gave there.
import { fileURLToPath } from "node:url";
import { rankDocuments, summarize } from "@crestline/summarize";
import { expect, test } from "vitest";
import { hasMiniLM } from "../../neural/test/minilm.ts";

const folder = (kind) => fileURLToPath(new URL(`samples/${kind}`, import.meta.url));

const documents = [
  "The weather was grey all week. Shops sold many boots. The river flooded the town of Oak.",
  "The river flooded Oak on Monday. Crews closed the bridge in Oak. The mayor thanked the crews.",
  "A football match was put off. Nobody was hurt.",
];

test("a coverage model of format 1 opens", async () => {
  const options = { model: folder("coverage"), sentences: 2, order: "source" };
  expect((await summarize(documents, options)).text).toBe(
    "The river flooded Oak on Monday.\nCrews closed the bridge in Oak.",
  );
});

test("a ranker of format 1 opens", async () => {
  const ranked = await rankDocuments(documents, { ranker: folder("ranker") });
  expect(ranked.map(({ id }) => id)).toEqual(["1", "0", "2"]);
});

test.skipIf(!hasMiniLM)("a bertsum head of format 1 opens", async () => {
  const options = { method: "bertsum", model: folder("bertsum"), sentences: 1, threads: 1 };
  expect((await summarize(documents, options)).sentences).toMatchObject([
    { text: "Crews closed the bridge in Oak.", score: expect.closeTo(0.164, 2) },
  ]);
});
