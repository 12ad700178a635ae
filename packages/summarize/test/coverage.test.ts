import { describe, expect, test } from "vitest";
import cases from "../../../test/text-cases.json";
import { summarize } from "../src/index.ts";
import { flood } from "./flood.ts";

test.each(cases.filter((each) => each.expect))(
  "$name",
  async ({ documents, options, expect: wanted }) => {
    const { text, sentences, warnings } = await summarize(documents, options);
    if (wanted.count !== undefined) expect(sentences).toHaveLength(wanted.count);
    if (wanted.documentIds)
      expect(sentences.map(({ documentId }) => documentId)).toEqual(wanted.documentIds);
    for (const part of wanted.includes ?? []) expect(text).toContain(part);
    for (const part of wanted.excludes ?? []) expect(text).not.toContain(part);
    for (const part of wanted.atMostOne ?? [])
      expect(text.split(part).length).toBeLessThanOrEqual(2);
    expect(warnings.map(({ code }) => code)).toEqual(wanted.warning ? [wanted.warning] : []);
  },
);

const texts = flood.map(({ text }) => text);
const BUDGETS = [20, 35, 60, 100, 180, 300, 1000];

describe("reading well", () => {
  test.each(BUDGETS)(
    "at %i words, a pronoun follows its own predecessor, and nothing is a scrap",
    async (words) => {
      for (const order of ["reading", "source", "rank"]) {
        const { sentences, text } = await summarize(texts, { words, order });
        for (const [place, { text, documentId, offset }] of sentences.entries()) {
          if (!/^(He|She|They|Its|That|"I took)\b/.test(text)) continue;
          const before = sentences[place - 1];
          expect(before?.documentId).toBe(documentId);
          expect(texts[documentId].slice(before.offset + before.length, offset).trim()).toBe("");
        }
        expect(text).not.toMatch(/newsletter|[^."]$/m);
      }
    },
  );

  test("a quotation of several sentences is taken whole or not at all", async () => {
    const quoted =
      'The mayor spoke on Monday. "The levee failed. The levee flooded the town. We will rebuild the levee," Lena Voss said. Rain is due.';
    for (const words of [6, 10, 17, 30]) {
      const { text } = await summarize([quoted, "The levee failed and flooded the town."], {
        words,
      });
      expect(text.split('"').length % 2).toBe(1);
      expect(text.includes("The levee flooded the town.")).toBe(text.includes("Lena Voss said"));
    }
  });

  test.each([
    "Photo: the Arden river flooded homes in Millbrook on Monday.",
    "Image caption The Arden river flooded homes in Millbrook on Monday.",
    "Mayor Voss, left, visits flooded homes by the Arden river in Millbrook.",
    "Residents wait on flooded homes by the Arden river in Millbrook on Monday, March 4, 2024.",
    "The Arden river fills flooded homes in Millbrook, Ohio, March 4, 2024.",
    "Attendees: Arden river board, Millbrook homes, flood engineers.",
    "By Arden Millbrook, Flood Reporter.",
    "Arden river | Millbrook | 300 homes | flooded on Monday.",
    "Arden river floods 300 homes in Millbrook on Monday",
  ])("%j is passed over", async (scrap) => {
    const { text } = await summarize(
      texts.map(
        (body, i) =>
          `${scrap.replace("Millbrook", `${["East", "West", "North", "South", "Old"][i]} Millbrook`)}\n\n${body}`,
      ),
      { words: 200 },
    );
    expect(text).not.toContain(scrap.slice(0, 18));
  });

  test.each([
    "The levee rules take effect in Millbrook on January 1, 2025.",
    "The levee board meets in Millbrook on Monday, March 4, 2024.",
    "The levee hearing will be held in Millbrook, Monday, March 4, 2024.",
    "Image Works repaired the Millbrook levee, said Senator Pell (R).",
  ])("%j is no caption", async (sentence) => {
    const { text } = await summarize([sentence, "The levee failed."], { words: 50 });
    expect(text).toContain(sentence);
  });

  test.each(["said", "sighs"])(
    "a quotation that ends in 'he %s' needs its speaker",
    async (verb) => {
      const quoted = `Tomas Reyl signed off. "The levee failed. The levee flooded the town," he ${verb}.`;
      const { text } = await summarize([quoted, "Rain closed the town school."], { words: 12 });
      expect(text).not.toContain(`he ${verb}`);
    },
  );

  test.each([
    "The Arden levee failed on Monday, Reyl said.",
    "We saw the Arden levee fail on Monday.",
    "Did the Arden levee fail on Monday night?",
  ])("%j loses to a plain statement", async (vague) => {
    const plain = "The Arden levee failed early on Monday morning.";
    expect((await summarize([vague, plain])).text).toBe(plain);
  });

  test.each([
    "This is the flood that the Arden river brought to Millbrook homes.",
    "Here, the Arden river flooded Millbrook homes on Monday.",
    "Two days later, the Arden river flooded Millbrook homes.",
    "The Arden river, however, flooded Millbrook homes on Monday.",
    "On Monday, he saw the Arden river flood Millbrook homes.",
    "Witnesses say she saw the Arden river flood Millbrook homes.",
    "Police say she saw the Arden river flood Millbrook homes.",
    "Some of them saw the Arden river flood Millbrook homes.",
    "Despite this, the Arden river flooded Millbrook homes.",
  ])("%j never stands alone", async (leaning) => {
    const others = ["Millbrook homes flooded.", "The Arden river rose on Monday."];
    const { text } = await summarize([`Owls hunt at dusk. ${leaning}`, ...others], {
      sentences: 1,
    });
    expect(text).not.toBe(leaning);
  });

  test.each([
    ["Please refund the lamp", true],
    ["Please refund the lamp and the", false],
  ])("%j, at the end of a short message, is a sentence: %s", async (ending, isSentence) => {
    const { text } = await summarize([`My parcel came on Monday. The glass was broken. ${ending}`]);
    expect(text.includes(ending)).toBe(isSentence);
  });

  test("a pronoun that makes up a count is one whose person is there", async () => {
    const { text } = await summarize(
      [
        "Ada Quill resigned over the missing pension money. She left town by train.",
        "Photo: Bea Stone. She found that the pension money was missing.",
      ],
      { sentences: 2 },
    );
    expect(text).toMatch(/^Ada Quill.*\nShe left/);
  });

  test("no fact comes twice", async () => {
    const { text } = await summarize(texts, { words: 250 });
    expect(text.match(/warned three years ago/g)).toHaveLength(1);
    expect(text.match(/broke through a levee/g)).toHaveLength(1);
  });

  test("two leads that word one event differently are one fact", async () => {
    const leads = [
      "Protesters climbed the Norden tower, the tallest building in the country, on Thursday.",
      "A group of activists scaled the glass Norden tower on Thursday in a protest against drilling.",
    ];
    const { text } = await summarize(leads.map((lead) => `${lead} Police waited below.`));
    expect(text.match(/Norden/g)).toHaveLength(1);
  });

  test("a teaser does not open the summary", async () => {
    const lead =
      "The Arden river broke through a levee on Monday and flooded 300 homes in Millbrook.";
    const { text } = await summarize(["Nobody saw trouble coming.", `News\n\nRain fell. ${lead}`], {
      pin: ["Nobody saw trouble coming.", lead],
      sentences: 2,
    });
    expect(text.split("\n")[0]).toBe(lead);
  });

  test("reading order opens with a lead sentence, then follows dates", async () => {
    const dates = [
      "2024-03-05",
      "March 3, 2024",
      new Date("2024-03-04"),
      "2024-03-01T09:00:00",
      "2024-03-02T10:00:00+02:00",
    ];
    const { sentences } = await summarize(
      texts.map((text, i) => ({ text, date: dates[i] })),
      { words: 200 },
    );
    const [opener, ...rest] = sentences;
    expect(texts[opener.documentId].slice(0, opener.offset)).not.toContain(".");
    const others = rest.filter(({ documentId }) => documentId !== opener.documentId);
    const places = others.map(({ documentId }) => "34120".indexOf(documentId));
    expect(new Set(places).size).toBeGreaterThan(2);
    expect(places).toEqual(places.toSorted());
  });
});

describe("repetition", () => {
  const bakery = (day) =>
    `A bakery in Elm Street won a regional prize for its rye bread on ${day}, beating forty rivals from across the county. The owner of the Elm Street bakery thanked her staff for the rye bread prize and promised free loaves on ${day}.`;

  test("copies with a word changed in every sentence count once", async () => {
    const copies = Array.from({ length: 14 }, (_, i) => bakery(`day ${i}`));
    expect((await summarize([...copies, ...texts], { sentences: 1 })).text).toContain("Millbrook");
  });

  test("a footer with no telltale words is not the story", async () => {
    const footer =
      "Hartwell Media Group owns eleven regional titles and two radio stations across the northern counties.";
    const { text } = await summarize(
      texts.map((body) => `${body}\n${footer}`),
      { words: 150 },
    );
    expect(text).not.toContain("Hartwell");
  });

  test("a closing block is a footer though it names the town", async () => {
    const footer =
      "Millbrook Courier is the leading source of Millbrook sport and Arden river weather.";
    const pages = [
      "The Arden river flooded 300 homes in Millbrook.",
      "Crews moved 900 Millbrook residents to the school.",
      "The governor promised aid after the Arden river flood.",
    ].map((body) => `${body}\n\n${footer}`);
    expect((await summarize(pages)).text).not.toContain("Courier");
  });

  test("short messages under one long disclaimer are no copies", async () => {
    const disclaimer =
      "Hartwell Group is registered in Scotland and regulated by the national conduct authority. Opinions expressed belong to the author alone and bind neither the group nor its partners. Reproduction without written permission is prohibited by law.";
    const messages = [
      "The north pump failed its pressure test.",
      "A new seal arrives from Leeds tomorrow.",
      "Night crews will drain the lower basin.",
    ];
    const { text } = await summarize(messages.map((body) => `${body}\n\n${disclaimer}`));
    expect(text.split("\n")).toEqual(messages);
  });

  test.each([
    ["The Corby dam collapse killed twelve people.", " Roads remain shut."],
    ["The dam failed on Friday and killed twelve people.", ""],
  ])("%j is the story, though it opens no report", async (shared, ending) => {
    const reports = [
      "Crews searched the valley below Corby overnight.",
      "The governor visited survivors with two senior aides.",
      "Insurers expect large claims from local farmers.",
    ].map((opening, i) => `${opening} ${shared}${ending.replace("Roads", `Roads ${i}`)}`);
    expect((await summarize(reports, { sentences: 1 })).text).toBe(shared);
  });

  test("short copies under headlines of their own count once", async () => {
    const copies = Array.from(
      { length: 14 },
      (_, i) => `Prize for a local bakery, says paper ${i}\n\n${bakery("Sunday")}`,
    );
    expect((await summarize([...copies, ...texts], { sentences: 1 })).text).toContain("Millbrook");
  });

  test("a key sentence that several outlets share counts", async () => {
    const shared = "The Millbrook levee failed on Monday and the Arden river flooded 300 homes.";
    const { sentences } = await summarize(
      texts.map((body) => `${shared} ${body.replace(/^.*[^.]\n\n/, "")}`),
      { words: 15 },
    );
    expect(sentences.map(({ text, support }) => [text, support.length])).toEqual([[shared, 4]]);
  });
});

test.each([
  [
    "fr",
    "La rivière Arden a inondé 300 maisons à Millbrook lundi matin. Il pleuvait depuis des jours.",
    "Lundi, la rivière Arden a inondé des maisons de Millbrook. Le boulanger a fermé sa boutique.",
    "inondé",
  ],
  [
    "zh",
    "河水淹没了米尔镇的三百户房屋。面包店今天关门。",
    "米尔镇的房屋被河水淹没。他没有回家。",
    "淹没",
  ],
  [
    "ja",
    "大雨で川が氾濫し、町の住宅が浸水した。パン屋は休みだった。",
    "川の氾濫で町の住宅が浸水した。彼は帰らなかった。",
    "氾濫",
  ],
])("finds what %s documents share", async (_, first, second, word) => {
  expect((await summarize([first, second], { sentences: 1 })).text).toContain(word);
});
