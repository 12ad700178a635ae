import { seededRandom } from "@crestline/foundation";
import { summarize } from "@crestline/summarize";
import { expect, test } from "vitest";
import { folderWith } from "../../cli/test/crestline.ts";
import { train } from "../src/train.ts";

const random = seededRandom(1);
const word = () => Array.from({ length: 6 }, () => "bdgkpt"[Math.floor(6 * random())]).join("o");

/** Its answers follow the sentence that has the question's words, as no shipped model would guess. */
function cluster(id) {
  const facts = Array.from({ length: 4 }, () => [`${word()} ${word()}`, word()]);
  const text = facts.map(([asked, answer]) => `We saw the ${asked}. Rain hit ${answer}.`).join(" ");
  return {
    id,
    documents: [{ id: "0", text }],
    references: [],
    questions: facts.map(([asked, answer]) => ({ query: `Which ${asked}?`, answers: [answer] })),
  };
}

test("a question model learns where its answers stand", { timeout: 600_000 }, async () => {
  const output = folderWith();
  const clusters = Array.from({ length: 30 }, (_, id) => cluster(String(id)));
  const card = await train("questions", clusters, {
    output,
    source: "made up",
    settings: { steps: 300, units: 4 },
  });
  expect(card).toMatchObject({ format: 1, kind: "questions" });

  const { documents, questions } = cluster("new");
  const { query, answers } = questions[2];
  const ask = (options) => summarize(documents, { query, sentences: 1, ...options });
  expect((await ask({ questionModel: output })).text).toContain(answers[0]);
  expect((await ask()).text).not.toContain(answers[0]);
});
