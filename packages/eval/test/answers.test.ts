import { expect, test } from "vitest";
import { evaluateAnswers, holdsAnswer } from "../src/index.ts";

const clusters = [
  {
    documents: [
      { title: "Ferry", text: "It leaves at noon. Tickets cost 4 euros." },
      { title: "Bus", text: "It leaves at nine. Dogs ride for nothing." },
    ],
    questions: [
      { query: "When does the bus leave?", answers: ["nine"] },
      { query: "What do tickets cost?", answers: ["four euros", "4 euros"] },
      { query: "Who composed the Goldberg Variations?", answers: [] },
    ],
  },
];

test.each([
  ["It cost 4 Euros.", "4 euros", true],
  ["It cost 14 euros.", "4 euros", false],
  ["他在北京工作。", "北京", true],
  ["Anything.", "?", false],
])("%j holds %j: %s", (text, answer, holds) => expect(holdsAnswer(text, [answer])).toBe(holds));

test("questions are scored beside BM25, which also searches titles", async () => {
  const { questions, rows } = await evaluateAnswers(clusters, { options: { sentences: 1 } });
  expect(questions).toEqual({ answerable: 2, unanswerable: 1 });
  expect(rows).toMatchObject([
    { name: "coverage", kept: { mean: 1 }, refused: { answerable: 0, unanswerable: 1 } },
    { name: "bm25", kept: { mean: 1 }, words: 4, refused: { unanswerable: 0 } },
  ]);
});

test("a caller's own system is compared question by question", async () => {
  const last = { name: "last", read: (documents) => () => documents.at(-1).text };
  const { rows } = await evaluateAnswers(clusters, { systems: [last, "bm25"] });
  expect(rows[0]).toMatchObject({ against: "bm25", difference: { mean: -0.5 } });
});

test.each([
  [clusters, { systems: ["oracle"] }, "invalid-option"],
  [clusters, { exactTokens: 100 }, "invalid-option"],
  [[{ documents: ["It rained."], references: ["Rain."] }], {}, "invalid-data"],
])("what does not fit questions is refused", (data, options, code) =>
  expect(evaluateAnswers(data, options)).rejects.toMatchObject({ code }),
);
