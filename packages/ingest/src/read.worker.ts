import { type FileRequest, readFile } from "./read-file.ts";
import { type PackedReading, pack } from "./transfer.ts";

/** Each file's readings, in the order of `jobs`. */
export async function read(jobs: FileRequest[]): Promise<PackedReading[][]> {
  const files: PackedReading[][] = [];
  for (const job of jobs) {
    const batches: PackedReading[][] = [];
    for await (const batch of readFile(job)) batches.push(batch.map(pack));
    files.push(batches.flat());
  }
  return files;
}
