export { buildCorpus } from "@crestline/text";
export { builtInVectors } from "@crestline/vectors";
export { claimOf } from "../../../packages/summarize/src/claims/claim.ts";
export { compare } from "../../../packages/summarize/src/claims/differences.ts";
export { describe, FEATURES } from "../../../packages/summarize/src/claims/features.ts";
export { openRelation, relate } from "../../../packages/summarize/src/claims/relation.ts";
