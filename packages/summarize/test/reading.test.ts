import { buildCorpus } from "@crestline/text";
import { describe, expect, test } from "vitest";
import { fragmentTest } from "../src/annotate/fragments.ts";
import { needsOf } from "../src/annotate/needs.ts";
import { rolesOf } from "../src/annotate/roles.ts";
import { summarize } from "../src/index.ts";
import { runOn } from "../src/run.ts";
import { readingOrder } from "../src/select/order.ts";

const OPENING = "The harbour board met on Friday.";
const runOf = async (text, language) => runOn(await buildCorpus([{ text, language }]));

describe("roles", () => {
  // None of these is among the sentences that the model learned from.
  test.each([
    [
      "Mayor Ilse Varn speaks about the tram line during a council meeting at city hall last week.",
      "caption",
    ],
    ["Dock workers unload a trawler in Bergen on Tuesday, May 2, 2023.", "caption"],
    ["Sign up for the Harbour Briefing to get our best stories every Friday.", "boilerplate"],
    ["Watch Council Tonight with the tram line debate weeknights at 9 PM.", "boilerplate"],
    ["Table 6 lists the berths by length.", "boilerplate"],
    ["The builder, through a spokesman, declined to comment.", "filler"],
    ["Residents can attend a levee hearing on Monday, March 4, 2024.", "statement"],
    ["The app crashes every time your browser reloads the levee page.", "statement"],
    ["The ferry is not safe.", "statement"],
    ["Three people died in the fire at the hotel in Leeds.", "statement"],
    ["One of several sheds used by the smuggling ring in Bergen, Norway.", "caption"],
    ["Envoy Ulla Berg (L) is met by the harbour master in Bergen, May 2, 2023.", "caption"],
    ["Watch the launch of the ferry above.", "boilerplate"],
    ["Below is the full text of the harbour board's decision.", "boilerplate"],
  ])("%j is a %s", async (sentence, role) => {
    expect((await rolesOf(await runOf(`${OPENING} ${sentence}`))).of(1)).toBe(role);
  });

  test.each([
    ["Dockers say she left the quay at noon.", true],
    ["However, the quay stayed open.", true],
    ["The crane will be sold, he added.", true],
    ["Captain Ulla Berg said she left the quay at noon.", false],
    ["It is unclear whether the quay will open.", false],
    ["Yet the dockers seemed calm at the quay.", true],
    ["Berg, 56, left her job at the port in May.", false],
    ["Norden, also known as Nordvik, has had a port since 1862.", false],
  ])("%j needs the sentence before it: %s", async (sentence, leans) => {
    expect((await rolesOf(await runOf(`${OPENING} ${sentence}`))).leans(1)).toBe(leans);
  });

  test("another language goes by a sentence's first word", async () => {
    const roles = await rolesOf(
      await runOf("Le port ferme. Elle est partie. Il faut partir.", "fr"),
    );
    expect([1, 2].map(roles.leans)).toEqual([true, false]);
  });
});

