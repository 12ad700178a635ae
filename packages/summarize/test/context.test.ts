import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { summarize } from "../src/index.ts";

const REPORT = `# Annual report of a bakery chain

## Whole company

The chain had its best year, with takings up 14% to 51 million.

## Northern region

Online bread sales rose 20%, due to new shops and higher bread prices.

## Island region

Online bread sales fell 5%, due to closed shops and lower bread prices.
`;

const PAPER = `# Quill: a ledger for orchards

## Abstract

We present Quill, a replicated ledger that tracks fruit crates between orchards. Quill cut lost crates by a third in a two-year trial.

## Design

Each orchard keeps a replicated ledger on a small computer. A crate is scanned whenever it changes hands. The ledger is merged every night.

## References

[1] A. Alder and B. Birch. A replicated ledger for fruit crates in orchards. In Proc. Orchard Systems, 2011.

[2] C. Cedar. Tracking lost crates with a replicated ledger. Journal of Crates, 2014.
`;

const FAQ = `Do you ship to Canada?
No. We only deliver within the United States.

Do you offer discounts?
Only on annual contracts.

Can I change my order?
Yes, until it has left the warehouse.
`;

const NOTICE = `# Privacy for job applicants at the bakery
## Scope
This notice does not cover customers.
## Records
Applications are destroyed after hiring.
`;

const MEETING = `Chair: Good morning, everyone.
Engineer: Yep.
Chair: 'Kay. The first item is the warehouse move, and whether we
Chair: can finish the warehouse move before the winter peak.
Engineer: The new racks arrive in May, so the warehouse move cannot start before June.
Planner: Right.
Chair: Then we agree to postpone the warehouse move to July.
Planner: I will send the revised budget to finance by Friday.
Chair: Thank you very much.
Chair: Let me share my screen.
`;

const METHODS = ["coverage", "peaks", "lexrank", "textrank", "centroid", "mmr", "pacsum", "lead"];

/** The context of the sentence that holds some words, in a summary that takes everything. */
async function contextOf(documents, words) {
  const { sentences } = await summarize(documents, { sentences: 100 });
  return sentences.find(({ text }) => text.includes(words)).context;
}

