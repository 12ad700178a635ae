#include "kernels/tally.h"

#include <algorithm>
#include <vector>

namespace crestline {
namespace {

// Finds a pair by its two words, each plus one, with open addressing.
class PairTable {
 public:
  PairTable(const Ngrams& ngrams, size_t words) {
    while ((size_t{1} << bits_) < 4 * ngrams.lefts.size) bits_++;
    slots_.resize(size_t{1} << bits_);
    for (uint32_t pair = 0; pair < ngrams.lefts.size; pair++) {
      const uint32_t left = ngrams.lefts[pair] + 1, right = ngrams.rights[pair] + 1;
      Require(left != 0 && right != 0, "pairs of words");
      slots_[SlotOf(left, right)] = {left, right, static_cast<uint32_t>(words + pair + 1)};
    }
  }

  // The pair's number plus one, or 0.
  uint32_t Find(uint32_t left, uint32_t right) const { return slots_[SlotOf(left, right)].number; }

 private:
  struct Slot {
    uint32_t left, right, number;
  };

  size_t SlotOf(uint32_t left, uint32_t right) const {
    const uint64_t key = uint64_t{left} << 32 | right;
    size_t at = static_cast<size_t>((key * 0x9e3779b97f4a7c15) >> (64 - bits_));
    // One branch for all three tests, since only their conjunction can be predicted.
    while ((slots_[at].number != 0) & ((slots_[at].left != left) | (slots_[at].right != right))) {
      at = (at + 1) & (slots_.size() - 1);
    }
    return at;
  }

  std::vector<Slot> slots_;
  unsigned bits_ = 1;
};

void Add(const Record& values, Record& record) {
  for (size_t i = 0; i < std::size(values.sums); i++) record.sums[i] += values.sums[i];
  record.maximum = std::max(record.maximum, values.maximum);
  const double is_first = record.group != values.group;
  for (size_t i = 0; i < std::size(values.group_sums); i++) {
    record.group_sums[i] += is_first * values.group_sums[i];
  }
  record.group = values.group;
}

}  // namespace

void Tally(const Rows& rows, const Ngrams& ngrams, Span<const Record> values, Span<Record> records,
           const Job& job) {
  const auto& [words_by_term, lefts, rights] = ngrams;
  Require(rows.offsets.size == values.size + 1, "values for each row");
  Require(std::is_sorted(rows.offsets.begin(), rows.offsets.end()) &&
              rows.offsets[values.size] <= rows.terms.size,
          "ascending offsets within the terms");
  Require(lefts.size == rights.size && lefts.size <= records.size, "a record for each pair");
  const size_t words = records.size - lefts.size;
  Require(job.simd.largest(words_by_term.data, words_by_term.size) <= words,
          "a record for each word");

  const PairTable pairs(ngrams, words);
  // A row's n-grams, and the places among them of the words that directly follow another.
  std::vector<uint32_t> found;
  std::vector<size_t> seconds;
  for (size_t row = 0; row < values.size; row++) {
    job.ThrowIfCancelled();
    const Record own = values[row];
    if (own.group == 0) continue;
    found.resize(std::max(found.size(), 2 * rows[row].size));
    seconds.resize(found.size());
    // Each pass drops the unknown by a sum, since a branch could not be predicted.
    size_t count = 0, joined = 0;
    uint32_t left = 0;
    for (uint32_t term : rows[row]) {
      const uint32_t word = term < words_by_term.size ? words_by_term[term] : 0;
      found[count] = word;
      seconds[joined] = count;
      joined += (left != 0) & (word != 0);
      count += word != 0;
      left = word;
    }
    for (size_t i = 0; i < joined; i++) {
      found[count] = pairs.Find(found[seconds[i] - 1], found[seconds[i]]);
      count += found[count] != 0;
    }
    for (size_t i = 0; i < count; i++) Add(own, records[found[i] - 1]);
  }
}

}  // namespace crestline
