import { describe, expect, test } from "vitest";
import { summarize } from "../src/index.ts";

const OPENING = `Ana: The farmhouse sleeps thirty people and has a large barn.
Ben: I will rent a mobile router for the farmhouse barn.
`;

describe("a statement that is taken back", () => {
  test.each([
    ["Ben: The lake hotel costs 9,000 euros a night.\nBen: Sorry, 11,000.", "9,000"],
    ["Ben: The hotel deposit is due on Friday.\nAna: No, Monday.", "Friday"],
    ["Ben: We will order the blue hotel towels. Oh, no.", "towels"],
    ["Ben: The root cause is the hotel firewall.\nAna: Okay.\nBen: Scratch that.", "firewall"],
    ["Ben: The hotel bus has been booked for noon.\nAna: That's not true.", "bus"],
    [
      "Ana: We'll hold the spring offsite on 14 May.\nBen: The launch party is that week.\nAna: Let's move it to 28 May instead.",
      "14 May",
    ],
    [
      `Ben: We plan to order a boat tour for Tuesday.\n${OPENING.repeat(3)}Ana: Let's cancel the boat tour.`,
      "Tuesday",
    ],
  ])("%j loses %j", async (exchange, wrong) => {
    const [statement] = exchange.split(/(?<=\.)\s/);
    expect((await summarize([OPENING + statement])).text).toContain(wrong);
    for (const method of ["coverage", "lexrank", "peaks"])
      expect((await summarize([OPENING + exchange], { method })).text).not.toContain(wrong);
  });

  test.each([
    "Ana: Sorry, I was on mute.",
    "Ana: Any objections?\nCleo: No.",
    "Ana: We serve tea instead of coffee at the barn.",
  ])("%j takes nothing back", async (reply) => {
    const { text } = await summarize([`${OPENING}Ben: The hotel costs 9,000 euros.\n${reply}`]);
    expect(text).toContain("9,000");
  });

  test("a later message corrects an earlier one, in whichever order they are given", async () => {
    const messages = [
      ["2026-06-02", "Correction: the Boxly quote is 39 cents a box, since delivery is extra."],
      ["2026-06-01", "We have received a Boxly quote of 36 cents a box."],
    ].map(([date, text]) => ({
      date,
      text,
      structure: [{ kind: "turn", offset: 0, length: text.length, speaker: "Karl" }],
    }));
    const { text } = await summarize(messages);
    expect(text).toContain("39 cents");
    expect(text).not.toContain("36 cents");
  });

  test("a question gets the correction", async () => {
    const talk = `${OPENING}Ben: About 120 guests were charged twice. No wait, that's wrong. It was 210 guests.`;
    const { text } = await summarize([talk], { query: "How many guests were charged twice?" });
    expect(text).toContain("210");
    expect(text.split("\n").at(-1)).not.toContain("120");
  });
});

test("a long meeting gives its subject and what it settled, and leaves the rest of the budget", async () => {
  const parts = ["battery", "screen", "speaker", "charger", "keypad", "antenna", "strap", "lens"];
  const chatter = parts.flatMap((part) => [
    `Ben: This one has the ${part} next to the radio dial over there.`,
    "Cleo: Yeah.",
    `Cleo: They said that it could go with the ${part} of the other radio.`,
    `Ben: But the idea is that you hold the ${part} of the radio like that.`,
    "Ana: Okay.",
    `Cleo: I was looking at a ${part} for my radio at home.`,
    "Ben: Right.",
    "Ana: Mm-hmm.",
  ]);
  const points = [
    "[Ana] This is our second radio design meeting.",
    "[Cleo] Eighty percent of radio owners want a bigger battery and a louder speaker.",
    "[Ana] We decided to drop the radio screen and the keypad.",
    "[Ana] Ben will work on the radio antenna and the charger.",
  ];
  const [subject, ...rest] = points.map((point) => point.replace(/^\[(\w+)\]/, "$1:"));
  const { text } = await summarize([[subject, ...chatter, ...rest].join("\n")], { words: 150 });
  expect(text.split("\n")).toEqual(points);
});
