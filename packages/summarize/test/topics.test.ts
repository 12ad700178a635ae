import { seededRandom } from "@crestline/foundation";
import { buildCorpus, rowSize, sentenceText, tokenBounds } from "@crestline/text";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import cases from "../../../test/text-cases.json";
import { summarize, topics } from "../src/index.ts";
import { planTopics, traceTopic } from "../src/operations/topics.ts";
import { flood } from "./flood.ts";
import { idsOf, pile, storyOf } from "./pile.ts";

const STORIES = ["ferry", "strike", "comet"];
const ANSWERS = ["Too expensive", "Rude driver", "Cold soup", "Noisy room", "Forgot password"];
const idsIn = (found) => found.map(({ documentIds }) => documentIds);
const isMixed = ({ warnings }) => warnings.some(({ code }) => code === "mixed-topics");

/** `count` documents, each with words of one of `subjects` vocabularies and of a shared one. */
function generated(count, subjects, length = 16) {
  const random = seededRandom(1);
  const word = (prefix, choices) =>
    `${prefix}x${Math.floor(random() ** 2 * choices)}k`.replace(
      /\d/g,
      (digit) => "bcdfghjmnp"[digit],
    );
  return Array.from({ length: count }, (_, index) => {
    const words = Array.from({ length }, (_, place) =>
      place % 2 ? word(`s${index % subjects}`, 40) : word("any", 3000),
    );
    return { id: `${index % subjects}/${index}`, text: `The ${words.join(" ")}.` };
  });
}

/** The subject that most of these generated documents have, if most have one. */
const subjectOf = (documents, subjects) =>
  documents.map((i) => i % subjects).sort()[documents.length >> 1];

