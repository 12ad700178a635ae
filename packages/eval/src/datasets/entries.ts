import { CrestlineError } from "@crestline/foundation";
import { readJsonLines } from "@crestline/ingest";
import { cannotRead } from "@crestline/ingest/internal";
import { type Cluster, toCluster } from "./cluster.ts";

/** What a reader yields. A bad record is a value, so that the records after it can be read. */
export type Entry = Cluster | CrestlineError;
export type DataSetReader = (path: string) => AsyncIterable<Entry>;

/** The cluster that `build` describes, or an error that names its file and record. */
export function entryAt(path: string, place: number, build: () => unknown): Entry {
  try {
    return toCluster(build(), place);
  } catch (thrown) {
    if (thrown instanceof CrestlineError) return cannotRead(`${path}:${place}`, thrown);
    throw thrown;
  }
}

/** A reader of JSON Lines, each of which `convert` turns into a `ClusterInput`. */
export function jsonLinesReader(convert: (value: unknown) => unknown): DataSetReader {
  return async function* (path) {
    for await (const line of readJsonLines(path)) {
      yield "error" in line ? line.error : entryAt(path, line.number, () => convert(line.value));
    }
  };
}
