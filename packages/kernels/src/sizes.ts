// Sizes that the C++ kernels have too.

/** `nthCosine` rounds to this many parts of 1. */
export const COSINE_BINS = 1000;

/** The columns that `tally` reads for a sequence, and writes for an n-gram. */
export const RECORD = 11;