describe("topics", () => {
  test("finds each story, the largest first, and leaves strays out", async () => {
    expect(idsIn(await topics(pile))).toEqual(STORIES.map(idsOf));
  });

  test("keeps one story whole", async () => {
    expect(idsIn(await topics(flood))).toEqual([flood.map(({ id }) => id)]);
  });

  test.each([[[]], [[""]], [["Owls hunt at dusk."]], [["the", "of the", "?"]], [pile.slice(0, 4)]])(
    "finds none in %j",
    async (documents) => expect(await topics(documents)).toEqual([]),
  );

  test("writes keywords as the documents do", async () => {
    const [ferry, strike, comet] = (await topics(pile)).map(({ keywords }) => keywords);
    expect(ferry).toEqual(expect.arrayContaining(["ferry", "Port Ellen", "passengers"]));
    expect(strike).toEqual(expect.arrayContaining(["hospitals", "wages"]));
    expect(comet).toEqual(expect.arrayContaining(["comet", "telescope"]));
  });

  test("a shared footer makes no topic and no keyword, and neither do copies", async () => {
    const footer =
      "Sign up for our newsletter to get Gazette bulletins. Gazette Media Limited holds the copyright in Gazette articles.";
    const documents = pile.map(({ id, text }) => ({ id, text: `${text}\n\n${footer}` }));
    const copies = documents
      .filter(({ id }) => id === "stray0" || id === "comet0")
      .map(({ id, text }) => ({ id: `copy of ${id}`, text }));
    const found = await topics([...documents, ...copies]);
    expect(idsIn(found)).toEqual(
      [idsOf("ferry"), [...idsOf("comet"), "copy of comet0"], idsOf("strike")].sort(
        (a, b) => b.length - a.length || b[0].localeCompare(a[0]),
      ),
    );
    expect(found.flatMap(({ keywords }) => keywords).join()).not.toMatch(/Gazette|newsletter/);
  });

  test("a topic's summary needs only its documents and hints, wherever they are analysed", async () => {
    const { corpus, settings, topics: planned } = await planTopics(pile, { words: 30 });
    for (const [place, { summary }] of (await topics(pile, { words: 30 })).entries()) {
      const own = await buildCorpus(planned[place].documents.map((i) => corpus.documents[i]));
      expect((await traceTopic(own, settings, planned[place])).summary).toEqual(summary);
    }
  });

  test("a story of articles is summarized as its documents are alone, under its headline", async () => {
    const titles = ["Weekly digest", undefined, undefined, "Levee breaks in Millbrook"];
    const articles = flood.map((document, i) => ({ ...document, title: titles[i] }));
    const [{ title, summary }] = await topics(articles);
    expect(summary).toEqual(await summarize(articles));
    expect(title).toBe("Levee breaks in Millbrook");
  });

  test("no keyword is part of a link, a handle or a number", async () => {
    const linked = pile.map(({ id, text }, i) => ({
      id,
      text: `@newsdesk ${text.replace(".", ` at ${i},7 percent http://www.gazette.com/story${i}.`)}`,
    }));
    const found = await topics(linked);
    expect(idsIn(found)).toEqual(STORIES.map(idsOf));
    expect(found.flatMap(({ keywords }) => keywords).join("\n")).not.toMatch(
      /http|www|\bcom\b|gazette|newsdesk|^7/m,
    );
  });

  test("a pin goes to its own topic, and one in a stray is refused", async () => {
    const found = await topics(pile, { sentences: 1, pin: ["called the deal fair"] });
    expect(found[1].summary.text).toBe("The union called the deal fair.");
    await expect(topics(pile, { pin: ["Her encore"] })).rejects.toMatchObject({
      code: "invalid-option",
    });
  });

  test("every topic reads `known`, even from a generator", async () => {
    const known = (await topics(pile, { sentences: 1 })).map(({ summary }) => summary.text);
    const fresh = await topics(pile, { sentences: 1, known: known.values() });
    expect(fresh.filter(({ summary }) => known.includes(summary.text))).toEqual([]);
  });

  test("recovers the subjects of thousands of short documents", async () => {
    const found = await topics(generated(3000, 12), { sentences: 1 });
    const large = idsIn(found).filter((ids) => ids.length > 240);
    expect(large.map((ids) => new Set(ids.map((id) => id.split("/")[0])).size)).toEqual(
      Array(12).fill(1),
    );
  });

  test("places the documents beyond its sample", { timeout: 60_000 }, async () => {
    const { outlines, unassigned } = await planTopics([
      ...generated(14_000, 5),
      ...ANSWERS.flatMap((answer) => Array(40).fill(answer)),
    ]);
    const answers = outlines.splice(5);
    expect(answers.length).toBeGreaterThan(2);
    for (const { title } of answers) expect(ANSWERS).toContain(title);
    const misplaced = outlines.flatMap(({ documents }) => {
      const subject = subjectOf(documents, 5);
      return documents.filter((i) => i % 5 !== subject);
    });
    expect(misplaced.length + unassigned.length).toBeLessThan(140);
  });

  test("groups many topics under broader ones", async () => {
    const broad = generated(1500, 3, 10);
    const documents = generated(1500, 30, 16).map(({ id, text }, i) => ({
      id,
      text: text.replace(".", broad[i].text.slice(3).replaceAll(" s", " t")),
    }));
    const { outlines } = await planTopics(documents, { count: 30 });
    const broadOf = new Map();
    for (const { group, documents: own } of outlines) {
      expect(broadOf.get(group.index) ?? subjectOf(own, 3)).toBe(subjectOf(own, 3));
      broadOf.set(group.index, subjectOf(own, 3));
    }
    expect(broadOf.size).toBeLessThanOrEqual(12);
  });

  test("a large topic is told from its central documents, and counted whole", async () => {
    const documents = generated(500, 2, 160).map(({ id, text }) => ({
      id,
      text: text.replace(/((?:\S+ ){16}\S+) /g, "$1. The "),
    }));
    const [{ documentIds, summary }] = await topics(documents, { sentences: 3, explain: true });
    expect(summary.stats.documents).toBe(documentIds.length);
    expect(summary.sentences).toHaveLength(3);
    for (const { documentId, text, score, factors } of summary.sentences) {
      expect(documents.find(({ id }) => id === documentId).text).toContain(text);
      expect(factors.coverage).toBeCloseTo(text.split(" ").length * score);
    }
  });

  test("reports progress, and stops when told", async () => {
    const controller = new AbortController();
    const onProgress = ({ stage }) => stage === "neighbours" && controller.abort();
    const running = topics(generated(5000, 12), { signal: controller.signal, onProgress });
    await expect(running).rejects.toMatchObject({ code: "aborted" });
  });

  test("topics never overlap, and keywords are the documents' own", async () => {
    const words = fc.constantFrom(
      ..."owl Owls barn-owl the of U.S. 12 東京 大学 café , . \n naïve — 🦉".split(" "),
    );
    const text = fc.array(words, { maxLength: 30, size: "max" }).map((parts) => parts.join(" "));
    await fc.assert(
      fc.asyncProperty(fc.array(text, { maxLength: 12 }), async (texts) => {
        const found = await topics(texts, { language: "en" });
        expect(new Set(idsIn(found).flat()).size).toBe(idsIn(found).flat().length);
        for (const { documentIds, keywords } of found) {
          const all = documentIds.map((id) => texts[id].replace(/\s+/g, " ")).join("\n");
          for (const keyword of keywords) expect(all).toContain(keyword);
        }
      }),
    );
  });

  test("token spans agree with the tokenizer", async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(
          fc.string({ unit: "binary" }),
          fc.string({ unit: fc.constantFrom(..."a'`\"“” .東京ก\u00ad") }),
        ),
        async (text) => {
          const corpus = await buildCorpus([text], { language: "en" });
          for (let i = 0; i < corpus.size; i++)
            expect(tokenBounds(sentenceText(corpus, i))).toHaveLength(
              2 * rowSize(corpus.tokens, i),
            );
        },
      ),
    );
  });
});

