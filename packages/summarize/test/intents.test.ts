import { describe, expect, test } from "vitest";
import { summarize } from "../src/index.ts";

const linesOf = async (documents, query, options) =>
  (await summarize(documents, { query, ...options })).sentences.map(({ text }) => text).sort();

const PRAISE = [
  "I love the quiet motor on this kettle.",
  "I think the steel handle is excellent and comfortable.",
  "I am happy that the water boils so fast.",
];
const COMPLAINTS = [
  "I hate the flimsy plastic lid.",
  "I found the customer service rude and terrible.",
];
const NEITHER = [
  "I use the kettle in my office kitchen.",
  "Some people in my family drink tea all day.",
];
const REVIEWS = [...PRAISE, ...COMPLAINTS, ...NEITHER];

describe("of reviews", () => {
  test.each([
    "What do people dislike?",
    "What are the main complaints?",
    "what don't customers like about it",
    "cons",
  ])("%j gets the complaints", async (query) => {
    expect(await linesOf(REVIEWS, query)).toEqual(COMPLAINTS.toSorted());
  });

  test.each(["What do people like most?", "List the pros"])("%j gets the praise", async (query) => {
    expect(await linesOf(REVIEWS, query)).toEqual(PRAISE.toSorted());
  });

  test.each(["pros and cons", "What do customers think?"])("%j gets the summary", async (query) => {
    expect(await linesOf(REVIEWS, query, { words: 30 })).toEqual(
      await linesOf(REVIEWS, undefined, { words: 30 }),
    );
  });

  test("a word that only shares its stem with a complaint takes no side", async () => {
    const quite = "I find the glass body quite beautiful.";
    expect(await linesOf([...REVIEWS, quite], "What do people like?")).toContain(quite);
  });

  test("a manual that speaks of problems is searched by the query's words", async () => {
    const pages = [
      "A failed login is a common problem. Reset the password to solve the main problems.",
      "A slow upload is a known issue. Split the file first.",
      "A wrong invoice means trouble. Write to the billing desk.",
    ];
    expect(await linesOf(pages, "How are the main problems solved?")).toContain(
      "Reset the password to solve the main problems.",
    );
  });
});

describe("of a call", () => {
  const CALL = `Priya: Morning, everyone. Where are we on the billing migration?
Tom: About 2% of the invoices were delayed by a stale tax table.
Tom: I'll update the tax table and rerun the import.
Priya: Lena, please write a note for the support team by Thursday.
Marc: The crash rate of the mobile app is back to normal.
Priya: We agreed to postpone the billing launch to March.
Tom: We'll keep the old invoicing service running until April.`;

  test.each([{}, { sentences: 5 }, { method: "lexrank" }])(
    "the decisions, with %j",
    async (options) => {
      expect(await linesOf([CALL], "What was decided?", options)).toEqual([
        "We agreed to postpone the billing launch to March.",
        "We'll keep the old invoicing service running until April.",
      ]);
    },
  );

  test("the decision on one thing", async () => {
    expect(await linesOf([CALL], "What did they decide about the launch?")).toEqual([
      "We agreed to postpone the billing launch to March.",
    ]);
  });

  test.each(["Summarize the meeting", "What happened?", "What was this call about?"])(
    "%j gets the summary",
    async (query) => {
      expect(await linesOf([CALL], query)).toEqual(await linesOf([CALL]));
    },
  );

  test("the action items", async () => {
    expect(await linesOf([CALL], "What are the action items?")).toEqual([
      "I'll update the tax table and rerun the import.",
      "Lena, please write a note for the support team by Thursday.",
    ]);
  });
});
