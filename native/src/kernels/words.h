#pragma once

#include <cstdint>

#include "kernels/span.h"

namespace crestline {

constexpr uint32_t kWindowLength = 16384;
constexpr uint32_t kMaxSpans = 256;

// kernels/src/workspace.ts says what each column holds, and word-table.ts what the kernels do.
struct Workspace {
  using ByToken = uint32_t[kWindowLength + 1];
  using BySpan = uint32_t[kMaxSpans];

  ByToken lows, highs, marks, entries, terms, set_terms, new_entries;
  BySpan starts, ends, sentences;
  BySpan token_ends, mark_ends, set_ends, word_counts, content_counts, fingerprints;
};

struct WordSlot {
  uint32_t low, high, entry, spelling;
};

struct Vocabulary {
  Span<uint32_t> terms_by_lexeme;
  Span<uint32_t> last_seen;
  uint32_t term_count;
};

// Returns a bit for each kind of mark that it met.
uint32_t ScanWords(Workspace& space, uint32_t spans, Span<const uint16_t> units,
                   Span<const uint16_t> kinds, uint32_t factor);

// Returns the number of new terms, or -1 if the table lacks a word.
int32_t FindTerms(Workspace& space, uint32_t spans, Span<const WordSlot> table,
                  const Vocabulary& vocabulary);

}  // namespace crestline
