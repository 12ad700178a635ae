import { expect, test } from "vitest";
import { summarize } from "../src/index.ts";
import { flood } from "./flood.ts";

const CLAIM = "The Arden river flooded 1,300 homes in Millbrook on Monday.";

test.each([
  ["On Monday the Arden river flooded about 1300 Millbrook homes.", true],
  [CLAIM, true],
  ["The Arden river flooded 1,400 homes in Millbrook on Monday.", false],
  ["The Arden river flooded two hundred homes in Millbrook on Monday.", false],
  ["The Arden river did not flood 1,300 homes in Millbrook on Monday.", false],
  ["The Arden river hasn’t flooded 1,300 homes in Millbrook on Monday.", false],
  ["The bakery in Millbrook opened on Monday.", false],
])("%j is support: %s", async (other, supports) => {
  const { sentences } = await summarize([`${CLAIM} ${CLAIM}`, `Rain fell. ${other}`], {
    pin: [CLAIM],
    sentences: 1,
  });
  expect(sentences[0].support).toEqual(
    supports ? [{ documentId: "1", offset: 11, length: other.length }] : [],
  );
});

test.each([
  ["25 people", "twenty-five people", true],
  ["250 people", "two hundred and fifty people", true],
  ["$2.5 million", "$2,500,000", true],
  ["3.5 percent", "3.50 percent", true],
  ["12 homes", "12 homes and 40 farms", true],
  ["twenty people", "twenty-five people", false],
  ["40 million dollars", "40 dollars", false],
  ["$40m", "$40bn", false],
  ["5 degrees", "-5 degrees", false],
  ["the first fault", "the third fault", false],
  ["a fault on Monday", "a fault on Friday", false],
  ["a safe bridge", "an unsafe bridge", false],
  ["that prices rose", "that prices fell", false],
])("a report of %j is borne out by one of %j: %s", async (own, other, supports) => {
  const reports = [own, other].map((part) => `The Millbrook county council reported ${part}.`);
  const { sentences } = await summarize(reports, { pin: [reports[0]], sentences: 1 });
  expect(sentences[0].support).toHaveLength(Number(supports));
});

test("number words count in other languages too", async () => {
  const reports = ["drei", "3", "fünf"].map(
    (count) => `Die Flut hat ${count} Dörfer im Tal zerstört.`,
  );
  const { sentences } = await summarize(reports, { pin: ["drei"], sentences: 1, language: "de" });
  expect(sentences[0].support.map(({ documentId }) => documentId)).toEqual(["1"]);
});

test("explain adds factors, losers and shares, and changes nothing else", async () => {
  const plain = await summarize(flood);
  const { explanation, ...explained } = await summarize(flood, { explain: true });
  expect(explained).toMatchObject(plain);
  for (const { factors } of explained.sentences)
    expect(Object.keys(factors)).toEqual(["coverage", "density", "earliness"]);
  expect(explanation.documents.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1);
  const repeat = explanation.rejected.find(({ reason }) => reason.startsWith("Repeats"));
  expect(plain.text).not.toContain(repeat.text);
  expect(explanation.rejected).toHaveLength(10);
});
