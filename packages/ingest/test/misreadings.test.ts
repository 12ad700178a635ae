// Each sample is a kind of file that readers commonly get wrong.
import { expect, test } from "vitest";
import { readAll, sample } from "./scratch.ts";

const AGREED =
  "The harbour board agreed on Tuesday to rebuild the northern pier before the winter storms arrive.";
const FOUND =
  "Engineers found that salt water had weakened more than half of the timber piles under the deck.";
const FERRIES =
  "Ferries will use the fish quay while the work goes on, and the timetable will stay the same.";
const COST =
  "The board expects the repair to cost about four million pounds, most of it from a regional grant.";
const SHOPS =
  "Shop owners on the waterfront asked for the noisy work to stop during the summer regatta.";
const DECISION =
  "A final decision on the lighting and the railings will be taken at the meeting in March.";
const STORY = [AGREED, FOUND, FERRIES, COST, SHOPS, DECISION].join(" ");

async function textOf(name) {
  const { texts, problems } = await readAll(sample(`misread/${name}`));
  expect(problems).toEqual([]);
  return texts.join(" ").replace(/\s+/g, " ");
}

test.each([
  ["altchunk.docx", STORY],
  [
    "equation.docx",
    `${AGREED} ${FOUND} The piles are safe while the load stays below 45 tonnes for each span.`,
  ],
  ["exponent.docx", `${STORY} The samples held 10⁶ cells per litre.`],
  ["hidden-text.docx", `${AGREED} ${FOUND}`],
  ["exponent.html", `${STORY} The samples held 10⁶ cells per litre of harbour water.`],
  ["ruby.html", Array(6).fill("港の委員会は桟橋を直すことを決めました。").join(" ")],
  [
    "cjk-unembedded-font.pdf",
    "港口委员会周二决定在冬季之前重建北码头。工程师发现一半以上的木桩已经被海水腐蚀。",
  ],
  ["columns-drawn-by-row.pdf", STORY],
  ["fake-bold.pdf", STORY],
  ["line-numbers.pdf", STORY],
  [
    "form-answers.pdf",
    `Describe the work that is planned. ${AGREED} What did the inspection find? ${FOUND}`,
  ],
  [
    "right-to-left.pdf",
    "قررت لجنة الميناء إصلاح الرصيف الشمالي خلال الأشهر القادمة. وجد المهندسون أن الأعمدة الخشبية ضعيفة ولا تتحمل السفن.",
  ],
  [
    "tex-accents.pdf",
    "Le comité a décidé de réparer la jetée avant la fin de l'été. Les ingénieurs ont vérifié chaque pilier près du marché.",
  ],
])("%s reads as it looks", async (name, text) => {
  expect(await textOf(name)).toBe(text);
});

test.each([
  ["article-in-chunks.html", `for the file. ${COST} ${SHOPS} ${DECISION}`],
  ["lead-in-own-block.html", `${AGREED} ${FOUND}`],
  ["exponent.pdf", "held 10⁶ cells per litre, and the basin covers 40 km² in all."],
])("%s keeps all of its sentences", async (name, text) => {
  expect(await textOf(name)).toContain(text);
});

test("a hidden sheet is left out, with a word of it", async () => {
  const { texts, warnings } = await readAll(sample("misread/hidden-sheet.xlsx"));
  expect(texts).toContain(AGREED);
  expect(texts.join()).not.toContain("secretly");
  expect(warnings).toMatchObject([{ code: "hidden-not-read" }]);
});
