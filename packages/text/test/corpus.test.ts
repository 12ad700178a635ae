import { deepStrictEqual } from "node:assert";
import { inspect } from "node:util";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  Analyzer,
  buildCorpus,
  countWords,
  Form,
  languageCode,
  rowOf,
  selectDocuments,
  tokenBounds,
} from "../src/index.ts";

const stemsOf = (corpus, rows, sentence) =>
  [...rowOf(rows, sentence)].map((term) => corpus.stems[term]);

test("tokens keep stop words and order; sets hold each stem once", async () => {
  const corpus = await buildCorpus(["The rivers quickly flooded 300 farms, and the RIVER rose."]);
  expect(stemsOf(corpus, corpus.tokens, 0).join(" ")).toBe(
    "the river quickli flood 300 farm and the river rose",
  );
  expect(stemsOf(corpus, corpus.sets, 0).join(" ")).toBe("river quickli flood 300 farm rose");
  expect([corpus.words[0], corpus.contentWords[0]]).toEqual([10, 5]);
});

test("composed and decomposed accents, ligatures and soft hyphens give one term", async () => {
  const corpus = await buildCorpus(["café cafe\u0301 CAFÉ ﬁord fi\u00adord"], { language: "en" });
  expect(stemsOf(corpus, corpus.sets, 0)).toEqual(["café", "fiord"]);
});

test("quotations are followed across sentences", async () => {
  const corpus = await buildCorpus([
    '"We left. It rained. We ran," he said. She saw "a big wave" and a 5" nail.',
  ]);
  const { StartsInQuote, EndsInQuote } = Form;
  expect([...corpus.forms].map((form) => form & (StartsInQuote | EndsInQuote))).toEqual([
    EndsInQuote,
    StartsInQuote | EndsInQuote,
    StartsInQuote,
    0,
  ]);
  expect([...corpus.quotedTokens]).toEqual([2, 2, 2, 3]);
});

test.each(["''", "‘’"])(
  "speech between %s is followed, and apostrophes are not",
  async ([open, close]) => {
    const corpus = await buildCorpus([
      `${open}We didn${close}t stay. It rained,${close} Pell said. The workers${close} hall shut.`,
    ]);
    const { StartsInQuote, EndsInQuote } = Form;
    expect([...corpus.forms].map((form) => form & (StartsInQuote | EndsInQuote))).toEqual([
      EndsInQuote,
      StartsInQuote,
      0,
    ]);
  },
);

test("an apostrophe that nothing closes opens no quotation", async () => {
  const corpus = await buildCorpus(["'Kay. We won't move it. 'Cause it's late. The hall is shut."]);
  expect([...corpus.quotedTokens]).toEqual([0, 0, 0, 0]);
  expect(corpus.forms.some((form) => form & Form.StartsInQuote)).toBe(false);
});

test("nothing that an analyzer holds shows another caller's words", async () => {
  const analyzer = new Analyzer();
  await analyzer.add(["Owls hunt."]);
  await buildCorpus(["The password is zanzibar."]);
  const all = { depth: null, showHidden: true, maxArrayLength: null, maxStringLength: null };
  const shown = JSON.stringify(analyzer) + inspect(analyzer, all);
  expect(shown).toContain("owl");
  expect(shown).not.toContain("zanzibar");
  const units = [..."zanzibar"].map((letter) => letter.charCodeAt(0));
  expect(shown).not.toMatch(new RegExp(units.join('\\D+(?:\\d+":)?')));
});

test("each document gets its own language's stemmer, stop words and segmentation", async () => {
  const corpus = await buildCorpus([
    "The rivers rose during the night and flooded two of the farms in the valley.",
    "Les rivières ont monté pendant la nuit et ont inondé deux fermes de la vallée.",
    "河水昨夜上涨，淹没了两个农场。",
    "แม่น้ำเอ่อล้นเมื่อคืนนี้และท่วมฟาร์มสองแห่งในหุบเขา",
    { text: "Die Flüsse", language: "German" },
  ]);
  expect(corpus.languages).toEqual(["en", "fr", "zh", "th", "de"]);
  expect(stemsOf(corpus, corpus.sets, 1)).toEqual([
    "rivi",
    "mont",
    "nuit",
    "inond",
    "ferm",
    "vall",
  ]);
  expect(stemsOf(corpus, corpus.sets, 2)).toContain("河水");
  expect(corpus.words[2]).toBe(rowOf(corpus.tokens, 2).length);
  expect(corpus.words[3]).toBeGreaterThan(8);
  expect(stemsOf(corpus, corpus.sets, 4)).toEqual(["fluss"]);
});

test("languages are named by code, tag or English name", () => {
  expect(["FR", "pt-BR", "hebrew", "nb", "klingon"].map(languageCode)).toEqual([
    "fr",
    "pt",
    "he",
    "no",
    undefined,
  ]);
});

const word = fc.constantFrom(
  "the",
  "River",
  "rivers",
  "rose.",
  "Farm,",
  '"it',
  'is"',
  "42",
  "—",
  "\n\n",
);
const documents = fc.array(
  fc.array(word, { maxLength: 30 }).map((words) => words.join(" ")),
  { maxLength: 6 },
);

