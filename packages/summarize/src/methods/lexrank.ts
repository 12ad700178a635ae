import { pageRank } from "../numeric/pagerank.ts";
import { takeNovel } from "../select/novel.ts";
import { steerAll } from "../select/steering.ts";
import type { Task } from "../select/task.ts";
import { CosineGraph } from "../similarity/cosine-graph.ts";
import { MAX_PEERS, peersOf } from "../similarity/peers.ts";
import { tfidfVectors } from "../similarity/tfidf.ts";
import type { Method } from "./method.ts";

/** The best of 0.1, 0.15 and 0.2 on TAC 2009. */
const THRESHOLD = 0.1;
const RANK_WEIGHT = 1;

function sumAt(places: Uint32Array, values: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < places.length; i++) sum += values[places[i]];
  return sum;
}

/** PageRank among the peers. Any other sentence takes the rank of its neighbours among them. */
async function centralityOf(task: Task): Promise<Float64Array> {
  const { corpus, pace } = task;
  const peers = peersOf(corpus, task.comparison.exact);
  const graph = await CosineGraph.of(await tfidfVectors(task), peers, THRESHOLD, pace);
  // A larger graph could take quadratic memory, so its edges are found afresh at each step.
  const kept: Uint32Array[] = [];
  const edgesOf = (peer: number): Uint32Array => {
    if (peers.length > MAX_PEERS) return graph.neighboursOf(peers[peer]);
    kept[peer] ??= graph.neighboursOf(peers[peer]).slice();
    return kept[peer];
  };
  const sums = async (count: number, edges: typeof edgesOf, values: Float64Array) => {
    const result = new Float64Array(count);
    await pace.over(count, 128, (from, to) => {
      for (let i = from; i < to; i++) result[i] = sumAt(edges(i), values);
    });
    return result;
  };
  const ranks = await pageRank(peers.length, (values) => sums(peers.length, edgesOf, values));
  if (peers.length === corpus.size) return ranks;
  const shares = ranks.map((rank, peer) => rank / Math.max(1, edgesOf(peer).length));
  return sums(corpus.size, (sentence) => graph.neighboursOf(sentence), shares);
}

/** Erkan and Radev (2004): PageRank where an edge is a tf-idf cosine above a threshold. */
export const lexrank: Method = {
  async run(task) {
    const centrality = await centralityOf(task);
    const scores = await steerAll(task, centrality, RANK_WEIGHT);
    return {
      picks: await takeNovel(task, scores),
      scores,
      factors: (sentence) => ({ centrality: centrality[sentence] }),
    };
  },
};
