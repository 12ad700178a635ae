// All that the results page measures, in one bundle, so that its parts share one loaded encoder.
export * from "@crestline/eval";
export { systemOf, systemsFor } from "@crestline/eval/internals";
export { loadEncoder } from "@crestline/neural/encoder/load";
export { DEFAULT_ENCODER, OPTIONS } from "@crestline/summarize/adapters";
export { PACSUM_PARAMETERS, pacsumWith } from "@crestline/summarize/stages";
export { train } from "@crestline/train";
export * as Plot from "@observablehq/plot";
export { plotToSvg } from "../../packages/cli/src/render/plot.ts";
