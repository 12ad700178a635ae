import { requireUnbundled } from "@crestline/foundation";

/** A bound on the heap that one byte of input takes. JSON of empty documents comes closest. */
const MAX_HEAP_PER_BYTE = 400;
/** Any heap has room for this much, which spares a small run the loading of `node:v8`. */
const SMALL_SIZE = 100_000;

export function heapLimit(): number {
  return requireUnbundled<typeof import("node:v8")>("node:v8").getHeapStatistics().heap_size_limit;
}

/** Whether work on so many bytes of text might overflow the heap, which would abort the process. */
export function mayExhaustHeap(bytes: number): boolean {
  return bytes > SMALL_SIZE && bytes * MAX_HEAP_PER_BYTE > heapLimit();
}
