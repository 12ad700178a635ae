// All that the results page measures, in one bundle, so that its parts share one loaded encoder.
export { plotToSvg } from "@crestline/cli/render/plot";
export * from "@crestline/eval";
export { systemOf } from "@crestline/eval/baselines/system";
export { systemsFor } from "@crestline/eval/systems/registry";
export { loadEncoder } from "@crestline/neural/encoder/load";
export { DEFAULT_ENCODER, OPTIONS } from "@crestline/summarize/adapters";
export { PACSUM_PARAMETERS, pacsumWith } from "@crestline/summarize/stages";
export { train } from "@crestline/train/train";
export * as Plot from "@observablehq/plot";
