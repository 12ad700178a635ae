import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { seededRandom } from "@crestline/foundation";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { analyze, summarize } from "../src/index.ts";
import { flood } from "./flood.ts";
import cases from "./question-cases.json";

const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const answer = async (documents, query, options = {}) =>
  (await summarize(documents, { query, ...options })).text;

test.each(cases)("$why", async ({ documents, options, mustContain, mustNotContain }) => {
  const { text } = await summarize(documents, options);
  expect(mustContain.filter((part) => !text.includes(part))).toEqual([]);
  expect(mustNotContain.filter((part) => text.includes(part))).toEqual([]);
});

test("the shipped model is the one that its card describes", () => {
  const read = (name) =>
    readFileSync(new URL(`../../../models/questions/${name}`, import.meta.url));
  expect(JSON.parse(read("card.json")).files["networks.json"]).toBe(
    createHash("sha256").update(read("networks.json")).digest("hex"),
  );
});

describe("a question in other words than the documents'", () => {
  const report = [
    "The company makes tents and stoves, and sells them in forty countries.",
    "The chief engineer of the plant is Omar Reyes, who was once an executive at a bank.",
    "Ines Varga has been Chief Executive Officer since May.",
    "The CFO is Tom Berg.",
    "Claims must reach Human Resources within 30 days.",
    "Research and development took 4 million dollars. The research and development team grew.",
    "Net promoter score (NPS) is how many customers would recommend us.",
    "NPS rose in spring. NPS fell in autumn. NPS is reported monthly.",
    "New basic awnings sold well. New basic awnings are blue.",
    "Tents hold eight. Large tents hold eighteen. Tall tents hold eight too.",
  ].join("\n\n");

  test.each([
    ["Who is the CEO?", "Ines Varga"],
    ["who is the ceo", "Ines Varga"],
    ["WHO IS THE CEO?", "Ines Varga"],
    ["Who is the chief financial officer?", "Tom Berg"],
    ["When must I write to HR?", "30 days"],
    ["How much did R&D take?", "4 million"],
    ["What does NPS stand for?", "Net promoter score"],
  ])("%s matches an abbreviation with its words", async (query, expected) => {
    expect(await answer([report], query, { sentences: 1 })).toContain(expected);
  });

  test("takes no chance initials for a known abbreviation", async () => {
    expect(await answer([report], "Who won the NBA?")).toBe("");
  });

  test("finds a synonym among far more sentences than are ranked", async () => {
    const rooms = Array.from({ length: 1200 }, (_, i) => `Room ${i} of the club is open all day.`);
    const documents = [...rooms, "Children under six swim free."];
    expect(await answer(documents, "Do kids swim?", { sentences: 1 })).toContain("Children");
    expect(await answer(documents, "What about kids?", { sentences: 1 })).toContain("Children");
  });

  test("is not read in the language of a stray document, where its stop words are terms", async () => {
    const documents = [
      "My elderly father uses it daily.",
      "The sound is good.",
      { text: "Is it for me? It is for us.", language: "nb" },
    ];
    expect(await answer(documents, "Is it for the elderly?", { sentences: 1 })).toContain("father");
  });
});

