import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

export const SOURCE = [
  "MultiLing 2011 (Giannakopoulos et al. 2011; Wikinews; CC BY 3.0)",
  "ScisummNet (Yasunaga et al. 2019; CC BY 4.0)",
  "FewSum (Bražinskas, Lapata and Titov 2020; MIT)",
  "SQuAD (Rajpurkar et al. 2016; CC BY-SA 4.0)",
  "HotpotQA (Yang et al. 2018; CC BY-SA 4.0)",
  "Banking77 (Casanueva et al. 2020; CC BY 4.0)",
  "examples written by a language model",
].join("; ");

/**
 * For each set: how many of its lines are read, and what place tells for free. The first sentence of
 * a document stands alone, and in `prose` every sentence is a statement.
 */
const SETS = {
  "multiling2011/en": { lines: 10 },
  "scisummnet-sections/train": { lines: 60 },
  "fewsum-amazon/train": { lines: 99, isPersonal: true },
  "fewsum-yelp/train": { lines: 99, isPersonal: true },
  "questions/squad-train": { lines: 99, prose: true },
  "questions/hotpot-train": { lines: 200, prose: true },
  "themes/banking-train": { lines: 10_000, step: 12, prose: true, isPersonal: true },
};
/** A label that comes from place counts this much beside one that was given. */
const WEIGHT_OF_PLACE = 0.15;
const WEIGHT_OF_WRITTEN = 2;
const WEIGHT_OF_FILLED = 0.5;
const FILLS = 120;

/** The lines of a file of ours, each with the label of the heading above it. */
function* labelledLines(name) {
  let label;
  for (const text of readFileSync(new URL(name, import.meta.url), "utf8").split("\n")) {
    const [role, ...flags] = /^\[([a-z ]+)\]$/.exec(text)?.[1].split(" ") ?? [];
    if (role) {
      const leans =
        role === "statement" || flags.includes("leans") ? flags.includes("leans") : undefined;
      label = {
        role,
        leans,
        isTurn: flags.includes("turn"),
        isPersonal: flags.includes("personal"),
      };
    } else if (label && text !== "") yield { ...label, text, isLabelled: true };
  }
}

/** Fills in each pattern of templates.txt. */
function expandTemplates(statements, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const definitions = readFileSync(new URL("templates.txt", import.meta.url), "utf8").matchAll(
    /^\$(\w+) = (.*)$/gm,
  );
  const lists = Object.fromEntries(
    Array.from(definitions, ([, name, list]) => [name, `{${list}}`]),
  );
  const slot = new RegExp(`\\$(${Object.keys(lists).join("|")})`, "g");
  const clause = () =>
    pick(statements)
      .replace(/\.$/, "")
      .replace(/^(?:The|An?|In|On|There)\b/, (word) => word.toLowerCase());

  function fill(pattern) {
    const next = pattern
      .replace(slot, (_, name) => lists[name])
      .replace(/\{([^{}]*)\}/g, (_, list) => pick(list.split("|")));
    if (next !== pattern) return fill(next);
    return next
      .replace("$clause", clause)
      .replace(/ ([,.])/g, "$1")
      .replace(/\w/, (first) => first.toUpperCase());
  }
  return [...labelledLines("templates.txt")].flatMap((template) =>
    Array.from({ length: FILLS }, () => ({
      ...template,
      text: fill(template.text),
      weight: WEIGHT_OF_FILLED,
      isLabelled: false,
    })),
  );
}

/** "Lyon is a city on the Rhône." holds a noun phrase such as captions are: "The city on the Rhône." */
function nounPhrases(examples, random) {
  return examples.flatMap(({ text, isPersonal }) => {
    const [, article, rest] =
      /^[^,"]+? (?:is|was) (an?|the|one of) ([^;:"]{20,})$/.exec(text) ?? [];
    if (isPersonal || !rest || /\b(?:but|is|was|were|are|has|have|had)\b|ed (?!by)/.test(rest))
      return [];
    const phrase = `${[`${article} `, "the ", ""][Math.floor(3 * random())]}${rest}`;
    const caption = phrase.replace(/\w/, (first) => first.toUpperCase());
    return { text: caption, role: "caption", isTurn: false, isPersonal, weight: WEIGHT_OF_PLACE };
  });
}

/** Every training sentence, as `{ text, role, leans, isTurn, isPersonal, weight }`. `leans` may be unknown. */
export async function collectExamples(
  data,
  { buildCorpus, Form, positionOf, seededRandom, sentenceLine },
) {
  const examples = [...labelledLines("examples.txt")].map((example) => ({
    ...example,
    weight: WEIGHT_OF_WRITTEN,
  }));
  const labels = new Map(
    [...labelledLines("labels.txt")].flatMap((label) =>
      label.text.split(" ").map((digest) => [digest, label]),
    ),
  );
  const seen = new Set();
  for (const [set, { lines, step = 1, prose, isPersonal = false }] of Object.entries(SETS)) {
    const records = String(gunzipSync(readFileSync(join(data, `${set}.jsonl.gz`))))
      .trim()
      .split("\n", lines)
      .filter((_, i) => i % step === 0)
      .map((line) => JSON.parse(line));
    const setting = { isTurn: false, isPersonal };
    const add = (text, label) => {
      if (seen.size < seen.add(text).size)
        examples.push({ role: "statement", weight: WEIGHT_OF_PLACE, ...label, ...setting, text });
    };

    const corpus = await buildCorpus(
      records.flatMap(({ documents, text }) => documents?.map((own) => own.text) ?? text),
      { language: "en" },
    );
    for (let i = 0; i < corpus.size; i++) {
      const text = sentenceLine(corpus, i);
      const label = labels.get(createHash("sha256").update(text).digest("hex").slice(0, 8));
      const isFirst = positionOf(corpus, i) === 0;
      if (label) add(text, { ...label, weight: 1 });
      else if (prose && corpus.forms[i] & Form.Terminated && corpus.words[i] > 3)
        // A paragraph of SQuAD is no document, so its first sentence may lean.
        add(text, { leans: isFirst && !set.includes("squad") ? false : undefined });
    }
    const references = await buildCorpus(
      records.flatMap((record) => record.references ?? []),
      { language: "en" },
    );
    for (let i = 0; i < references.size; i++)
      add(sentenceLine(references, i), {
        leans: positionOf(references, i) === 0 ? false : undefined,
      });
  }
  const statements = examples.filter(
    ({ weight, role, leans, isPersonal, text }) =>
      weight === 1 && role === "statement" && !leans && !isPersonal && /^[^"?]+\.$/.test(text),
  );
  return [
    ...examples,
    ...nounPhrases(examples, seededRandom(1)),
    ...expandTemplates(
      statements.map(({ text }) => text),
      seededRandom(1),
    ),
  ];
}
