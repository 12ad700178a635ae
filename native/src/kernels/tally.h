#pragma once

#include <cstdint>

#include "kernels/job.h"
#include "kernels/rows.h"
#include "kernels/span.h"

namespace crestline {

// Some words and pairs of words, numbered in that order.
struct Ngrams {
  Span<const uint32_t> words_by_term;  // A term's word plus one, or 0.
  Span<const uint32_t> lefts;
  Span<const uint32_t> rights;
};

// A row's values, or what an n-gram has gathered of them. kernels/src/statistics.ts says how.
struct Record {
  double sums[5];
  double maximum;
  double group_sums[4];
  double group;
};

// Adds each row's values to the records of the n-grams in it. A row is a sequence here, not a set.
void Tally(const Rows& rows, const Ngrams& ngrams, Span<const Record> values, Span<Record> records,
           const Job& job);

}  // namespace crestline