test("words are counted as whitespace separates them", async () => {
  await fc.assert(
    fc.asyncProperty(documents, async (texts) => {
      const corpus = await buildCorpus(texts, { language: "en" });
      expect(corpus.totalWords).toBe(texts.join(" ").match(/\S+/g)?.length ?? 0);
    }),
  );
});

test("adding and selecting documents give the corpus that analysing them afresh would", async () => {
  await fc.assert(
    fc.asyncProperty(documents, documents, async (first, second) => {
      const analyzer = new Analyzer();
      const before = await analyzer.add(first);
      const whole = await analyzer.add(second);
      expect(whole).toEqual(await buildCorpus([...first, ...second]));
      expect(before).toEqual(await buildCorpus(first));
      const reversed = [...whole.documents.keys()].reverse();
      const afresh = reversed.map((index) => ({
        ...whole.documents[index],
        language: whole.languages[index],
      }));
      const { documents: _, ...tables } = await buildCorpus(afresh);
      expect(await selectDocuments(whole, reversed)).toMatchObject(tables);
    }),
  );
});

test("a failed addition leaves the corpus as it was", async () => {
  const analyzer = new Analyzer();
  await analyzer.add(["Owls hunt."]);
  await expect(analyzer.add(["Copper conducts.", { text: 7 }])).rejects.toMatchObject({
    code: "invalid-document",
  });
  expect(await analyzer.add(["Bread rises."])).toEqual(
    await buildCorpus(["Owls hunt.", "Bread rises."]),
  );
});

test("worker threads give the same corpus as one thread", async () => {
  const texts = Array.from({ length: 1800 }, (_, i) =>
    `The gauge ${i} of the dam read ${i % 97} feet. `.repeat(300),
  );
  const alone = await buildCorpus(texts, { threads: 1 });
  const shared = await buildCorpus(texts, { threads: 3 });
  expect(shared.stems).toEqual(alone.stems);
  const bytes = ({ tokens, sets, fingerprints, documentStarts }) =>
    Buffer.concat(
      [tokens.terms, tokens.offsets, sets.terms, sets.offsets, fingerprints, documentStarts].map(
        (column) => Buffer.from(column.buffer, 0, column.byteLength),
      ),
    );
  expect(bytes(shared).equals(bytes(alone))).toBe(true);
});

test.each([
  ["It was 5 degrees.", "it was 5 degrees!", true],
  ["Well, it (the dam) held.", "Well it - the dam - held", true],
  ["It was 5 degrees.", "It was -5 degrees.", false],
  ["Take 1.5 tablets.", "Take 1-5 tablets.", false],
  ["Take 1.5 tablets.", "Take 15 tablets.", false],
  ["It costs $5.", "It costs €5.", false],
  ["The balance is $5.", "The balance is -$5.", false],
  ["Prices rose by 5.", "Prices rose by 5%.", false],
  ["Stop when x < y.", "Stop when x > y.", false],
  ["It is written in C++.", "It is written in C#.", false],
  ["The food was 👍", "The food was 👎", false],
])("%j and %j have one fingerprint: %s", async (a, b, isSame) => {
  const { fingerprints } = await buildCorpus([a, b]);
  expect(fingerprints[0] === fingerprints[1]).toBe(isSame);
});

const piece = fc.constantFrom(..."river|Été|42|河水上涨|แม่น้ำ|-|'|“|$|🙂|,| | |\u00a0".split("|"));

test("both back ends give the same corpus", async () => {
  const fragment = fc.oneof(
    piece,
    word,
    fc.constant(" "),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const text = fc.array(fragment, { maxLength: 60 }).map((pieces) => pieces.join(""));
  // Repeats fill the window, and the room for its sentences.
  const long = fc
    .tuple(text, fc.constantFrom(1, 1, 1, 400))
    .map(([own, times]) => own.repeat(times));
  const document = fc.oneof(long, fc.record({ sentences: fc.array(long, { maxLength: 3 }) }));
  await fc.assert(
    fc.asyncProperty(fc.array(document, { maxLength: 3 }), fc.boolean(), async (texts, jsFirst) => {
      // The first to meet a word teaches it to the other.
      const corpora = [];
      for (const backend of jsFirst ? ["js", "native"] : ["native", "js"])
        corpora.push(await buildCorpus(texts, { language: "en", backend }));
      deepStrictEqual(corpora[0], corpora[1]);
    }),
  );
});

test("the tokenizer finds the tokens and words that the plain functions find", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 30 }), async (pieces) => {
      const text = pieces.join("");
      const corpus = await buildCorpus([{ sentences: [text] }], { language: "en" });
      expect(corpus.tokens.terms.length).toBe(tokenBounds(text).length / 2);
      expect(corpus.totalWords).toBe(countWords(text));
    }),
  );
});

test("long texts and units read the same while other calls run between their steps", async () => {
  const sentences = Array.from({ length: 6000 }, (_, i) => `The gauge read ${i} feet today.`);
  const long = sentences.join(" ");
  const [split, whole] = await Promise.all([
    buildCorpus([long]),
    buildCorpus([{ sentences: [long] }]),
    buildCorpus(["Owls hunt mice! ".repeat(20_000)]),
  ]);
  expect([split.size, split.totalWords, whole.totalWords]).toEqual([6000, 36_000, 36_000]);
  expect(split.stems).toHaveLength(6005);
  expect(whole.stems).toEqual(split.stems);
  expect(whole.tokens.terms.join()).toBe(split.tokens.terms.join());
});