describe("the main job on a mixed pile", () => {
  const storiesIn = ({ sentences }) => sentences.map(({ documentId }) => storyOf(documentId));

  test.each([{ sentences: 3 }, { words: 70 }, { characters: 450 }, { tokens: 90 }])(
    "tells the largest topics in turn, and warns, within %j",
    async (budget) => {
      const summary = await summarize(pile, { ...budget, explain: true });
      expect(storiesIn(summary).filter((story, place, all) => story !== all[place - 1])).toEqual(
        STORIES,
      );
      expect(summary.warnings).toEqual([
        { code: "mixed-topics", message: expect.stringContaining('"ferry"') },
      ]);
      expect(summary.text.split(/\s+/).length).toBeLessThanOrEqual(budget.words ?? Infinity);
      expect(summary.text.length).toBeLessThanOrEqual(budget.characters ?? Infinity);
    },
  );

  test("keeps pins, and makes up a count", async () => {
    const summary = await summarize(pile, { sentences: 6, pin: ["Her encore", "blamed fog"] });
    expect(summary.sentences).toHaveLength(6);
    expect(new Set(storiesIn(summary))).toEqual(new Set([...STORIES, "stray"]));
  });

  test("fills a long summary from the whole pile, once its topics are told", async () => {
    const summary = await summarize(generated(1500, 5), { ratio: 0.3, explain: true });
    expect(isMixed(summary)).toBe(true);
    expect(summary.text.split(/\s+/).length).toBeGreaterThan(0.27 * summary.stats.words);
    expect(new Set(summary.text.split("\n")).size).toBe(summary.sentences.length);
  });

  test("judges a large pile by a sample", async () => {
    const summary = await summarize(generated(4000, 5), { sentences: 5 });
    expect(isMixed(summary)).toBe(true);
    expect(new Set(summary.sentences.map(({ documentId }) => documentId[0])).size).toBe(5);
  });

  test("takes the themes of one product's reviews for no unrelated topics", async () => {
    const reviews = ["love it", "easy setup", "music playlist", "alarm clock"].flatMap((theme, k) =>
      Array.from({ length: 20 }, (_, i) => `I say ${theme}, ${k}x${i}.`),
    );
    expect(isMixed(await summarize(reviews))).toBe(false);
  });

  test("leaves alone one story, a query and the other methods", async () => {
    const summaries = await Promise.all([
      summarize(flood),
      summarize(pile, { query: "comet" }),
      summarize(pile, { method: "peaks" }),
      ...cases.map(({ documents }) => summarize(documents)),
    ]);
    expect(summaries.filter(isMixed)).toEqual([]);
  });
});
