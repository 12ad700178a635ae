import { CrestlineError, messageOf, requireUnbundled } from "@crestline/foundation";
import type { Kernels } from "./kernels.ts";
import { noNeighbours } from "./rows.ts";
import { type Vectors, vectorCount } from "./vectors.ts";

const LINKS = 16;
const BUILD_BREADTH = 100;
const SEARCH_BREADTH = 100;
const SEED = 1;

/** The part of hnswlib-node that is used. It is optional, so its typings may be missing. */
interface Hnsw {
  HierarchicalNSW: new (
    space: "cosine",
    dimensions: number,
  ) => {
    initIndex(capacity: number, links: number, breadth: number, seed: number): void;
    addPoint(point: number[], label: number): void;
    setEf(breadth: number): void;
    searchKnn(point: number[], count: number): { neighbors: number[]; distances: number[] };
  };
}

function loadHnsw(): Hnsw {
  try {
    return requireUnbundled("hnswlib-node");
  } catch (thrown) {
    throw new CrestlineError(
      "missing-dependency",
      `An approximate search needs hnswlib-node, which did not load: ${messageOf(thrown).split("\n")[0]}.`,
      "Install a C++ compiler and run `npm install hnswlib-node`, or leave out `approximate`.",
      { cause: thrown },
    );
  }
}

const pointAt = ({ vectors, dimensions }: Vectors, row: number): number[] =>
  Array.from(vectors.subarray(row * dimensions, (row + 1) * dimensions));

/** Searches a graph. One thread and a fixed seed make its answers always the same. */
export const hnswSearch: Kernels["nearestNeighbours"] = async (rows, against, count, job) => {
  const { pace } = job;
  const { onProgress } = job.options;
  const base = against ?? rows;
  const [asked, held] = [vectorCount(rows), vectorCount(base)];
  const graph = new (loadHnsw().HierarchicalNSW)("cosine", base.dimensions);
  graph.initIndex(held, LINKS, BUILD_BREADTH, SEED);
  await pace.over(held, 1, (row) => {
    graph.addPoint(pointAt(base, row), row);
    onProgress?.(row / (held + asked));
  });
  graph.setEf(SEARCH_BREADTH);
  const { index, similarity } = noNeighbours(asked * count);
  await pace.over(asked, 1, (row) => {
    const { neighbors, distances } = graph.searchKnn(pointAt(rows, row), Math.min(count + 1, held));
    for (let i = 0, slot = row * count; distances[i] < 1 && slot < (row + 1) * count; i++) {
      if (!against && neighbors[i] === row) continue;
      index[slot] = neighbors[i];
      similarity[slot++] = Math.min(1, 1 - distances[i]);
    }
    onProgress?.((held + row) / (held + asked));
  });
  return { index, similarity };
};
