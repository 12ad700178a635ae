import fc from "fast-check";
import { expect, test } from "vitest";
import { blockOf, buildCorpus, headingOf, kindOf, questionOf, sentenceText } from "../src/index.ts";

/** Each sentence as "kind speaker: text". */
async function read(document) {
  const corpus = await buildCorpus([document]);
  return Array.from({ length: corpus.size }, (_, sentence) => {
    const speaker = blockOf(corpus, sentence)?.speaker;
    return `${kindOf(corpus, sentence)}${speaker ? ` ${speaker}` : ""}: ${sentenceText(corpus, sentence)}`;
  });
}

test.each([
  [
    "Markdown",
    "# Pumps ##\nThey move water.\n\nCare\n----\n\n```sh\n# oil it\n```\n![A pump](p.png)\n- Oil it. Daily.\n- 2 seals",
    [
      "heading: Pumps",
      "paragraph: They move water.",
      "heading: Care",
      "code: # oil it",
      "figure: ![A pump](p.png)",
      "item: Oil it.",
      "item: Daily.",
      "item: 2 seals",
    ],
  ],
  [
    "a table",
    "| Quay | Fee |\n|---|--:|\n| St. Ann. East | 120 |\n| Coal | 310 |",
    ["row: St. Ann. East | 120", "row: Coal | 310"],
  ],
  [
    "plain headings and a caption",
    "2 Design\nEach orchard keeps a ledger.\n\nFigure 1: The ledger. It is shared.\n\nIsland region\n\nSales fell.",
    [
      "heading: 2 Design",
      "paragraph: Each orchard keeps a ledger.",
      "caption: Figure 1: The ledger.",
      "caption: It is shared.",
      "heading: Island region",
      "paragraph: Sales fell.",
    ],
  ],
  [
    "a transcript",
    "[00:01] Ann Lee: We are late. Shall we start?\n[00:02] Bo: Sure.\n\nThe racks came.\n[00:09] Ann Lee: Good.",
    [
      "turn Ann Lee: We are late.",
      "turn Ann Lee: Shall we start?",
      "turn Bo: Sure.",
      "turn Bo: The racks came.",
      "turn Ann Lee: Good.",
    ],
  ],
  [
    "speakers on lines of their own",
    "Ann  0:03\nWe are late.\n\nBo  0:07\nI know.\n\nAnn  0:09\nGood.",
    ["turn Ann: We are late.", "turn Bo: I know.", "turn Ann: Good."],
  ],
  [
    "cues that name their speaker on a line of its own",
    "0:0:3.120 --> 0:0:6.400\nAnn Lee\nWe are late.\n0:0:7.0 --> 0:0:9.0\nBo Chan\nI know.",
    ["turn Ann Lee: We are late.", "turn Bo Chan: I know."],
  ],
  [
    "subtitles",
    "1\n00:00:01,000 --> 00:00:02,000\nAnn: We are late.\n\n2\n00:00:03,000 --> 00:00:04,000\nBo: I know.\n\n3\n00:00:05,000 --> 00:00:06,000\nAnn: Good.",
    ["turn Ann: We are late.", "turn Bo: I know.", "turn Ann: Good."],
  ],
  [
    "a log of IRC",
    "[12:30] <ann> the build is red\n[12:31] <@bo> on it",
    ["turn ann: the build is red", "turn bo: on it"],
  ],
  [
    "the headings of wikis and reStructuredText",
    "== North ==\nIt rained.\n\nSales\n~~~~~\n\nThey rose.\n\nStaff\n~~~~~\n\nTwo left.",
    [
      "heading: North",
      "paragraph: It rained.",
      "heading: Sales",
      "paragraph: They rose.",
      "heading: Staff",
      "paragraph: Two left.",
    ],
  ],
  [
    "keys and values",
    "Name: pump\nWeight: 3 kg\n\nName: valve\nWeight: 1 kg",
    ["field: Name: pump", "field: Weight: 3 kg", "field: Name: valve", "field: Weight: 1 kg"],
  ],
  [
    "an FAQ",
    "Do you ship to Canada?\nNo. We only deliver at home.\n\nDo you offer discounts? Only on contracts.",
    [
      "question: Do you ship to Canada?",
      "paragraph: No. We only deliver at home.",
      "question: Do you offer discounts?",
      "paragraph: Only on contracts.",
    ],
  ],
  [
    "labelled questions",
    "Q: Is it safe?\nA: Mostly, for adults.",
    ["question: Is it safe?", "paragraph: Mostly, for adults."],
  ],
  [
    "a reference list",
    "It works.\n\n## References\n\n1. Alder. Crates, 2011.\n\n## Appendix\n\nIt is small.",
    [
      "paragraph: It works.",
      "heading: References",
      "reference: 1. Alder.",
      "reference: Crates, 2011.",
      "heading: Appendix",
      "paragraph: It is small.",
    ],
  ],
  [
    "a section about references",
    "## References\n\nA reference names another object.",
    ["heading: References", "paragraph: A reference names another object."],
  ],
  [
    "a complaint",
    "Where is my card? I ordered it in May.",
    ["paragraph: Where is my card?", "paragraph: I ordered it in May."],
  ],
  [
    "labels that do not take turns",
    "Update: The road is open.\n\nWarning: It is icy.",
    ["paragraph: Update: The road is open.", "paragraph: Warning: It is icy."],
  ],
])("%s", async (_, text, expected) => {
  expect(await read(text)).toEqual(expected);
});

