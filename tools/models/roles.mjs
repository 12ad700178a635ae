// Trains the model that gives each sentence its role, and the chance that it needs the one before it.
// Usage: node tools/models/roles.mjs DATA OUTPUT
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { importSource } from "../bench/source.mjs";
import { collectExamples, SOURCE } from "./roles/examples.mjs";
import { fit } from "./roles/fit.mjs";

const source = await importSource("tools/models/roles/internals.ts");
const { buildCorpus, builtInVectors, OUTPUTS, RoleModel, rowSize, surfaceFeatures } = source;

const [data, output] = process.argv.slice(2);
const FOLDS = 5;

async function withFeatures(examples) {
  const corpus = await buildCorpus([
    { sentences: examples.map(({ text }) => text), language: "en" },
  ]);
  const vectors = (await builtInVectors()).over(corpus);
  return examples.flatMap((example, i) =>
    rowSize(corpus.tokens, i) === 0
      ? []
      : {
          ...example,
          surface: surfaceFeatures(example.text, example).slice(),
          vector: vectors.ofSentences(i),
          targets: OUTPUTS.map((name) =>
            name === "leans" ? example.leans : example.role === name,
          ),
        },
  );
}

/** Precision and recall at even odds, for each output, on labelled sentences that were held out. */
function score(weights, heldOut) {
  const model = new RoleModel(weights);
  const chances = heldOut.map(({ surface, vector }) => model.predict(surface, () => vector));
  const scores = OUTPUTS.map((name, place) => {
    const known = heldOut.flatMap(({ targets }, i) =>
      targets[place] === undefined ? [] : { is: targets[place], said: chances[i][place] >= 0.5 },
    );
    const count = (test) => known.filter(test).length;
    const hits = count(({ is, said }) => is && said);
    const ratio = (whole) => Number((hits / whole).toFixed(2));
    return [
      name,
      { precision: ratio(count(({ said }) => said)), recall: ratio(count(({ is }) => is)) },
    ];
  });
  return Object.fromEntries(scores);
}

const examples = await withFeatures(await collectExamples(data, source));
const labelled = examples.filter(({ isLabelled }) => isLabelled);
const heldOut = new Set(labelled.filter((_, i) => i % FOLDS === 0));
const scores = score(
  fit(
    examples.filter((example) => !heldOut.has(example)),
    source,
  ),
  [...heldOut],
);
const weights = `export default ${JSON.stringify(fit(examples, source))};\n`;

const card = {
  format: 1,
  kind: "roles",
  data: {
    source: SOURCE,
    labelledSentences: labelled.length,
    sentencesLabelledByPlaceOrPattern: examples.length - labelled.length,
  },
  terms: "MIT. The weights hold hashes of words and word pairs, and no text of the data.",
  settings: { language: "en", outputs: OUTPUTS },
  scores: {
    method: `A model fitted without every ${FOLDS}th labelled sentence, on those.`,
    ...scores,
  },
  limits: [
    "All labels are model-labelled. No person checked them.",
    "The open sets have almost no captions, boilerplate or speech, so a language model wrote those examples, and patterns for more: see tools/models/roles. The scores for these roles come mostly from written examples.",
    "It reads one sentence at a time, in English, with the word vectors of models/vectors.",
  ],
  files: { "weights.mjs": createHash("sha256").update(weights).digest("hex") },
};
writeFileSync(join(output, "weights.mjs"), weights);
writeFileSync(join(output, "card.json"), `${JSON.stringify(card, null, 2)}\n`);
console.log(card.data, scores);
