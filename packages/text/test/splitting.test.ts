import fc from "fast-check";
import { expect, test } from "vitest";
import cases from "../../../test/text-cases.json";
import { buildCorpus, Form, MAX_SENTENCE_LENGTH, sentenceText } from "../src/index.ts";

async function split(documents) {
  const corpus = await buildCorpus(documents);
  return Array.from({ length: corpus.size }, (_, sentence) => sentenceText(corpus, sentence));
}

test.each(cases.filter((each) => each.split))("$name", async (each) => {
  expect(await split(each.documents)).toEqual(each.split);
});

// A bar marks each break.
test.each([
  "The firm is based in the U.S.| The owner lives abroad.",
  "Shares of Acme Inc. rose 3.5 percent.| Brill Corp. Chairman J. R. Dole sold his.",
  "See Fig. 2 and Eq. (4), e.g. for small inputs.| No. 5 is left.| I said no.| Nobody heard.",
  '"Why now?" she asked.| "Who knows?" Pell said.| They left.',
  "``We won,'' he said.| ``It was close.''| The count took a day.",
  "It was late... but they stayed.| Then . . . nothing happened.",
  "great food.| will come back!| the staff were kind",
  'He called it "futile. "| The firm met mr. Ban and james r. Clapper at Joe\'s.| Nobody came.',
  "Is it worth it?| yes, for the view!| We asked Yahoo! about it.",
  'The guide said "mind the step."| nobody did.| "Why not?" she asked.',
  "The rooms were clean .| the bed was soft .",
  "Call System.Console.Write(x) or visit example.com/a.Bc for more.| It works.",
  "The mill shut in 1998.[4]| It reopened later.",
  "LISBON, Portugal (AP) _| The ferry sank on Monday.",
  "PARIS —| The ferry sank on Monday.",
  "DELPHI, Ind. (WTHR) –| The ferry sank on Monday.",
  "Washington (CNN)| The ferry sank on Monday.",
  "NEW YORK, March 3 (Reuters) -| The ferry sank on Monday.",
  "FORT WORTH, Texas (AP) —| The ferry sank on Monday.",
  ...["UNCONFIRMED", "CORRECTION", "FALSE", "RETRACTED", "SATIRE", "Opinion", "Not True"].flatMap(
    (label) => [
      `${label} (AP) — The ferry sank.`,
      `${label} (CNN) The ferry sank.`,
      `${label} PARIS (AP) — The ferry sank.`,
      `${label} DELPHI, Ind. (AP) — The ferry sank.`,
      `${label}-PARIS, France (Reuters) - The ferry sank.`,
      `PARIS, ${label} (AP) — The ferry sank.`,
      `PARIS (${label}) — The ferry sank.`,
    ],
  ),
  "FALSE — The water is safe to drink.",
  "DO NOT -- Use the footbridge.",
  "MAX_RETRIES controls how often the client tries again.",
  "NOT RECOMMENDED (BETA) - Use the new client.",
  "Rejected (FDA) - The dye is safe.",
  "FALSE, Experts Say — The water is safe.",
  "LONDON — Sales fell by a tenth.|\n\nPARIS — Sales rose by a third.",
  "- 5 degrees was the low on Monday.",
  "- 5 degrees in Oslo|\n- 12 degrees in Kiruna",
  "+ Lasts two days|\n- Weighs a lot",
  "(c) Acme holds all rights.",
  "3. Juni ist der Tag, an dem die Arbeiten an der Mole beginnen.",
  "1. Platz für die Mannschaft aus Köln|\n2. Platz für die Gäste und ihren Trainer",
  "The mill shut.[note 1]| It reopened.[2][b]| Nobody knows why.[citation needed]| It burned.",
  "Das Land zahlt gem. Abs. 3 der Satzung die Hälfte inkl. Steuern.| Sie hatte ihren 500. Fahrgast.",
  "위원회는 지난 2020. 3. 11. 새로운 규정을 발표하였다.| 시행은 내년이다.",
  "Die Sitzung findet am 3.11. im Rathaus der Stadt statt.| Danach ist das Fest.",
  "Recovery took 33.7 s.| Throughput was high.",
  "(CNN) --| The ferry sank on Monday.",
  "Harbour works to begin in May|\nThe council approved the plan.",
  "The council met on Monday with Governor\nPell and the head of the port to agree a\nplan.| Work starts in May.",
  "battery lasts two days|\nscreen is too dim|\nwould buy again",
  "Battery lasts two days.|\nScreen is too dim outdoors|\nDelivery took three weeks",
  "Der Rat tagte am 3. Oktober in der Stadt, z.B. im Rathaus.| Danach gingen alle nach Hause.",
  "« La route est ouverte. »| Les conducteurs ont applaudi pendant une heure.",
  "नदी रात में बढ़ गई।| दो खेत डूब गए।",
  "彼は「もう帰る。」と言った。|雨が降った。",
  "価格は３．５ドルです．|明日は晴れです．",
  "It opens at 9 a.m.| Customers queue at 8 a.m. Monday, or at 7 a.m. New York time.",
  "They take the 7 p.m. Boston train at 7 p.m. Sundays.",
  "They sell pens, ink, etc.| Prices fell in Feb.| Analysts blame Acme Inc.| Profits doubled.",
  "We chose plan B.| Workers told John F. Kennedy.| So did I.| Nobody else came.",
  '"Stop!" Maria shouted at the driver.| He stopped.',
  "Sales rose in May.| eBay gained most.",
  "The river rose.¹| **Farms flooded.**| Crews came.",
  "הנהר עלה בלילה.\u200f| שתי חוות הוצפו.",
  "Il dott. Rossi è arrivato ieri sera.| La riunione è finita tardi.",
  "La Dra. López llegó a EE. UU. ayer.| Habló con los médicos del hospital.",
  "डॉ. शर्मा ने कहा कि नदी बढ़ी।| दो खेत डूब गए।",
  "The number of the dead rose to\n12.| Rescue work went on.",
  "Battery is great!|\nScreen is too dim outdoors|\nDelivery took three weeks|\nWould buy it again.",
])("%s", async (marked) => {
  const expected = marked.split("|").map((sentence) => sentence.trim());
  expect(await split([marked.replaceAll("|", "")])).toEqual(expected);
});

