import { expect, test } from "vitest";
import { summarize } from "../src/index.ts";
import { flood } from "./flood.ts";

test.each([
  ["workers", "260 workers"],
  ["farmers", "Farmers downstream"],
  ["What did the repairs cost?", "2 million dollars"],
])("the narrow query %j gets its answer", async (query, answer) => {
  expect((await summarize(flood, { query, sentences: 1 })).text).toContain(answer);
});

test("a query keeps to its subject among others", async () => {
  const chess = [
    "Ines Marlo won the chess championship in Oslo on Sunday. Marlo beat the champion in the final game.",
    "The chess title went to Ines Marlo after a final game of six hours. The prize is a million crowns.",
  ];
  const { sentences } = await summarize([...chess, ...flood], {
    query: "Who won the chess championship?",
  });
  expect(sentences[0].text).toContain("Ines Marlo won");
  expect(sentences.filter(({ documentId }) => documentId > 1)).toEqual([]);
});

test("a query that matches nothing says so", async () => {
  const { text, warnings } = await summarize(flood, { query: "volcano" });
  expect([text, warnings[0].code]).toEqual(["", "no-answer"]);
});

test("what is known is not said again", async () => {
  const known = flood.filter(({ id }) => ["courier.txt", "radio.txt"].includes(id));
  expect((await summarize(flood)).text).toContain("broke through a levee");
  const { text, sentences } = await summarize(flood, { known });
  expect(text).not.toContain("broke through a levee");
  expect(sentences.filter(({ documentId }) => known.some(({ id }) => id === documentId))).toEqual(
    [],
  );
  expect(sentences.length).toBeGreaterThan(3);
});

test("a pinned passage is found across a line break, and not said twice", async () => {
  const documents = [
    "The river flooded 300\nhomes in Millbrook. Schools are shut.",
    "On Monday the river flooded 300 homes in Millbrook.",
  ];
  expect((await summarize(documents, { pin: ["300 homes in"] })).text).toBe(
    "The river flooded 300 homes in Millbrook.\nSchools are shut.",
  );
});

test("a pinned passage may be as long as a document", async () => {
  const text = Array.from({ length: 5000 }, (_, i) => `Gauge ${i} was read on Monday.`).join(" ");
  expect((await summarize([text], { pin: [text], words: 30_000 })).sentences).toHaveLength(5000);
});

test("a summary with nothing new says so", async () => {
  const { warnings } = await summarize(flood, { known: flood });
  expect(warnings.map(({ code }) => code)).toEqual(["nothing-new"]);
});

test("a narrow query gets its answer among a few sentences too", async () => {
  const reports = [
    "The Arden river flooded 300 homes in Millbrook on Monday. More rain is forecast.",
    "Some 900 Millbrook residents left their homes on Monday after the Arden river flooded.",
  ];
  expect((await summarize(reports, { query: "weather forecast", sentences: 1 })).text).toBe(
    "More rain is forecast.",
  );
});

test.each([
  "The death toll from the Corby dam failure rose to 45.",
  "The death toll from the Corby dam failure never rose to 12.",
])("%j is news to one who knew another figure", async (update) => {
  const known = ["The death toll from the Corby dam failure rose to 12."];
  const { text } = await summarize([`${update} The weather was mild.`], { known });
  expect(text).toContain(update);
});

test("a pin is found as whole words before it is found inside one", async () => {
  const documents = ["The plan is smart. Modern art is on show."];
  const pinned = async (pin) => (await summarize(documents, { pin: [pin], sentences: 1 })).text;
  expect(await pinned("art")).toBe("Modern art is on show.");
  expect(await pinned("mart")).toBe("The plan is smart.");
});

test("a pinned pronoun brings its person, if there is room", async () => {
  const documents = [
    "Bea Stone audited the fund.",
    "Rain fell. Ada Quill resigned. She denied it all.",
  ];
  const cut = async (sentences) =>
    (await summarize(documents, { pin: ["denied"], sentences })).text;
  expect(await cut(2)).toBe("Ada Quill resigned.\nShe denied it all.");
  expect(await cut(1)).toBe("She denied it all.");
});
