import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { summarize } from "../src/index.ts";

async function relationOf(claim, other, options = {}) {
  const documents = [claim, other].map((text) => ({ sentences: [text] }));
  const { sentences } = await summarize(documents, { pin: [claim], sentences: 1, ...options });
  if (sentences[0].support.length > 0) return "same";
  return sentences[0].conflicts.length > 0 ? "conflict" : "other";
}

describe("support and conflicts", () => {
  test.each(
    `
    same | The warehouse fire injured 12 workers on Friday. | Twelve employees were hurt in Friday's blaze at the warehouse.
    same | The council approved the new tram line. | Councillors voted to approve the new tram line.
    same | Shares in the bank fell 8% after the report. | The bank's stock dropped 8 percent following the report.
    same | The probe is a joint project of three space agencies. | The probe, which cost 3 billion, is a joint project of three space agencies.
    same | The dog bit the postman outside the school. | The postman was bitten by the dog outside the school.
    same | The bridge closed on Monday. | On Monday the bridge closed, police said.
    same | The deal is worth $3.2 million. | The deal is worth $3,240,000.
    conflict | The driver died in the crash on the coast road. | The driver survived the crash on the coast road.
    conflict | Profits at the steel maker soared in the third quarter. | Profits at the steel maker plunged in the third quarter.
    conflict | The union endorsed the pension plan on Monday. | The union opposed the pension plan on Monday.
    conflict | The storm killed 30 people in the province. | The storm killed 35 people in the province.
    conflict | The minister will resign before the election. | The minister will not resign before the election.
    conflict | The minister will resign before the election. | The minister won’t resign before the election.
    conflict | Members voted for the merger. | Members voted against the merger.
    conflict | Harga beras naik di pasar kota pada bulan ini menurut para pedagang. | Harga beras tidak naik di pasar kota pada bulan ini menurut para pedagang.
    conflict | Die Brücke über den Fluss ist nach dem Sturm sicher. | Die Brücke über den Fluss ist nach dem Sturm nicht sicher.
    other | Norway said it was deeply troubled by the king's dismissal of the government. | China said the king's dismissal of the government was an internal matter.
    other | An agreement on the funeral arrangements was reached by officials. | Officials will begin talks on the funeral arrangements overnight.
    other | The balloonist flew over Africa on the fourth day of the voyage. | The balloonist flew over Pakistan on the fourth day of the voyage.
    other | The senator is under scrutiny by federal investigators. | The senator is willing to cooperate with federal investigators.
    other | The dog bit the postman outside the school. | The postman bit the dog outside the school.
    other | The dog bit the postman outside the school. | The dog was bitten by the postman outside the school.
    other | The train runs from Lyon to Turin. | The train runs from Turin to Lyon.
    conflict | The crash killed 3 people and injured 20. | The crash killed 20 people and injured 3.
    other | The minister may resign over the report. | The minister resigned over the report.
    other | Is the water safe to drink? | The water is safe to drink.
    other | Revenue was $5 million in 2019. | Revenue was $7 million in 2020.
    same | The ship displaces 14,700-23,860 tons of water. | The ship displaces 14,700 - 23,860 tons of water.
    other | The embassy has not denied that the two men are its agents. | The embassy has admitted that the two men are its agents.
    other | For the first time, a woman other than the queen is the most admired person in the land. | For the first time, the queen is not the most admired person in the land.
    other | More than a dozen soldiers were arrested at the base on Thursday. | Sixteen soldiers were arrested at the base on Thursday.
    other | The mayor supports the new stadium. | The mayor is against the new stadium.
    other | More than 100 people attended the hearing. | 125 people attended the hearing.`
      .trim()
      .split("\n")
      .map((line) => line.trim().split(" | ")),
  )("%s: %j and %j", async (relation, claim, other) => {
    expect(await relationOf(claim, other)).toBe(relation);
  });

  test("one figure supports itself, and conflicts with any other", () => {
    const figure = fc.integer({ min: 2, max: 999 });
    const report = (count) => `The flood damaged ${count} homes in the valley.`;
    return fc.assert(
      fc.asyncProperty(figure, figure, async (own, other) => {
        const relation = await relationOf(
          report(own),
          `Officials said ${report(other).toLowerCase()}`,
        );
        expect(relation).toBe(own === other ? "same" : "conflict");
      }),
    );
  });

  test("another toll of the event conflicts in any words, and one of another event does not", async () => {
    const documents = [
      "Two trains collided near Corwick on Monday, killing 10 people.",
      "The death toll from the Corwick crash rose to 14.",
      "In 1999 two trains collided near Corwick, killing 31 people.",
      "Two trains collided near Lindholm on Monday, killing 3 people.",
    ];
    const { sentences } = await summarize(documents, { pin: [documents[0]], sentences: 1 });
    expect(sentences[0].conflicts).toEqual([
      { documentId: "1", offset: 0, length: documents[1].length, figure: "14", insteadOf: "10" },
    ]);
  });

  test.each([
    [
      "a place",
      "A blast at the embassy in Tolmar killed 11 people.",
      "A blast at the embassy in nearby Kesh killed 248 people.",
    ],
    [
      "a period",
      "The death toll from the fever reached 19,000.",
      "In the past 24 hours 2,100 people died of the fever.",
    ],
    [
      "a rate",
      "The fever killed 38 children in the hospital wards.",
      "One out of 10 children in the hospital wards dies of the fever.",
    ],
    [
      "a law",
      "Still, 19 states allow the death penalty for teenage killers.",
      "Several states raised the age to 18 for the death penalty for teenage killers.",
    ],
  ])("a count for %s is no other toll", async (_, claim, other) => {
    expect(await relationOf(claim, other)).toBe("other");
  });
});