describe("a question", () => {
  test.each([
    ["How much aid did the governor promise?", "25 million"],
    ["how long will the paper mill be shut", "a month"],
    ["How much would the repairs have cost?", "2 million"],
  ])("%s gets its answer first, and little else", async (query, expected) => {
    const { sentences, stats } = await summarize(flood, { query, words: 10_000 });
    expect(sentences[0].text).toContain(expected);
    expect(sentences.length).toBeLessThan(stats.sentences / 3);
  });

  test("brings the sentence that its answer leans on, if that fits", async () => {
    const text =
      "Crews pumped all night. Mayor Tove Lind came at dawn. She said the bridge would open on Friday.";
    const query = "When will the bridge open?";
    expect(await answer([text], query, { words: 15 })).toBe(
      "Mayor Tove Lind came at dawn.\nShe said the bridge would open on Friday.",
    );
    expect(await answer([text], query, { words: 8 })).toBe(
      "She said the bridge would open on Friday.",
    );
  });

  test("brings the list that its answer announces", async () => {
    const text =
      "The hut sleeps twelve.\n\nEvery hiker must carry this equipment:\n\n- a whistle\n- a map\n\nDogs stay outside.";
    expect(await answer([text], "What equipment must a hiker carry?")).toMatch(/whistle\n.*map/);
  });

  test("brings the text that a run-in heading announces", async () => {
    const text =
      "Refunds. We repay the price within ten days.\n\nLate Arrival. The room is held until midnight.";
    expect(await answer([text], "What about late arrival?", { words: 12 })).toContain("midnight");
  });

  test("prefers the key that it names, and a statement to boilerplate", async () => {
    const text =
      "## delay\n\nDefault: 250\n\nTime to wait.\n\n## max-sockets\n\nDefault: 15\n\nThe most open connections.";
    expect(await answer([text], "default for max-sockets", { sentences: 1 })).toContain("15");
    expect(await answer(flood, "Who pays for the new levee?", { sentences: 1 })).toContain("levee");
  });

  test("tells equal lines apart by their headings", async () => {
    const text = ["read-limit", "write-limit"]
      .map((name) => `## ${name}\n\n- Default: 4\n- Type: number`)
      .join("\n\n");
    expect(await answer([text], "What is the default of write-limit?", { sentences: 1 })).toBe(
      "[write-limit] Default: 4",
    );
  });

  test("in another language is answered, also by a part of a compound", async () => {
    const text =
      "Der Fluss stieg in der Nacht stark an. Die Hochwasserschäden betragen 40 Millionen Euro. Die Schulen bleiben geschlossen.";
    const options = { language: "de", sentences: 1 };
    expect(
      await answer([text], "Wie hoch sind die Schäden durch das Hochwasser?", options),
    ).toContain("40 Millionen");
  });

  test("follows a document's score where the words are equal", async () => {
    const documents = [0.1, 7].map((score, i) => ({
      text: `The fee is ${10 * (i + 1)} euros.`,
      score,
    }));
    expect(await answer(documents, "What is the fee?", { sentences: 1 })).toContain("20");
    await expect(summarize([{ text: "It rained.", score: "high" }])).rejects.toMatchObject({
      code: "invalid-document",
    });
  });

  test("never passes its budget, and cites truly, whatever it asks", async () => {
    const corpus = await analyze(flood);
    const word = fc.constantFrom(
      "levee",
      "who",
      "the",
      "zqx",
      "300",
      "?",
      "school",
      "水",
      "summarize",
      "(",
    );
    await fc.assert(
      fc.asyncProperty(
        fc.array(word, { maxLength: 50 }),
        fc.integer({ min: 1, max: 120 }),
        async (asked, words) => {
          const { text, sentences } = await corpus.summarize({ query: asked.join(" "), words });
          expect(text.split(/\s+/).filter(Boolean).length).toBeLessThanOrEqual(words);
          for (const { documentId, offset, length, text: own, score } of sentences) {
            const source = corpus.documents.find(({ id }) => id === documentId);
            expect([source.text.slice(offset, offset + length), Number.isFinite(score)]).toEqual([
              own,
              true,
            ]);
          }
        },
      ),
      { numRuns: 40 },
    );
  });
});

describe("in a long document", () => {
  const random = seededRandom(2);
  const pick = (words) => words.split(" ")[Math.floor(random() * words.split(" ").length)];
  const sentence = () =>
    `The ${pick("board staff team office plant")} ${pick("reviewed raised checked changed")} its ${pick("plans wages targets budget")} in ${pick("spring summer autumn winter")}.`;
  const section = (_, i) => `## Part ${i}\n\n${Array.from({ length: 8 }, sentence).join(" ")}`;
  const sections = Array.from({ length: 30 }, section);
  const lead = "Norvik makes boats and sells them around the world.";
  const hulls = ["cedar", "oak", "steel", "glass fibre", "aluminium", "birch"].map(
    (material, i) => `Hulls of ${material} are built at yard ${i + 1} by a crew of their own.`,
  );
  const report = [lead, ...sections.toSpliced(20, 0, `## Yards\n\n${hulls.join(" ")}`)].join(
    "\n\n",
  );

  test("a question with many possible answers is still answered, not summarized", async () => {
    const { sentences } = await summarize([report], {
      query: "What did the board do?",
      explain: true,
    });
    expect(Object.keys(sentences[0].factors)).toEqual(["answer"]);
  });

  test("a summary of a subject keeps to the passages that are about it", async () => {
    const { sentences } = await summarize([report], { query: "Summarize the hulls" });
    expect(sentences.length).toBeGreaterThan(1);
    expect(hulls).toEqual(expect.arrayContaining(sentences.map(({ text }) => text)));
  });

  test("an answer's support is found by the index", async () => {
    const fact = "The new ferry will carry 400 passengers from Narvik.";
    const corpus = await analyze([
      fact,
      report,
      report.replaceAll("its", "the"),
      `We sail. ${fact}`,
    ]);
    const query = "How many passengers will the ferry carry?";
    const { sentences } = await corpus.summarize({ query, sentences: 1 });
    expect(sentences).toMatchObject([{ text: fact, support: [{ length: fact.length }] }]);
  });
});

