import { buildCorpus } from "@crestline/text";
import { expect, test } from "vitest";
import { timelineOf } from "../src/annotate/timeline.ts";
import { strictnessOf } from "../src/coverage/strictness.ts";
import { summarize } from "../src/index.ts";
import { runOn } from "../src/run.ts";

async function daysOf(texts, language) {
  const timeline = await timelineOf(runOn(await buildCorpus(texts, { language })));
  return texts.map((_, document) => timeline.dayOf(document));
}

test.each([
  ["en", "Tuesday, July 10, 2007"],
  ["en", "2007-07-10"],
  ["fr", "mardi 10 juillet 2007"],
  ["cs", "Úterý, 10. července 2007"],
  ["es", "10 de julio de 2007"],
  ["de", "Dienstag, 10. Juli 2007"],
])("a document in %s is dated by the line %j above its text", async (language, line) => {
  expect(await daysOf([`Norden\n\n${line}\n\nNorden Esby Tavia.`], language)).toEqual([
    "2007-07-10",
  ]);
});

test.each([
  ["en", "Elections on 10 July 2007"],
  ["fr", "Élections le 10 juillet 2007"],
  ["en", "2007"],
])("in %s, the line %j dates nothing", async (language, line) => {
  expect(await daysOf([`${line}\n\nNorden Esby Tavia.`], language)).toEqual([undefined]);
});

test("printed dates count only if most documents have one, and none was given a date", async () => {
  const printed = "10 July 2007\n\nThe port closed.";
  expect(await daysOf([printed, "The port opened."])).toEqual([undefined, undefined]);
  expect(await daysOf([printed, printed, { text: "It opened.", date: "2020-01-02" }])).toEqual([
    undefined,
    undefined,
    "2020-01-02",
  ]);
});

test("a figure in a language with no list of tolls gets its date", async () => {
  const { text } = await summarize(
    [
      "18. ledna 2005\n\nJaponsko slíbilo zemím zasaženým vlnou další pomoc.",
      "29. prosince 2004\n\nPočet obětí zemětřesení stále stoupá a překročil 80 000 mrtvých.",
    ],
    { language: "cs", order: "source" },
  );
  expect(text.split("\n")).toEqual([
    "Japonsko slíbilo zemím zasaženým vlnou další pomoc.",
    "[2004-12-29] Počet obětí zemětřesení stále stoupá a překročil 80 000 mrtvých.",
  ]);
});

test.each([
  ["The council will vote on the levee on Thursday.", ["2024-03-04"]],
  ["The council debated the levee yesterday.", ["2024-03-04"]],
  ["The council debated the levee on Monday.", ["2024-03-04"]],
  ["The council debated the levee at length.", undefined],
])("before a later document, %j has the context %j", async (text, context) => {
  const { sentences } = await summarize([
    { text, date: "2024-03-04" },
    { text: "Builders began work at the harbour.", date: "2024-04-02" },
  ]);
  expect(sentences.find((sentence) => sentence.text === text).context).toEqual(context);
});

test("a forecast yields to the report of what happened", async () => {
  const { text } = await summarize(
    [
      { text: "The Norden ferry is expected to sail for Esby on Friday.", date: "2024-03-04" },
      { text: "The Norden ferry sailed for Esby on Friday in calm seas.", date: "2024-03-08" },
    ],
    { sentences: 1 },
  );
  expect(text).toBe("The Norden ferry sailed for Esby on Friday in calm seas.");
});

test("a weekday needs no date in a story of two days", async () => {
  const { text } = await summarize([
    { text: "The council debated the levee on Monday.", date: "2024-03-04" },
    { text: "Builders began work at the harbour.", date: "2024-03-05" },
  ]);
  expect(text).toContain("on Monday");
  expect(text).not.toContain("[");
});

test("twelve reports of twelve days are read as strictly as three of one day", async () => {
  const surchargeOf = async (days) => {
    const run = runOn(
      await buildCorpus(days.map((day) => ({ text: "It rained.", date: `2024-03-${day}` }))),
    );
    return strictnessOf(run.corpus, await timelineOf(run)).surcharge;
  };
  const spread = await surchargeOf(Array.from({ length: 12 }, (_, i) => 10 + i));
  expect(spread).toBe(await surchargeOf([10, 10, 10]));
  expect(spread).toBeGreaterThan(await surchargeOf(Array(12).fill(10)));
});
