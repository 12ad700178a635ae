export { checkOptions } from "@crestline/summarize/adapters";
export {
  describeCandidates,
  signsOfMinor,
  taskFor,
  topicalityOf,
} from "@crestline/summarize/stages";
export { buildCorpus, sentenceLine } from "@crestline/text";
