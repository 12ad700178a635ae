#include "kernels/words.h"

#include <algorithm>

namespace crestline {
namespace {

constexpr uint32_t kSpace = 5;
constexpr uint32_t kEntryShift = 2;
constexpr uint32_t kIsTerm = 1;
constexpr uint32_t kIsContent = 2;

uint32_t HashHigh(uint32_t hash, uint32_t code) { return (hash << 7 | hash >> 25) + code; }

// A processor cannot predict where a word ends, so this does not branch there: every unit writes
// the hashes so far, and a mask decides which of them stay.
void ScanSpan(Workspace& space, uint32_t span, const uint16_t* units, const uint16_t* kinds,
              uint32_t factor, size_t tokens, size_t marks) {
  uint32_t low = 0, high = 0, was_letter = 0;
  for (size_t at = space.starts[span], end = space.ends[span]; at < end; at++) {
    const uint32_t kind = kinds[units[at]];
    const uint32_t is_letter = 0 - uint32_t{kind > kSpace};
    space.lows[tokens] = low;
    space.highs[tokens] = high;
    tokens += was_letter > is_letter;
    if (kind < kSpace) space.marks[marks++] = static_cast<uint32_t>(tokens << 16 | at);
    low = (low ^ kind) * (factor & is_letter);
    high = HashHigh(high, kind) & is_letter;
    was_letter = is_letter;
  }
  space.lows[tokens] = low;
  space.highs[tokens] = high;
  space.token_ends[span] = static_cast<uint32_t>(tokens + (was_letter & 1));
  space.mark_ends[span] = static_cast<uint32_t>(marks);
}

size_t HomeOf(Span<const WordSlot> table, uint32_t low) {
  return (low ^ low >> 15) / 4 & (table.size - 1);
}

const WordSlot& SlotOf(Span<const WordSlot> table, uint32_t low, uint32_t high) {
  for (size_t at = HomeOf(table, low), left = table.size;; at++) {
    const WordSlot& slot = table[at & (table.size - 1)];
    if (((slot.low ^ low) | (slot.high ^ high)) == 0 || slot.entry == 0) return slot;
    Require(--left > 0, "an empty slot");
  }
}

// Returns whether all words are known.
bool FindEntries(Workspace& space, uint32_t spans, Span<const WordSlot> table) {
  // A loop without branches lets the rare words wait for memory together.
  for (size_t token = 0, end = space.token_ends[spans - 1]; token < end; token++) {
    space.entries[token] = table[HomeOf(table, space.lows[token])].entry;
  }
  bool are_known = true;
  for (size_t span = 0, token = 0; span < spans; span++) {
    uint32_t fingerprint = 0;
    for (const size_t end = space.token_ends[span]; token < end; token++) {
      const WordSlot slot = SlotOf(table, space.lows[token], space.highs[token]);
      space.entries[token] = slot.entry;
      are_known &= slot.entry != 0;
      fingerprint = HashHigh((fingerprint ^ slot.spelling) * 0x01000193, 1);
    }
    space.fingerprints[span] = fingerprint;
  }
  return are_known;
}

uint32_t NumberTerms(Workspace& space, size_t tokens, const Vocabulary& vocabulary) {
  const auto [terms_by_lexeme, last_seen, term_count] = vocabulary;
  uint32_t added = 0;
  for (size_t token = 0; token < tokens; token++) {
    const uint32_t entry = space.entries[token];
    Require(entry >> kEntryShift < terms_by_lexeme.size, "room for each lexeme");
    uint32_t& number = terms_by_lexeme[entry >> kEntryShift];
    // Whether a word is new cannot be predicted either.
    const uint32_t is_new = number == 0;
    space.new_entries[added] = entry;
    added += is_new;
    number |= (term_count + added) & (0 - is_new);
    space.terms[token] = number - 1;
  }
  return added;
}

void FillSets(Workspace& space, uint32_t spans, Span<uint32_t> last_seen) {
  for (size_t span = 0, token = 0, set_end = 0; span < spans; span++) {
    const uint32_t sentence = space.sentences[span];
    uint32_t content_words = 0;
    for (const size_t end = space.token_ends[span]; token < end; token++) {
      const uint32_t term = space.terms[token], entry = space.entries[token];
      Require(term < last_seen.size, "room for each term");
      space.set_terms[set_end] = term;
      set_end += (last_seen[term] < sentence) & entry & kIsTerm;
      last_seen[term] = sentence;
      content_words += (entry & kIsContent) != 0;
    }
    space.set_ends[span] = static_cast<uint32_t>(set_end);
    space.content_counts[span] = content_words;
  }
}

}  // namespace

uint32_t ScanWords(Workspace& space, uint32_t spans, Span<const uint16_t> units,
                   Span<const uint16_t> kinds, uint32_t factor) {
  Require(spans <= kMaxSpans && units.size >= kWindowLength && kinds.size > UINT16_MAX,
          "whole arrays");
  uint32_t met = 0;
  for (uint32_t span = 0, passed = 0, token = 0, mark = 0; span < spans; span++) {
    const uint32_t start = space.starts[span], end = space.ends[span];
    Require(passed <= start && start <= end && end <= kWindowLength, "rising spans");
    ScanSpan(space, span, units.data, kinds.data, factor, token, mark);
    // A word starts at each token and each mark, unless it follows one directly.
    uint32_t words = space.token_ends[span] - token;
    for (; mark < space.mark_ends[span]; mark++) {
      const uint32_t at = space.marks[mark] & UINT16_MAX;
      met |= 1u << kinds[units[at]];
      words += at == start || kinds[units[at - 1]] == kSpace;
      words -= at + 1 < end && kinds[units[at + 1]] > kSpace;
    }
    space.word_counts[span] = words;
    token = space.token_ends[span];
    passed = end;
  }
  return met;
}

int32_t FindTerms(Workspace& space, uint32_t spans, Span<const WordSlot> table,
                  const Vocabulary& vocabulary) {
  const uint32_t* const ends = space.token_ends;
  Require(spans > 0 && spans <= kMaxSpans && std::is_sorted(ends, ends + spans) &&
              ends[spans - 1] <= kWindowLength,
          "scanned spans");
  Require(table.size > 0 && (table.size & (table.size - 1)) == 0, "a power of two of slots");
  if (!FindEntries(space, spans, table)) return -1;
  const uint32_t added = NumberTerms(space, ends[spans - 1], vocabulary);
  FillSets(space, spans, vocabulary.last_seen);
  return static_cast<int32_t>(added);
}

}  // namespace crestline
