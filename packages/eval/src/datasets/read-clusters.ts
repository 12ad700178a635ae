import { CrestlineError } from "@crestline/foundation";
import { assertOneOf } from "../checks.ts";
import type { Cluster } from "./cluster.ts";
import { type Entry, jsonLinesReader } from "./entries.ts";
import { DATA_SETS, type DataSetName } from "./registry.ts";

export interface ReadClustersOptions {
  /** Read this set in its publisher's form. Default: JSON Lines of clusters. */
  dataset?: DataSetName;
  /** Hears of each bad record, and reading goes on. Default: the first one throws. */
  onProblem?: (error: CrestlineError) => void;
}

const readPlain = jsonLinesReader((value) => value);

/** A file that starts with this many bad records is of another kind. */
const MAX_BAD_AT_START = 20;

/** Ends a file of another kind with one error, where each of its lines would give its own. */
async function* unlessMistaken(entries: AsyncIterable<Entry>): AsyncIterable<Entry> {
  const held: CrestlineError[] = [];
  let hasCluster = false;
  for await (const entry of entries) {
    if (hasCluster || !(entry instanceof CrestlineError)) {
      hasCluster = true;
      yield* [...held.splice(0), entry];
    } else if (held.push(entry) === MAX_BAD_AT_START) {
      const { code, problem, remedy } = held[0];
      throw new CrestlineError(
        code,
        `${problem} Nor is any of the next ${held.length - 1} records a cluster.`,
        remedy,
      );
    }
  }
  yield* held;
}

/** Streams the clusters of one or more files, gzipped or not. */
export async function* readClusters(
  paths: string | readonly string[],
  { dataset, onProblem }: ReadClustersOptions = {},
): AsyncIterable<Cluster> {
  if (dataset !== undefined) assertOneOf("dataset", dataset, Object.keys(DATA_SETS));
  const read = dataset === undefined ? readPlain : DATA_SETS[dataset].read;
  for (const path of [paths].flat()) {
    for await (const entry of unlessMistaken(read(path))) {
      if (!(entry instanceof CrestlineError)) yield entry;
      else if (onProblem) onProblem(entry);
      else throw entry;
    }
  }
}