const plans = ["Basic 100", "Pro 1000", "Enterprise 9000"].map((plan) =>
  plan.replace(/(\w+) (\d+)/, "The $1 plan allows $2 API requests per minute for each account."),
);

describe.each(["coverage", "lexrank", "centroid", "mmr", "textrank", "peaks", "lead"])(
  "with budget to spare, %s drops no sentence that differs in",
  (method) => {
    test.each([
      ["a name and a number", plans],
      [
        "a negation",
        ["is safe", "is not safe"].map((is) => `The dye ${is} for use in sweets, the agency said.`),
      ],
      ["a name", ["Ada", "Bea"].map((name) => `${name} approved the budget for the new library.`)],
      ["a number", [30, 35].map((count) => `The storm damaged ${count} homes in the province.`)],
      ["a sign", [5, -5].map((value) => `The freezer was at ${value} degrees all night.`)],
      ["a decimal point", ["1.5", "1-5", "15"].map((dose) => `Adults take ${dose} tablets a day.`)],
    ])("%s", async (_, documents) => {
      const { text } = await summarize(documents, { method });
      expect(text.split("\n").toSorted()).toEqual(documents.toSorted());
    });
  },
);

describe("different facts", () => {
  test("another outlet's rewording is no other fact, though it names another witness", async () => {
    const { sentences } = await summarize([
      "Corvia voted over the weekend to join the postal union, which would pool its parcel rates with those of Lindau.",
      "Corvia is poised to join the postal union and commit its parcel rates to a common pool, regardless of what Tolmar decides.",
    ]);
    expect(sentences).toHaveLength(1);
  });

  test("a known sentence is found among thousands that share its words", async () => {
    const line = (i) => `Worker ${i % 7} timed out on host ${i % 11} after ${i % 13} tries.`;
    const known = Array.from({ length: 1000 }, (_, i) => line(i));
    const { text } = await summarize([line(999), line(1000), line(640)], { known });
    expect(text).toBe(line(1000));
  });

  const page = (limit) =>
    `Every account gets a dashboard with usage graphs and monthly reports. The plan allows ${limit} requests per minute for each account. Support answers questions by mail within two working days of asking.`;

  test("a query gets each of the plans that it compares", async () => {
    const { text } = await summarize(plans, {
      query: "Compare the Basic and Pro plans",
      words: 25,
    });
    expect(text.split("\n").toSorted()).toEqual(plans.slice(0, 2));
  });

  test("what a near copy changes is kept, and what it only rewords is not", async () => {
    const reworded = (limit) => page(limit).replace("gets", "has").replace("asking", "the request");
    const { text } = await summarize([page(100), reworded(900)]);
    expect(text).toMatch(/100 requests[\s\S]*900 requests|900 requests[\s\S]*100 requests/);
    expect(text.match(/dashboard/g)).toHaveLength(1);
  });

  test.each([
    ["The Pro plan allows 100 API requests per minute for each account.", true],
    ["The Basic plan allows -100 API requests per minute for each account.", true],
    ["The Basic plan never allows 100 API requests per minute for each account.", true],
    ["For each account, the Basic plan allows 100 API requests per minute.", false],
  ])("%j is news to one who knows the Basic plan: %s", async (sentence, isNews) => {
    const { warnings } = await summarize([sentence], { known: [plans[0]] });
    expect(warnings.some(({ code }) => code === "nothing-new")).toBe(!isNews);
  });
});

