// How often `support` and `conflicts` are right, on STS pairs and on our own held-out pairs.
// Usage: node tools/bench/support.mjs STS_VAL.jsonl.gz [--errors]
import { summarize } from "../../dist/index.mjs";
import { stsPairs, writtenPairs } from "../models/claims/pairs.mjs";

const [sts, showsErrors] = process.argv.slice(2);

async function relationOf({ a, b }) {
  const documents = [{ sentences: [a] }, { sentences: [b] }];
  const { sentences } = await summarize(documents, {
    method: "lead",
    sentences: 1,
    language: "en",
  });
  const [{ support, conflicts }] = sentences;
  return support.length > 0 ? "same" : conflicts.length > 0 ? "conflict" : "other";
}

const rows = {};
for (const [set, pairs] of Object.entries({
  STS: stsPairs(sts),
  "held out": writtenPairs("held-out.txt"),
})) {
  for (const pair of pairs) {
    const label = { implied: "same", different: "other" }[pair.label] ?? pair.label;
    const name = `${set}: ${set === "STS" && label === "other" ? "not the same" : label}`;
    const relation = await relationOf(pair);
    rows[name] ??= { pairs: 0, same: 0, conflict: 0, other: 0 };
    rows[name].pairs++;
    rows[name][relation]++;
    if (showsErrors && set !== "STS" && relation !== label)
      console.log(label, relation, pair.a, pair.b);
  }
}
for (const row of Object.values(rows))
  row["support, %"] = Number(((100 * row.same) / row.pairs).toFixed(1));
console.table(rows);
