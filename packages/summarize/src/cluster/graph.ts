import { placesByKey, type Vectors } from "../numeric/sparse.ts";
import type { Neighbours } from "./neighbours.ts";

/** For each node, the number of its community, or −1 for none. */
export type Labels = Int32Array;

/** An undirected graph. Row `i` holds the other end and the weight of each edge of node `i`. */
export interface Graph extends Vectors {
  /** Each node's weight: that of its edges, and of those inside it if it stands for a community. */
  readonly degrees: Float64Array;
}

/**
 * A hub, such as a review of the year's news, is close to many texts and joins stories that have
 * nothing else in common. This lowers a cosine by how close the neighbour is to its own neighbours.
 */
export function discountHubs({ others, cosines, width }: Neighbours): Neighbours {
  const sums = new Float32Array(others.length / width);
  for (let slot = 0; slot < others.length; slot++) sums[Math.floor(slot / width)] += cosines[slot];
  const discounted = cosines.map((cosine, slot) => cosine / Math.sqrt(sums[others[slot]] || 1));
  return { others, cosines: discounted, width };
}

/** Joins each point to its neighbours by the square of their cosine. The degrees sum to 1. */
export function neighbourGraph({ others, cosines, width }: Neighbours): Graph {
  const size = others.length / width;
  const offsets = new Uint32Array(size + 2);
  const squares = new Float64Array(size);
  for (let slot = 0; slot < others.length; slot++) {
    if (others[slot] < 0) continue;
    const node = Math.floor(slot / width);
    offsets[node + 2]++;
    offsets[others[slot] + 2]++;
    squares[node] += cosines[slot] ** 2;
  }
  for (let node = 2; node < offsets.length; node++) offsets[node] += offsets[node - 1];
  const terms = new Uint32Array(offsets[size + 1]);
  const weights = new Float32Array(terms.length);
  const degrees = new Float64Array(size);
  const link = (from: number, to: number, weight: number): void => {
    terms[offsets[from + 1]] = to;
    weights[offsets[from + 1]++] = weight;
    degrees[from] += weight;
  };
  for (let slot = 0; slot < others.length; slot++) {
    if (others[slot] < 0) continue;
    const node = Math.floor(slot / width);
    // Each point gives out the same weight, so that close-knit topics do not outweigh loose ones.
    const weight = cosines[slot] ** 2 / (2 * size * squares[node]);
    link(node, others[slot], weight);
    link(others[slot], node, weight);
  }
  return { offsets: offsets.subarray(0, size + 1), terms, weights, termCount: size, degrees };
}

/** Numbers the communities from 0, in place, and returns how many there are. */
export function renumber(labels: Labels): number {
  const numbers = new Int32Array(labels.length).fill(-1);
  let count = 0;
  for (let node = 0; node < labels.length; node++) {
    if (numbers[labels[node]] < 0) numbers[labels[node]] = count++;
    labels[node] = numbers[labels[node]];
  }
  return count;
}

/** The graph with a node for each of `count` communities. */
export function contract(graph: Graph, labels: Labels, count: number): Graph {
  const members = placesByKey(labels, count);
  const offsets = new Uint32Array(count + 1);
  const terms = new Uint32Array(Math.min(graph.terms.length, count * count));
  const weights = new Float32Array(terms.length);
  const degrees = new Float64Array(count);
  const links = new Float64Array(count);
  for (let label = 0, end = 0; label < count; offsets[++label] = end) {
    for (let place = members.offsets[label]; place < members.offsets[label + 1]; place++) {
      const node = members.terms[place];
      degrees[label] += graph.degrees[node];
      for (let at = graph.offsets[node]; at < graph.offsets[node + 1]; at++) {
        const other = labels[graph.terms[at]];
        if (other === label || graph.weights[at] === 0) continue;
        if (links[other] === 0) terms[end++] = other;
        links[other] += graph.weights[at];
      }
    }
    for (let at = offsets[label]; at < end; at++) {
      weights[at] = links[terms[at]];
      links[terms[at]] = 0;
    }
  }
  return { offsets, terms, weights, termCount: count, degrees };
}