describe("dated reports", () => {
  const reports = [
    ["01", "A landslide hit the mountain town of Velmora on Monday after a week of rain."],
    [
      "01",
      "A landslide hit the mountain town of Velmora on Monday, killing 12 people, officials said. Rescue teams dug through mud in Velmora all night.",
    ],
    [
      "01",
      "At least 12 people were killed when a landslide hit the mountain town of Velmora on Monday. The road to the town is closed.",
    ],
    [
      "02",
      "The landslide that hit the mountain town of Velmora killed 85 people, officials said on Tuesday. Rescue teams brought dogs.",
    ],
    [
      "04",
      "Officials lowered the count of the dead to 41 after finding duplicate names. The road has reopened.",
    ],
  ].map(([day, text]) => ({ date: `2021-03-${day}`, text }));

  test("the latest figure wins, and lists the earlier ones", async () => {
    const { text, sentences } = await summarize(reports, { words: 45 });
    expect(text).not.toMatch(/12|85/);
    expect(text.match(/hit the mountain town/g)).toHaveLength(1);
    const latest = sentences.find((sentence) => sentence.text.includes("41"));
    expect(latest.conflicts.map(({ documentId }) => documentId).toSorted()).toEqual([
      "1",
      "2",
      "3",
    ]);
  });

  test("an earlier figure comes with its date", async () => {
    const { sentences } = await summarize(reports, { pin: ["killed 85"], sentences: 1 });
    expect(sentences[0].context).toEqual(["2021-03-02"]);
  });

  test("so does a toll that a later report may raise, and a statement that it denies", async () => {
    const first = [
      "At least 10 people were killed when a train derailed on Monday.",
      "The river bridge is safe to use.",
    ];
    const documents = [
      { date: "2024-05-06", sentences: first },
      {
        date: "2024-05-07",
        sentences: [
          "Because of one driver, 11 people are dead.",
          "The river bridge is not safe to use.",
        ],
      },
    ];
    const { sentences } = await summarize(documents, { pin: first, sentences: 2 });
    expect(sentences.map(({ context }) => context)).toEqual([["2024-05-06"], ["2024-05-06"]]);
  });

  test("of one day's tolls, the highest wins", async () => {
    const documents = [23, 30, 30, 35].map((toll, i) => ({
      date: "2024-05-06",
      text: `A ${["gas", "big", "huge", "violent"][i]} blast tore through a hotel on the coast, killing at least ${toll} people.`,
    }));
    expect((await summarize(documents, { sentences: 1 })).text).toBe(documents[3].text);
  });

  test("any figure that a later document changes gives way", async () => {
    const estimates = [
      {
        date: "2024-05-01",
        text: "The new harbour bridge will cost $40 million, the council said.",
      },
      {
        date: "2024-05-01",
        text: "The council said that the new harbour bridge will cost $40 million.",
      },
      { date: "2024-09-01", text: "The new harbour bridge will cost $55 million, auditors found." },
    ];
    expect((await summarize(estimates, { sentences: 1 })).text).toBe(estimates[2].text);
  });
});

