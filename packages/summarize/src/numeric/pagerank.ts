const DAMPING = 0.85;
const TOLERANCE = 1e-6;
const MAX_STEPS = 100;

/**
 * PageRank on an undirected weighted graph, given as the product of its matrix with a vector.
 * Scores average 1 if every node has an edge.
 */
export async function pageRank(
  size: number,
  multiply: (values: Float64Array) => Promise<Float64Array>,
): Promise<Float64Array> {
  const ranks = new Float64Array(size).fill(1);
  const degrees = await multiply(ranks);
  const shares = new Float64Array(size);
  for (let step = 0, change = Infinity; step < MAX_STEPS && change > TOLERANCE * size; step++) {
    for (let i = 0; i < size; i++) shares[i] = degrees[i] > 0 ? ranks[i] / degrees[i] : 0;
    const received = await multiply(shares);
    change = 0;
    for (let i = 0; i < size; i++) {
      const rank = 1 - DAMPING + DAMPING * received[i];
      change += Math.abs(rank - ranks[i]);
      ranks[i] = rank;
    }
  }
  return ranks;
}
