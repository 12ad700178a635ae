export { TRAINERS } from "./registry.ts";
export { type TrainOptions, train } from "./train.ts";
