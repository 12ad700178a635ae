// A cross-encoder as a row of `evaluateAnswers`. It scores BM25's best sentences, each after its
// document's title, and keeps the best that fit a budget in words.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { InferenceSession, Tensor } from "onnxruntime-node";
import { bm25 } from "../../../dist/eval.mjs";

const CANDIDATES = 20;
const MAX_TOKENS = 256;

const oneLine = (text) => text.replace(/\s+/g, " ");
const tensorOf = (ids) => new Tensor("int64", BigInt64Array.from(ids, BigInt), [1, ids.length]);

export async function reranker(folder) {
  const tokenizer = new Tokenizer(JSON.parse(readFileSync(join(folder, "tokenizer.json"))), {});
  const session = await InferenceSession.create(join(folder, "onnx/model.onnx"), {
    intraOpNumThreads: 1,
  });

  // One pair a run is the quickest on a processor, as none is padded.
  async function score(query, text) {
    const asked = tokenizer.encode(query).ids;
    const ids = [...asked, ...tokenizer.encode(text).ids.slice(1)].slice(0, MAX_TOKENS);
    const { logits } = await session.run({
      input_ids: tensorOf(ids),
      attention_mask: tensorOf(ids.map(() => 1)),
      token_type_ids: tensorOf(ids.map((_, i) => Number(i >= asked.length))),
    });
    return logits.data[0];
  }

  async function read(documents, { words }) {
    const retrieve = await bm25.read(documents, { sentences: CANDIDATES });
    const texts = documents.map(({ text }) => oneLine(text));
    return async (query) => {
      const scored = [];
      for (const line of (await retrieve(query)).split("\n")) {
        const title = documents[texts.findIndex((text) => text.includes(line))]?.title;
        scored.push({ line, score: await score(query, title ? `${title}. ${line}` : line) });
      }
      let room = words;
      const kept = [];
      for (const { line } of scored.sort((a, b) => b.score - a.score)) {
        const cost = line.split(" ").length;
        if (cost > room) continue;
        room -= cost;
        kept.push(line);
      }
      return kept.join("\n");
    };
  }
  return { name: "reranker", read };
}