describe("reviews", () => {
  test("one point is made once, in whatever words", async () => {
    const reviews = [
      "Easy to assemble and to clean.",
      "Works well and easy to assemble!",
      "Very easy to assemble.",
      "So easy to clean and assemble.",
      "Works well, my son likes it.",
      "The motor burned out in a week.",
      "The motor died after ten days.",
      "Motor stopped within a month.",
      "Works well and easy to clean.",
    ];
    const { text } = await summarize(reviews, { words: 25 });
    expect([text.match(/assemble/g), text.match(/otor/g)]).toEqual([["assemble"], ["otor"]]);
  });

  test("bare praise is given once, and praise of another thing is no repeat", async () => {
    const love = ["I love this thing.", "We really love it.", "I love the sound of the speaker."];
    expect((await summarize(love)).sentences).toHaveLength(1);
    const aspects = ["food", "service", "view"].map((aspect) => `The ${aspect} is great.`);
    expect((await summarize(aspects)).sentences).toHaveLength(3);
  });

  test("a large pile is told by its specific points, however common bare praise is", async () => {
    const verdicts = [
      "Love it, works great",
      "Great product and I love it",
      "It works really well",
    ];
    const points = [
      "The alarm clock and the radio are great in a bedroom",
      "I love the recipe videos on the kitchen screen",
    ];
    const reviews = Array.from({ length: 700 }, (_, i) =>
      i % 25 < 2 ? `${points[i % 25]} (order ${i}).` : `${verdicts[i % 3]} (order ${i}).`,
    );
    const { text } = await summarize(reviews, { words: 50 });
    expect(new Set(text.replace(/ \(.*/g, "").split("\n"))).toEqual(new Set(points));
  });

  test.each([
    ["its words", {}, "The screen died. Support was useless. I returned the junk."],
    ["its rating", { rating: "1" }, "The screen died."],
    ["its rating out of ten", { Stars: 2 }, "The screen died."],
  ])("a concession does not speak for a review that complains by %s", async (_, metadata, rest) => {
    const reviews = [
      "The speaker part works fine.",
      "The speaker part is nice.",
      "The speaker is good.",
    ].map((concession) => ({ text: `${concession} ${rest}`, metadata }));
    const delighted = {
      text: "The strap is lovely.",
      metadata: metadata.Stars ? { Stars: 10 } : {},
    };
    const { text } = await summarize([...reviews, delighted], { words: 30 });
    expect(text).toMatch(/^(The screen died|Support|I returned)/);
    expect(text).not.toContain("speaker");
  });

  test("the larger side opens", async () => {
    const praise = ["The lamp has a great light.", "The light of this lamp is great."];
    const complaints = [
      "Shipping was terrible.",
      "Its cable is flimsy.",
      "The switch broke.",
      "Support was rude.",
    ];
    const { sentences } = await summarize([...praise, ...complaints], { sentences: 3 });
    expect(sentences.some(({ text }) => praise.includes(text))).toBe(true);
    expect(complaints).toContain(sentences[0].text);
  });

  test("praise does not support what follows a concession", async () => {
    const mixed = "It's great but sound quality is very low";
    const reviews = [
      mixed,
      "Great sound quality.",
      "The sound quality is great.",
      "Sound quality is very good.",
    ];
    const { sentences } = await summarize(reviews, { pin: [mixed], sentences: 1 });
    expect(sentences).toMatchObject([{ text: mixed, support: [] }]);
  });

  /** Each point ten times, among plenty of bare praise. */
  const pileOf = (points) =>
    Array.from({ length: 700 }, (_, i) =>
      (points[i % 70] ?? "Great product, works well.").replace(
        /\.?$/,
        (stop) => ` (order ${i})${stop}`,
      ),
    );

  test("a large pile is told in tidy sentences, and says love once", async () => {
    const points = [
      "Love the alarm clock, the radio and the timers in the bedroom.",
      "Love the recipe videos and the photos on the kitchen screen.",
      "so handy for podcasts audiobooks playlists weather forecasts",
      "The thermostat, the doorbell and the bulbs were easy to pair.",
    ];
    const { text } = await summarize(
      pileOf(points).map((text) => text.replace(/ \(.*\)/, "")),
      { words: 45 },
    );
    expect([text.match(/Love/g), text.match(/podcasts/g), text.match(/doorbell/g)]).toEqual([
      ["Love"],
      null,
      ["doorbell"],
    ]);
  });

  test("a query's word of opinion names a side, and no subject", async () => {
    const points = [
      "No problems at all.",
      "Shipping problems held it up.",
      "The wifi is excellent.",
      "The wifi fails every evening.",
      "It has problems with our wifi router.",
    ];
    const { text } = await summarize(pileOf(points), { query: "wifi problems", words: 50 });
    expect(new Set(text.replace(/ \(.*\)/g, "").split("\n"))).toEqual(new Set(points.slice(3)));
  });

  test("both sides appear, in proportion", async () => {
    const aspects = [
      "sound",
      "bass",
      "design",
      "setup",
      "voice control",
      "price",
      "size",
      "finish",
    ];
    const praise = aspects.flatMap((aspect) =>
      ["great", "excellent"].map((word) => `The ${aspect} of this speaker is ${word}.`),
    );
    const complaints = [
      "Mine broke within days.",
      "Shipping was terrible.",
      "Customer service was rude.",
      "Firmware updates are annoying.",
      "Its cable is flimsy.",
      "Pairing fails constantly.",
      "Packaging arrived dirty.",
      "Instructions were confusing.",
    ];
    const { sentences } = await summarize([...praise, ...complaints], { sentences: 6 });
    expect(sentences.filter(({ text }) => complaints.includes(text)).length).toBeOneOf([2, 3]);
  });
});

test("a reason names the closest sentence, and how it differs", async () => {
  const pin = [
    "The storm closed the coast road in the province.",
    "The storm damaged 30 homes in the province.",
  ];
  const { explanation } = await summarize(
    [
      pin.join(" "),
      "The storm damaged 35 homes in the province.",
      "In the province, 30 houses were damaged by the storm.",
      "The storm did not close the coast road in the province.",
    ],
    { pin, sentences: 2, order: "source", explain: true },
  );
  expect(
    explanation.rejected.map(({ documentId, reason }) => [documentId, reason]).toSorted(),
  ).toEqual([
    ["1", "Gives another figure than sentence 2."],
    ["2", "Repeats sentence 2."],
    ["3", "Says the opposite of sentence 1."],
  ]);
});
