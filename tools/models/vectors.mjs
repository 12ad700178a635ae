// Trains the word vectors that ship, on the openly licensed sets of a data folder.
// Usage: node tools/models/vectors.mjs DATA OUTPUT [flags of `crestline train vectors`]
import { execFileSync } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import tokens from "gpt-tokenizer/bpeRanks/cl100k_base";
import { readJsonLines } from "../../dist/ingest.mjs";

/** The most lines of each set. Research papers would outnumber all the rest. */
const LINES = {
  "themes/banking-train": Infinity,
  "fewsum-amazon/train": Infinity,
  "fewsum-yelp/train": Infinity,
  "multiling2011/en": Infinity,
  "questions/squad-train": Infinity,
  "questions/hotpot-train": Infinity,
  "questions/nq-train": Infinity,
  "questions/selqa-train": Infinity,
  "scisummnet-sections/train": 40,
  "multixscience-abstract/train": 250,
};

const SOURCE = [
  "Banking77 (Casanueva et al. 2020; CC BY 4.0)",
  "FewSum (Bražinskas, Lapata and Titov 2020; MIT)",
  "MultiLing 2011 (Giannakopoulos et al. 2011; Wikinews; CC BY 3.0)",
  "SQuAD 1.1 (Rajpurkar et al. 2016; CC BY-SA 4.0)",
  "HotpotQA (Yang et al. 2018; CC BY-SA 4.0)",
  "Natural Questions (Kwiatkowski et al. 2019; CC BY-SA 3.0)",
  "SelQA (Jurczyk et al. 2016; Apache-2.0, on Wikipedia's text)",
  "ScisummNet (Yasunaga et al. 2019; CC BY 4.0)",
  "Multi-XScience (Lu, Dong and Charlin 2020; MIT)",
  "further words from the vocabularies of the teacher and of tiktoken's cl100k_base (MIT)",
].join("; ");
const TERMS =
  "MIT. The teacher is Apache-2.0. The table holds word stems, and no text of the data.";
const TEACHER_VOCABULARY =
  "https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/main/tokenizer.json";

async function textsOf(data) {
  const texts = new Set();
  for (const [set, maxLines] of Object.entries(LINES)) {
    for await (const { number, value } of readJsonLines(join(data, `${set}.jsonl.gz`))) {
      if (number > maxLines) break;
      for (const { text } of value.documents ?? [value]) texts.add(text);
      for (const { query } of value.questions ?? []) texts.add(query);
      for (const reference of value.references ?? []) texts.add(reference);
    }
  }
  return texts;
}

/** Two tokenizers' whole words: the common words of books and of the web, which the sets lack. */
async function commonWords() {
  const { model } = await (await fetch(TEACHER_VOCABULARY)).json();
  const web = tokens.filter((token) => /^ [A-Za-z][a-z]{3,}$/.test(token));
  return [
    ...Object.keys(model.vocab).filter((token) => /^[a-z\d]+$/.test(token)),
    ...web.map((token) => token.trim().toLowerCase()),
  ];
}

const [data, output, ...flags] = process.argv.slice(2);
const folder = await mkdtemp(join(tmpdir(), "crestline-vectors-"));
try {
  const [texts, words] = [join(folder, "texts.jsonl"), join(folder, "words.txt")];
  const lines = Array.from(await textsOf(data), (text) => JSON.stringify({ text, language: "en" }));
  await writeFile(texts, lines.join("\n"));
  await writeFile(words, (await commonWords()).join("\n"));
  const command = fileURLToPath(new URL("../../dist/cli.mjs", import.meta.url));
  const card = ["--source", SOURCE, "--terms", TERMS];
  execFileSync(
    process.execPath,
    [command, "train", "vectors", texts, "-o", output, "--word-list", words, ...card, ...flags],
    { stdio: "inherit" },
  );
} finally {
  await rm(folder, { recursive: true });
}