describe("no-answer", () => {
  const query = "Who composed the Goldberg Variations?";

  test.each([
    {},
    { sentences: 3 },
    { ratio: 0.5 },
    { tokens: 9000 },
    { method: "lead" },
    { explain: true },
  ])("is the whole result under %j", async (options) => {
    const summary = await summarize(flood, { query, ...options });
    expect([summary.text, summary.sentences, codesOf(summary)]).toEqual(["", [], ["no-answer"]]);
  });

  test("keeps what is pinned", async () => {
    const summary = await summarize(flood, { query, pin: ["25 million dollars"] });
    expect([summary.sentences.length, codesOf(summary)]).toEqual([1, ["no-answer"]]);
  });

  test.each(["What is this about?", "Summarize the main points", "key takeaways"])(
    "is not given for %j, which asks for the gist",
    async (gist) => expect(await answer(flood, gist)).toBe((await summarize(flood)).text),
  );

  test.each(["levee", "flood damage", "Describe the response of the authorities to the flood."])(
    "is not given for the subject %j",
    async (subject) => expect(codesOf(await summarize(flood, { query: subject }))).toEqual([]),
  );
});

describe("an analysed corpus", () => {
  const documents = [
    "The ferry leaves at noon.",
    "The museum opens at nine.",
    "The pool closes in May.",
  ];

  test("forgets what is removed, and gives no id twice", async () => {
    const corpus = await analyze(documents);
    const query = "When does the ferry leave?";
    expect((await corpus.summarize({ query })).text).toContain("noon");
    void corpus.remove([0, "absent"]);
    expect((await corpus.summarize({ query })).text).not.toContain("noon");
    await corpus.add(["The ferry leaves at six."]);
    expect(corpus.documents.map(({ id }) => id)).toEqual(["1", "2", "3"]);
    expect(await corpus.summarize({ query })).toEqual(await summarize(corpus.documents, { query }));
    await expect(corpus.remove([{ id: "1" }])).rejects.toMatchObject({ code: "invalid-option" });
  });

  test("asks a caller's own function for each embedding once", async () => {
    const asked = [];
    const embed = async (texts, role) => {
      asked.push(...texts.map((text) => `${role}: ${text}`));
      return texts.map((text) =>
        [/ferry|Fähre/, /museum/, /pool/, /^(?!.*(?:ferry|Fähre|museum|pool))/].map((topic) =>
          Number(topic.test(text)),
        ),
      );
    };
    const corpus = await analyze(documents, { embed, sentences: 1 });
    expect((await corpus.summarize({ query: "Fähre?" })).text).toBe(documents[0]);
    await corpus.remove("1");
    await corpus.add(["The museum is free."]);
    asked.length = 0;
    expect((await corpus.summarize({ query: "Fähre?" })).text).toBe(documents[0]);
    expect(asked).toEqual(["document: The museum is free.", "query: Fähre?"]);
  });

  test.each([
    [() => []],
    [(texts) => texts.map(() => [Number.NaN])],
    [(texts) => texts.map((text) => Array(text.length).fill(1))],
  ])("refuses wrong embeddings", (embed) =>
    expect(summarize(documents, { embed, query: "ferry" })).rejects.toMatchObject({
      code: "invalid-option",
    }),
  );
});

test("a total that names no region is not answered by one region's row", async () => {
  const regions = ["North", "South", "East", "West", "Islands"].map(
    (region, i) =>
      `## ${region}\n\n| Item | 2023 |\n| --- | --- |\n| Bread | ${10 + i} |\n| Total revenues | ${40 + i} |`,
  );
  const report = `# Nordkai\n\n## Overview\n\nTotal revenues were 210 million euros in 2023.\n\n${regions.join("\n\n")}`;
  const answerTo = async (query) => (await summarize([report], { query, sentences: 1 })).text;
  expect(await answerTo("What were total revenues in 2023?")).toContain("210 million");
  expect(await answerTo("What were total revenues in the West?")).toMatch(/West.*43/);
});

test("a row is found by the caption of its group, and shown with it", async () => {
  const table = `| Region | 2031 |
| --- | --- |
| **Inventories** | |
| North | 310 |
| South | 120 |
| **Receivables** | |
| North | 75 |
| South | 44 |`;
  const [first] = (await summarize([table], { query: "What are the receivables in the South?" }))
    .sentences;
  expect(first.text).toContain("44");
  expect(first.context).toContain("Receivables");
});

test("a question that every contract answers gets answers, and not their run-in headings", async () => {
  const states = ["Ohio", "Utah", "Iowa", "Texas", "Maine", "Idaho", "Oregon", "Nevada"];
  const contracts = states.map(
    (state, i) =>
      `These terms cover the lease of warehouse ${i}. The tenant accepts the terms by signing.\n\nGoverning Law. The law of ${state} governs these terms.`,
  );
  const { sentences } = await summarize(contracts, {
    query: "Which law governs the terms?",
    words: 30,
  });
  expect(sentences.length).toBeGreaterThan(0);
  for (const { text } of sentences) expect(text).toMatch(/^The law of \w+ governs/);
});