test("no sentence crosses a given block, and more are found between them", async () => {
  const text = "Ann says Prices rose\n\nIs it open?\nYes, daily.";
  const structure = [
    { kind: "label", offset: 0, length: 8 },
    { kind: "turn", offset: 9, length: 6, speaker: "Ann" },
  ];
  expect(await read({ text, structure })).toEqual([
    "turn Ann: Prices",
    "paragraph: rose",
    "question: Is it open?",
    "paragraph: Yes, daily.",
  ]);
});

test("a sentence knows its heading, its columns and its question", async () => {
  const corpus = await buildCorpus([
    "Owls hunt.",
    "# A\n## B\nx | y\n-|-\n1 | 2\n## Is it free?\nMostly it is free. Ask us.\n\nWe close at six.\n# D\nDone.",
  ]);
  const all = [...Array(corpus.size).keys()];
  expect(all.map((sentence) => headingOf(corpus, sentence))).toEqual([
    -1, -1, 1, 2, 1, 4, 4, 4, -1, 8,
  ]);
  expect(all.map((sentence) => questionOf(corpus, sentence))).toEqual([
    -1, -1, -1, -1, -1, 4, 4, -1, -1, -1,
  ]);
  expect(blockOf(corpus, 3).columns).toEqual(["x", "y"]);
});

test("blocks are in order, sentences lie inside them, and only labels are left out", async () => {
  const pieces =
    "# |## |- |1. |2. |Q: |A: |Ann: |Bo: |```|---|Is it so?|No.|It rained.|References|2011|Figure 1: A|word| | |\n|\n|\n\n|\r\n|\t".split(
      "|",
    );
  const texts = fc.array(fc.constantFrom(...pieces, "|"), { maxLength: 40, size: "max" });
  await fc.assert(
    fc.asyncProperty(texts, async (parts) => {
      const text = parts.join("");
      const corpus = await buildCorpus([text], { language: "en" });
      const uses = new Uint8Array(text.length);
      const use = (offset, length) => {
        for (let at = offset; at < offset + length; at++) uses[at]++;
      };
      let end = 0;
      for (const { kind, offset, length } of corpus.structures[0]) {
        expect(offset).toBeGreaterThanOrEqual(end);
        end = offset + length;
        if (kind === "label") use(offset, length);
      }
      for (let sentence = 0; sentence < corpus.size; sentence++) {
        const [offset, length] = [corpus.offsets[sentence], corpus.lengths[sentence]];
        use(offset, length);
        const overlapping = corpus.structures[0].filter(
          (block) => block.offset < offset + length && offset < block.offset + block.length,
        );
        expect(overlapping).toEqual([blockOf(corpus, sentence) ?? []].flat());
      }
      expect([...text].every((unit, at) => /\s/.test(unit) || uses[at] === 1)).toBe(true);
    }),
    { numRuns: 1000 },
  );
});
