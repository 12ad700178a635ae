// What training, the command line and the project's tools use, beside the public library.

export { systemOf } from "./baselines/system.ts";
export { PairTally } from "./evaluation/pair-report.ts";
export { planOf } from "./evaluation/plan.ts";
export { systemsFor } from "./evaluation/systems.ts";
export { balancedPairs } from "./protocol/pairs.ts";
export { stemOf } from "./rouge/tokens.ts";
