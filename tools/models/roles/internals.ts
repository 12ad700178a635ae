export { seededRandom, shuffled } from "@crestline/foundation";
export {
  isOfGrammar,
  OUTPUTS,
  RoleModel,
  slotOf,
  surfaceFeatures,
} from "@crestline/summarize/stages";
export { buildCorpus, Form, positionOf, rowSize, sentenceLine } from "@crestline/text";
export { builtInVectors } from "@crestline/vectors";
