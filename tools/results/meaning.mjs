import { allSystems, DUC2004, IN_WORDS, kindOf, labelOf } from "./duc2004.mjs";
import { library } from "./library.mjs";
import { difference, interval, table } from "./markdown.mjs";
import { ONE_THREAD } from "./workspace.mjs";

const { bootstrapInterval, embeddingSimilarity, pairedBootstrap } = library;

const PUBLISHED = ["DPP", "ICSISumm", "ProCluster", "CLASSY04", "RegSum", "Submodular"];

async function similarities(system, clusters) {
  const { limit } = IN_WORDS;
  const options = { ...ONE_THREAD, words: limit.words };
  const values = [];
  for (const [index, cluster] of clusters.entries()) {
    const summary = await system.summarize(cluster, { index, options });
    const score = await embeddingSimilarity(summary, cluster.references, { ...ONE_THREAD, limit });
    values.push(score.recall);
  }
  return values;
}

export async function meaning(workspace) {
  const clusters = await workspace.clusters(DUC2004);
  await workspace.openEncoder();
  const rows = [];
  for (const system of await allSystems(workspace)) {
    if (kindOf(system.name) === "published" && !PUBLISHED.includes(system.name)) continue;
    const values = await similarities(system, clusters);
    rows.push({ name: system.name, values, score: bootstrapInterval(values) });
  }
  const own = rows.find(({ name }) => name === "coverage");
  const others = rows.filter((row) => row !== own);
  for (const row of others) row.lead = pairedBootstrap(own.values, row.values);
  const count = (holds) => others.filter(({ lead }) => holds(lead)).length;
  return [
    "## DUC 2004 by meaning",
    `ROUGE counts shared words; [embedding similarity](rivals.md#embedding-similarity) compares meaning, here at 100 words. Of the ${others.length} other rows, \`coverage\` is reliably ahead of ${count(({ low }) => low > 0)} and reliably behind ${count(({ high }) => high < 0)}.`,
    table(
      ["System", "Similarity recall", "Lead of `coverage`"],
      rows
        .sort((a, b) => b.score.mean - a.score.mean)
        .map(({ name, score, lead }) => [labelOf(name), interval(score), lead && difference(lead)]),
    ),
  ];
}
