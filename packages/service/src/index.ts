// What every command may load. Each service has an entry of its own.
export { type Citer, citationOf, citerFor } from "./citations.ts";
export { mayExhaustHeap } from "./heap.ts";
export { DEFAULT_QUEUE_SIZE } from "./queue/protocol.ts";