describe("needs", () => {
  test.each([
    ["Kira Maruca-Kovac runs the port.", "Fees will rise, Maruca-Kovac said.", "name"],
    ["The Port Safety Office (PSO) opened in May.", "Ships must now call PSO first.", "name"],
    ["Acme made an investment in a shipyard.", "Unions welcomed Acme's investment.", "noun"],
    ["Nordair grounded ten planes.", "The carrier blamed ice.", "bridge"],
  ])("%j supplies what %j needs", async (first, second, kind) => {
    const needs = await needsOf(await runOf(`${first} ${second} Gulls nest on roofs.`));
    expect(needs.of(1).map((need) => need.kind)).toEqual([kind]);
    expect([0, 2].map((other) => needs.supplies(other, needs.of(1)[0], 1))).toEqual([true, false]);
  });

  test("a surname is chosen only with its person, who comes first", async () => {
    const documents = [
      "Fees at Norden port will rise by a fifth in May. Gulls nest there. Port director Kira Holm blamed the cost of dredging. Dredging costs have doubled at Norden port, Holm said.",
      "Norden port will raise its fees by a fifth in May. Director Kira Holm has a plan. Holm said that dredging costs have doubled at the port.",
    ];
    for (const words of [24, 28, 32, 40]) {
      const { text } = await summarize(documents, { words });
      expect(text.indexOf("Holm")).toBe(text.includes("Holm") ? text.indexOf("Kira Holm") + 5 : -1);
    }
  });

  test("a title is not supplied by another document's bearer of it", async () => {
    const documents = [
      "Prime Minister Anna Lind resigned on Monday.",
      "Prime Minister Omar Reza of Tavia spoke to the king. The prime minister offered help.",
    ];
    const needs = await needsOf(runOn(await buildCorpus(documents)));
    const [need] = needs.of(2);
    expect([0, 1].map((other) => needs.supplies(other, need, 2))).toEqual([false, true]);
  });

  test("a count of people does not follow another event's lead", async () => {
    const riot = (who) =>
      `A march through Norden turned into a riot on Saturday, ${who} said. The riot in Norden began when a crowd threw stones at the march.`;
    const documents = [
      ...["police", "the mayor", "witnesses"].map(riot),
      "Pickets blocked a factory gate at Esby in May. Two people were arrested after a crowd threw stones, police said.",
    ];
    for (const words of [24, 26, 28, 30]) {
      const { text } = await summarize(documents, { words });
      expect(text).toMatch(/^A march through Norden/);
      expect(text.includes("Two people") && !text.includes("Esby")).toBe(false);
    }
  });

  test("the main point opens the summary, though its document has a reaction before it", async () => {
    const run = runOn(
      await buildCorpus([
        "Regulators in Oslo plan a review of every sleeping pill. Halden Pharma withdrew Somnex after a study linked it to strokes.",
        "Forty patients in Bergen sued Halden Pharma over Somnex on Friday.",
      ]),
    );
    const centralityOf = (sentence) => (sentence === 1 ? 1 : 0.7);
    expect(await readingOrder(run, [0, 1, 2], { centralityOf })).toEqual([1, 0, 2]);
  });

  test("a long report opens on its highlights", async () => {
    const history = Array.from({ length: 30 }, (_, i) => `Depot ${i} was built in ${1950 + i}.`);
    const result = "In 2023, Nordkai earned record revenues of 51 million euros.";
    const report = `# Nordkai\n\n## History\n\n${history.join(" ")}\n\n## Highlights\n\n${result}`;
    const { sentences } = await summarize([report], { sentences: 2, pin: [history[25]] });
    expect(sentences.map(({ text }) => text)).toEqual([result, history[25]]);
  });

  test("the order puts a supplier from another document first", async () => {
    const [lead, needy, supplier] = [
      "A storm closed Norden port on Monday and sank three boats.",
      "Holm wants a higher sea wall.",
      "Harbour master Kira Holm counted the losses at dawn.",
    ];
    const documents = [
      `Kira Holm spoke. ${needy}`,
      `Rain fell. Winds rose. ${supplier}`,
      lead,
      "A storm sank boats in Norden.",
      "Norden port closed in a storm.",
      "Three boats sank on Monday.",
    ];
    const { text } = await summarize(documents, { pin: [needy, supplier, lead], sentences: 3 });
    expect(text.split("\n")).toEqual([lead, supplier, needy]);
  });
});

describe("scraps and labels", () => {
  const rule = "A tenant must give the landlord two months of notice before leaving the flat.";

  test.each(['(a "break clause" term).', "Good luck"])(
    "%j does not stand in for a sentence that is too long",
    async (scrap) => {
      const { text, warnings } = await summarize([`${rule}\n\n${scrap}`], { words: 5 });
      expect([text, warnings.map(({ code }) => code)]).toEqual(["", ["budget-too-small"]]);
      expect((await summarize([scrap], { words: 5 })).text).toBe(scrap);
    },
  );

  test("a run-in heading is no sentence, but a short statement is", async () => {
    const isFragment = await fragmentTest(
      await runOf(
        `# Lease\n\nEarly Notice of Leaving. ${rule}\n\n(e) Late Rent Payments. ${rule}\n\nWe do not pay VAT. ${rule}`,
      ),
    );
    expect([1, 3, 5].map(isFragment)).toEqual([true, true, false]);
  });

  test.each(["* (e) Deposit Refunds. ", "Deposit Refunds\n\n"])(
    "the heading %j answers only with its text",
    async (heading) => {
      const answer = "The landlord pays the deposit back within ten days.";
      const lease = `# Lease\n\n${rule}\n\n${heading}${answer}\n\n## Pets\n\nCats are welcome.`;
      expect((await summarize([lease], { query: "deposit refunds", words: 14 })).text).toContain(
        answer,
      );
    },
  );

  test.each(["**Short version:**", "In short:", "TL;DR", "Summary:"])(
    "%j marks a summary",
    async (label) => {
      const terms =
        "This lease is made between the landlord and the tenant of the flat. The tenant keeps the flat clean.";
      const gist = "Rent is due monthly, and either side can end this lease at any time.";
      for (const top of ["", "# Lease\n\n"]) {
        const lease = `${top}${terms}\n\n${rule}\n\n${label} ${gist}`;
        expect((await summarize([lease], { sentences: 1 })).text).toContain(gist);
      }
    },
  );
});

test("a line in capitals is no sentence, though the whole cover is in capitals", async () => {
  const cover = `${"ANNUAL REPORT UNDER SECTION 13 OF THE EXCHANGE ACT\n\n".repeat(9)}FOR THE PERIOD FROM TO .`;
  const body = "The firm sold more shoes this year than in any year since it was founded.";
  expect((await summarize([`${cover}\n\n${body}`], { words: 8 })).text).toBe("");
});
