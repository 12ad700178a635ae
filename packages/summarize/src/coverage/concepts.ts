/** The words and word pairs of some sentences. Stop words are in, since a person's summary has them too. */
export { Ngrams as Concepts } from "@crestline/kernels/statistics";
