export { loadEncoder } from "@crestline/neural/encoder/load";
export { DEFAULT_ENCODER } from "@crestline/summarize/adapters";
export { buildCorpus, rowOf } from "@crestline/text";
export { builtInVectors, dot } from "@crestline/vectors";
