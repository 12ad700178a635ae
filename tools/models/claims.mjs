// Trains the network that ships in models/claims. Needs a Python with scikit-learn 1.7 or later.
// Usage: [PYTHON=python3] node tools/models/claims.mjs STS_TRAIN.jsonl.gz
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { importSource } from "../bench/source.mjs";
import { stsPairs, writtenPairs } from "./claims/pairs.mjs";

/** A written pair is harder than most of STS, and of the kind that users bring. */
const WRITTEN_WEIGHT = 6;
/** The threshold for `same` lets this share of the differing STS pairs through, in cross-validation. */
const FALSE_SUPPORT = 0.027;
/** Log-odds. Among real reports, most pairs that are open to a conflict are about two things. */
const CONFLICT_THRESHOLD = 2.5;

const { buildCorpus, builtInVectors, claimOf, compare, describe, FEATURES, openRelation } =
  await importSource("tools/models/claims/internals.ts");
const vectors = await builtInVectors();
const sts = stsPairs(process.argv[2]);
const written = writtenPairs("training.txt");
const pairs = [...sts, ...written];
const corpus = await buildCorpus(
  pairs.flatMap(({ a, b }) => [{ sentences: [a] }, { sentences: [b] }]),
  { language: "en" },
);

// Each pair in both directions, unless its known differences settle it or its label is unknown.
const examples = pairs.flatMap(({ label }, pair) =>
  (label === "implied" ? [0] : [0, 1]).flatMap((side) => {
    const [claim, other] = [side, 1 - side].map((i) => claimOf(corpus, 2 * pair + i));
    const comparison = compare(claim, other);
    const relation = openRelation(claim, comparison);
    if (relation === "other" || (relation === "conflict" && label === "different")) return [];
    const holds = relation === (label === "implied" ? "same" : label);
    return { pair, relation, holds, features: describe(comparison, vectors) };
  }),
);

const fitter = fileURLToPath(new URL("../fitter/claims.py", import.meta.url));
const input = JSON.stringify({
  features: examples.map(({ features }) => features),
  labels: examples.map(({ holds }) => Number(holds)),
  weights: examples.map(({ pair }) => (pair < sts.length ? 1 : WRITTEN_WEIGHT)),
  groups: examples.map(({ pair }) => pair),
});
const { heldOut, ...layers } = JSON.parse(
  execFileSync(process.env.PYTHON ?? "python3", [fitter], { input }),
);

const stsOdds = (holds) =>
  heldOut
    .filter(
      (_, i) =>
        examples[i].pair < sts.length &&
        examples[i].relation === "same" &&
        examples[i].holds === holds,
    )
    .sort((a, b) => b - a);
const directions = (isSame) => 2 * sts.filter(({ label }) => (label === "same") === isSame).length;
const same = Number(stsOdds(false)[Math.floor(FALSE_SUPPORT * directions(false))].toFixed(2));
const found = stsOdds(true).filter((odds) => odds > same).length / directions(true);

const network = `${JSON.stringify({ features: FEATURES, ...layers, thresholds: { same, conflict: CONFLICT_THRESHOLD } })}\n`;
const card = {
  format: 1,
  kind: "claims",
  data: {
    source:
      "STS Benchmark, training part (Cer et al. 2017; scores CC BY-SA 4.0); tools/models/claims/training.txt, written and labelled by a language model",
    stsPairs: sts.length,
    writtenPairs: written.length,
  },
  terms: "MIT. The weights hold no text of the data.",
  scores: {
    crossValidatedSupport: Number(found.toFixed(3)),
    crossValidatedFalseSupport: FALSE_SUPPORT,
  },
  limits: [
    "It compares words, not meanings: it misses most rewordings that need knowledge of the world.",
    "It learned from English. In other languages it finds little but the same words in another order.",
    "It says whether two sentences agree, never which is true.",
  ],
  files: { "network.json": createHash("sha256").update(network).digest("hex") },
};
const inModel = (name) => new URL(`../../models/claims/${name}`, import.meta.url);
writeFileSync(inModel("network.json"), network);
writeFileSync(inModel("card.json"), `${JSON.stringify(card, null, 2)}\n`);
console.log({ examples: examples.length, threshold: same, ...card.scores });
