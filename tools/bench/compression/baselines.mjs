// Two common ways to fit retrieved text into a token budget. Both are given texts, and return one.
import { decode, encode } from "gpt-tokenizer/encoding/o200k_base";
import { stemmer } from "stemmer";
import { analyze } from "../../../dist/index.mjs";

const K1 = 1.2;
const B = 0.75;

export const countTokens = (text) => encode(text).length;

/** The documents in their given order, cut where the budget ends. */
export function truncate(texts, _query, tokens) {
  return decode(encode(texts.join("\n\n")).slice(0, tokens));
}

/** The start of every document, each with an equal share of the budget. */
export function truncateEach(texts, _query, tokens) {
  const share = Math.floor(tokens / texts.length);
  return texts.map((text) => decode(encode(text).slice(0, share))).join("\n\n");
}

const stems = new Map();
const stemOf = (word) => stems.get(word) ?? stems.set(word, stemmer(word)).get(word);
const termsOf = (text) => (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map(stemOf);

function bm25Scores(sentences, query) {
  const rows = sentences.map(termsOf);
  const meanLength = rows.reduce((sum, row) => sum + row.length, 0) / rows.length;
  const scores = rows.map(() => 0);
  for (const term of termsOf(query)) {
    const counts = rows.map((row) => row.filter((other) => other === term).length);
    const holders = counts.filter(Boolean).length;
    const idf = Math.log(1 + (rows.length - holders + 0.5) / (holders + 0.5));
    counts.forEach((count, i) => {
      const damping = K1 * (1 - B + (B * rows[i].length) / meanLength);
      scores[i] += (idf * count * (K1 + 1)) / (count + damping);
    });
  }
  return scores;
}

/** The sentences with the best BM25 scores. One that no longer fits is passed over, or ends the list. */
export function bestByBm25(sentences, query, tokens, { stops = false } = {}) {
  const scores = bm25Scores(sentences, query);
  const kept = [];
  let left = tokens;
  for (const i of [...sentences.keys()].sort((a, b) => scores[b] - scores[a])) {
    const cost = countTokens(`${sentences[i]}\n`);
    if (cost > left && stops) break;
    if (cost > left) continue;
    kept.push(sentences[i]);
    left -= cost;
  }
  return kept.join("\n");
}

export async function topBm25(texts, query, tokens) {
  const all = [...(await analyze(texts)).sentences()];
  return bestByBm25([...new Set(all.map(({ text }) => text.replace(/\s+/g, " ")))], query, tokens);
}