test("a wrapped list item is one sentence, without its number", async () => {
  expect(await split(["1. the pump needs\n   a new seal\n2) Oil the gate"])).toEqual([
    "the pump needs\n   a new seal",
    "Oil the gate",
  ]);
});

test.each([
  "•Open the valve\n•Oil the gate",
  "(i) Open the valve\n(ii) Oil the gate",
  "7. Open the valve\n8. Oil the gate",
])("the list %j loses its markers", async (list) => {
  expect(await split([list])).toEqual(["Open the valve", "Oil the gate"]);
});

test("a run without punctuation is cut into pieces that a summary can hold", async () => {
  const corpus = await buildCorpus(["river flood ".repeat(MAX_SENTENCE_LENGTH)]);
  expect(Math.max(...corpus.words)).toBeLessThan(30);
  expect(corpus.totalWords).toBe(2 * MAX_SENTENCE_LENGTH);
  expect(corpus.forms.every((form) => form & Form.RunOn)).toBe(true);
});

test("sentences are trimmed, in order, and leave out only spaces and list markers", async () => {
  const pieces =
    'Mr|U.S|the|The|river|河水|3|🙂|.|.|!|…|。|,|"|”|(|)| | | |\n|\n\n|\r\n|\u00a0'.split("|");
  const text = fc.oneof(
    fc
      .array(fc.constantFrom(...pieces), { maxLength: 60, size: "max" })
      .map((parts) => parts.join("")),
    fc.string({ unit: "binary" }),
  );
  await fc.assert(
    fc.asyncProperty(text, async (document) => {
      const corpus = await buildCorpus([document], { language: "en" });
      let end = 0;
      for (let sentence = 0; sentence < corpus.size; sentence++) {
        expect(corpus.offsets[sentence]).toBeGreaterThanOrEqual(end);
        const gap = document.slice(end, corpus.offsets[sentence]);
        expect(gap).toMatch(corpus.blocks[sentence] > 0 ? /^\s*(\S{1,4}\s+)?$/ : /^\s*$/);
        expect(sentenceText(corpus, sentence)).toMatch(/^\S(.*\S)?$/s);
        end = corpus.offsets[sentence] + corpus.lengths[sentence];
      }
      expect(document.slice(end).trim()).toBe("");
    }),
    { numRuns: 1000 },
  );
});