test.each([
  ["a figure has its section", [REPORT], "fell 5%", ["Island region"]],
  ["so it has in plain text", [REPORT.replaceAll(/#+ /g, "")], "fell 5%", ["Island region"]],
  [
    "a heading that every section has is passed over",
    [
      "# Report\n## North\n### Sales\nIt earned $4 million.\n## South\n### Sales\nShops lost $2 million.",
    ],
    "Shops lost",
    ["South"],
  ],
  [
    "and all under it needs the one above",
    ["## North\n### Sales\nShops did well.\n## South\n### Sales\nFloods kept buyers away."],
    "Floods",
    ["South"],
  ],
  [
    "so it is where all headings have one level",
    [
      {
        text: "North\nSales\nIt earned $4 million.\nSouth\nSales\nShops lost $2 million.",
        structure: [0, 6, 34, 40].map((offset) => ({
          kind: "heading",
          offset,
          length: 5,
          level: 3,
        })),
      },
    ],
    "Shops lost",
    ["South"],
  ],
  [
    "in plain text too",
    ["North\n\nSales\n\nIt earned $4 million.\n\nSouth\n\nSales\n\nShops lost $2 million."],
    "Shops lost",
    ["South"],
  ],
  [
    "unless it tells two figures apart",
    [
      "## North\n### 2022\nSales rose 4%.\n### 2023\nSales rose 9%.\n## South\n### 2022\nSales rose 1%.\n### 2023\nSales rose 2%.",
    ],
    "2%",
    ["South", "2023"],
  ],
  [
    "a sentence that names its section needs none",
    ["## North\nSales in the North rose 4%.\n## South\nSales in the South rose 9%."],
    "9%",
    undefined,
  ],
  [
    "a conventional heading limits nothing",
    ["# Trial\n## Methods\nWe asked 40 people.\n## Results\nOnly 12 came."],
    "12",
    undefined,
  ],
  [
    "a heading may reverse what is under it",
    ["## Myths\nBats are blind.\n## Facts\nBats hear well."],
    "blind",
    ["Myths"],
  ],
  [
    "so may a lead-in",
    ["While the gauge is high, visitors must not:\n- Use the footbridge.\n- Feed the swans."],
    "swans",
    ["While the gauge is high, visitors must not"],
  ],
  [
    "a title tells like documents apart",
    [
      { title: "Basic plan", text: "The plan costs 10 dollars a month." },
      { title: "Pro plan", text: "The plan costs 40 dollars a month." },
    ],
    "40",
    ["Pro plan"],
  ],
  [
    "a headline does not",
    [
      { title: "Ferry sinks off the coast", text: "The toll rose to 12." },
      { title: "Divers search the sunken ferry", text: "The toll rose to 20." },
    ],
    "20",
    undefined,
  ],
  [
    "a document that speaks of itself is named",
    [NOTICE, "# Shop rules\n## Pets\nDogs wait outside.\n## Hours\nThe shop shuts at dusk."],
    "This notice",
    ["Privacy for job applicants at the bakery"],
  ],
  ["unless it is the only one", [NOTICE], "This notice", undefined],
  [
    "a row has its columns",
    ["Quay | Fee\n---|---\nFish | 120\nCoal | 310"],
    "310",
    ["Quay", "Fee"],
  ],
  [
    "a setting has its name",
    ["# Settings\n## timeout\n- Default: 30\n## retries\n- Default: 4"],
    "4",
    ["retries"],
  ],
  ["an answer has its question", [FAQ], "No. We only", ["Do you ship to Canada?"]],
  ...[
    "Do you ship abroad? No. Do you ship by air? Yes, on weekdays.",
    "1. Do you ship abroad?\nNo.\n\n2. Do you ship by air?\nYes, on weekdays.",
    "- Do you ship abroad?\n  No.\n- Do you ship by air?\n  Yes, on weekdays.",
    "Q. Do you ship abroad?\nA. No.\nQ. Do you ship by air?\nA. Yes, on weekdays.",
    "*Do you ship abroad?*\n\nNo.\n\n_Do you ship by air?_\n\nYes, on weekdays.",
  ].map((faq, at) => [`and in layout ${at}`, [faq], "weekdays", ["Do you ship by air?"]]),
  [
    "a spoken yes has its question",
    [
      "Ann: Did you sign it?\nBo: No.\nAnn: Did you see the payment?\nBo: Yes, in March, at the bank in Leeds, with my partner.",
    ],
    "March",
    ["Bo", "Did you see the payment?"],
  ],
  ["speech has its speaker", [MEETING], "July", ["Chair"]],
])("%s", async (_, documents, words, context) => {
  expect(await contextOf(documents, words)).toEqual(context);
});

test("a sentence that goes on from the line above does not repeat its context", async () => {
  const { text } = await summarize([
    "Q: Can I return shoes?\nA: Unworn shoes can be returned. Refunds take five working days.",
  ]);
  expect(text).toBe(
    "[Can I return shoes?] Unworn shoes can be returned.\nRefunds take five working days.",
  );
});

test("a query gets the answer to the question that it matches", async () => {
  const { text } = await summarize([FAQ], { query: "Do you ship to Canada?", words: 14 });
  expect(text).toBe("[Do you ship to Canada?] No. We only deliver within the United States.");
});

test("a paper is told from its abstract, and a meeting by its decision", async () => {
  expect((await summarize([PAPER], { sentences: 1 })).text).toMatch(/^We present Quill/);
  expect((await summarize([MEETING], { words: 15 })).text).toBe(
    "[Chair] Then we agree to postpone the warehouse move to July.",
  );
});

test("a paper opens on its thesis, and gives its findings and not its background or signposts", async () => {
  const points = [
    "We present Quill, a replicated ledger that tracks fruit crates between orchards.",
    "Quill cut losses by 30% in a two-year trial.",
  ];
  const abstract = `Orchards have traded fruit crates for centuries. ${points.join(" ")} We also discuss the history of the ledger in orchards.`;
  const paper = PAPER.replace(/We present.*/, abstract);
  const { text } = await summarize([paper], { words: 40 });
  expect(text.split("\n").slice(0, 2)).toEqual(points);
  expect(text).not.toMatch(/centuries|history/);
});

test("a policy is told by its rules, and not by its courtesies or definitions", async () => {
  const policy = `We are proud to welcome every member to the orchard.
## Terms
"Member" means a person who has joined the orchard.
## Picking
A member must weigh each crate at the gate.
## Dogs
Dogs are not allowed in the orchard.`;
  expect((await summarize([policy], { sentences: 2 })).text).toMatch(/must weigh.*\n.*not allowed/);
});

test("a short exchange keeps all that it states, and a part's overview does not lead a report", async () => {
  const chat =
    "Ann: Sales rose by a tenth in May.\nBo: Nice!\nBo: Shipping costs doubled last quarter.\nAnn: I will send the slides to finance by Friday.";
  expect((await summarize([chat])).sentences).toHaveLength(3);
  const report =
    "# Bakery\n## Highlights\nTakings reached a record in all shops.\n## Ovens\n### Overview\nEach oven burns gas in all shops.";
  expect((await summarize([report], { sentences: 1 })).text).toMatch(/^Takings/);
});

test("a typed exchange needs no stops or capitals, and keeps its outcome", async () => {
  const chat = `[09:01] Ann: morning all
[09:02] Ann: checkout has been failing for one order in eight
[09:03] Bo: can you see which gateway times out?
[09:05] Bo: ok let's roll back to v41 and renew the certificate
[09:06] Ann: sounds good to me, thanks
[09:40] Bo: I'll write the incident report tonight`;
  expect((await summarize([chat])).text.split("\n")).toEqual([
    "[Ann] checkout has been failing for one order in eight",
    "[Bo] ok let's roll back to v41 and renew the certificate",
    "[Bo] I'll write the incident report tonight",
  ]);
});

test("a supposed decision does not lead, and an interview does not outrank articles", async () => {
  const supposed = "Planner: If we decide to postpone the warehouse move, the racks will wait.\n";
  expect((await summarize([MEETING + supposed], { sentences: 1 })).text).toMatch(/to July/);
  const articles = ["Monday", "Tuesday", "Friday"].map(
    (day) =>
      `The river flooded the old town on ${day}. Engineers closed the river bridge. Schools in the town stayed shut all week. The flood cut power to the town.`,
  );
  expect((await summarize([...articles, MEETING], { sentences: 1 })).text).toMatch(/flood/);
});

test("an abstract does not crowd out the subject of a query, and a pointer is no statement", async () => {
  const { text } = await summarize([PAPER], { query: "scanning and merging", sentences: 2 });
  expect(text.split("\n").sort()).toEqual([
    "A crate is scanned whenever it changes hands.",
    "The ledger is merged every night.",
  ]);
  const report =
    "# Highlights\nTakings rose in all shops. For the takings of each shop, refer to Item 7. Shops and Their Takings in Detail.";
  expect((await summarize([report])).text).toBe("Takings rose in all shops.");
});

describe.each(METHODS)("%s", (method) => {
  test("takes no cited title and no question without its answer", async () => {
    const { text } = await summarize([PAPER, FAQ], { method, words: 200 });
    expect(text).not.toMatch(/Tracking lost|Alder|\?$/m);
  });

  test("counts context against every budget", async () => {
    const sizes = {
      words: (text) => text.match(/\S+/g)?.length ?? 0,
      characters: (text) => text.length / 6,
      tokens: (text) => text.match(/\w+|\S/g)?.length ?? 0,
    };
    await fc.assert(
      fc.asyncProperty(
        fc.subarray([REPORT, FAQ, MEETING], { minLength: 1 }),
        fc.constantFrom(...Object.keys(sizes)),
        fc.integer({ min: 5, max: 60 }),
        async (documents, unit, size) => {
          const budget = { [unit]: unit === "characters" ? 6 * size : size };
          const counter = unit === "tokens" && { countTokens: sizes.tokens };
          const { text } = await summarize(documents, { method, ...budget, ...counter });
          expect(sizes[unit](text)).toBeLessThanOrEqual(size);
        },
      ),
      { numRuns: 20 },
    );
  });
});

test.each(METHODS.filter((method) => method !== "lead"))(
  "%s takes no assent or half sentence",
  async (method) => {
    const { text } = await summarize([MEETING], { method });
    expect(text).not.toMatch(/Yep|Right|Kay|whether we|can finish|Thank you|morning/);
  },
);

test.each([
  "La grève a paralysé le métro pendant l'été. Les élèves étaient déjà rentrés. Le préfet a reçu les délégués. La grève du métro a cessé après l'été.",
  "강물이 밤새 불어나 농장 두 곳이 잠겼다. 주민들은 학교로 대피했다. 강물이 빠지자 농장 복구가 시작됐다.",
  "川が夜の間に増水し、畑が水に浸かった。住民はバスで学校に避難した。川の水が引いて、畑の復旧が始まった。",
])("decomposed Unicode gives the same summary: %s", async (text) => {
  const composed = await summarize([text], { words: 20 });
  const decomposed = await summarize([text.normalize("NFD")], { words: 20 });
  expect(decomposed.text.normalize()).toBe(composed.text);
  expect(decomposed.stats).toEqual(composed.stats);
  expect(decomposed.sentences.map(({ score }) => score)).toEqual(
    composed.sentences.map(({ score }) => score),
  );
});
