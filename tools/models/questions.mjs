// Trains the question model that ships, on the openly licensed sets of a data folder.
// Usage: node tools/models/questions.mjs DATA OUTPUT [flags of `crestline train questions`]
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const SETS = {
  squad: "SQuAD 1.1 (Rajpurkar et al. 2016; CC BY-SA 4.0)",
  nq: "Natural Questions (Kwiatkowski et al. 2019; CC BY-SA 3.0)",
  hotpot: "HotpotQA (Yang et al. 2018; CC BY-SA 4.0)",
  selqa: "SelQA (Jurczyk et al. 2016; Apache-2.0, on Wikipedia's text)",
};

const [data, output, ...flags] = process.argv.slice(2);
const files = Object.keys(SETS).map((set) => join(data, `questions/${set}-train.jsonl.gz`));
const command = fileURLToPath(new URL("../../dist/cli.mjs", import.meta.url));
const source = Object.values(SETS).join("; ");
const card = ["--source", source, "--terms", "MIT. The weights hold no text of the data."];
execFileSync(
  process.execPath,
  [command, "train", "questions", ...files, "-o", output, ...card, ...flags],
  { stdio: "inherit" },
);
