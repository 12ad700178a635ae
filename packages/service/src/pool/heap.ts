import { getHeapStatistics } from "node:v8";

/** The worst seen is JSON of empty documents, at about 120 bytes of heap for each of its own. */
const MAX_HEAP_PER_BYTE = 400;

/** Whether work on so many bytes of text might overflow the heap, which would abort the process. */
export function mayExhaustHeap(bytes: number): boolean {
  return bytes * MAX_HEAP_PER_BYTE > getHeapStatistics().heap_size_limit;
}
