// Compares each instruction set that this processor runs with naive versions of the kernels.
// With an instruction set's name as its argument, it tests that one, and fails if it is missing.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <random>
#include <set>
#include <string>

#include "kernels/dense_density.h"
#include "kernels/dense_search.h"
#include "kernels/density.h"
#include "kernels/knapsack.h"
#include "kernels/layer.h"
#include "kernels/nearest_denser.h"
#include "kernels/nth_cosine.h"

namespace crestline {
namespace {

using Numbers = std::vector<uint32_t>;

std::mt19937 generator(2017);
uint32_t Below(size_t limit) { return static_cast<uint32_t>(generator() % limit); }

template <typename T>
Span<const T> In(const std::vector<T>& items) {
  return {items.data(), items.size()};
}

template <typename T>
Span<T> Out(std::vector<T>& items) {
  return {items.data(), items.size()};
}

void Check(bool passed, const Job& job, const std::string& what) {
  if (passed) return;
  std::fprintf(stderr, "%s: wrong %s\n", job.simd.name, what.c_str());
  std::exit(1);
}

struct Shape {
  const char* name;
  size_t rows, longest, vocabulary;
  uint32_t id_step;
};

// Between them they reach every counter width, partial tiles and batches, and renumbering.
constexpr Shape kShapes[] = {
    {"no rows", 0, 0, 1, 1},
    {"empty rows", 5, 0, 1, 1},
    {"copies", 513, 3, 5, 1},
    {"sentences", 1100, 20, 300, 1},
    {"huge ids", 130, 70, 4000, 1'000'003},
    {"long rows", 12, 9000, 9500, 1},
};

struct Sets {
  Numbers offsets{0};
  Numbers terms;

  Sets() = default;
  explicit Sets(const Shape& shape) {
    for (size_t row = 0; row < shape.rows; row++) {
      std::set<uint32_t> set;
      for (const size_t size = Below(shape.longest + 1); set.size() < size;) {
        set.insert(Below(std::min<size_t>(shape.vocabulary, 1 + Below(2 * shape.vocabulary))));
      }
      for (uint32_t term : set) terms.push_back(term * shape.id_step);
      offsets.push_back(static_cast<uint32_t>(terms.size()));
    }
  }

  Rows rows() const { return {In(offsets), In(terms)}; }
};

struct Overlap {
  double shared;
  double norm;
};

// One element for each row of `a` and row of `b`. The terms of each row ascend.
using Overlaps = std::vector<std::vector<Overlap>>;

Overlaps AllOverlaps(const Rows& a, const Rows& b) {
  Overlaps all(a.count());
  Numbers both;
  for (size_t i = 0; i < a.count(); i++) {
    for (size_t j = 0; j < b.count(); j++) {
      both.clear();
      std::set_intersection(a[i].begin(), a[i].end(), b[j].begin(), b[j].end(),
                            std::back_inserter(both));
      all[i].push_back({double(both.size()), std::sqrt(double(a[i].size * b[j].size))});
    }
  }
  return all;
}

void TestDensity(const Rows& rows, const std::optional<Rows>& against, const std::string& name,
                 const std::vector<Job>& jobs) {
  const Overlaps overlaps = AllOverlaps(rows, against.value_or(rows));
  for (double threshold : {0.0, 0.1, 0.25, 0.5, 0.8, 0.999, 1.0}) {
    Numbers expected(rows.count());
    for (size_t i = 0; i < rows.count(); i++) {
      for (size_t j = 0; j < overlaps[i].size(); j++) {
        const auto [shared, norm] = overlaps[i][j];
        expected[i] += (against || i != j) && shared > threshold * norm;
      }
    }
    for (const Job& job : jobs) {
      Numbers counts(rows.count(), 7);
      Density(rows, against, threshold, Out(counts), job);
      Check(counts == expected, job, "density of " + name + " at " + std::to_string(threshold));
    }
  }
}

void TestNearestDenser(const Rows& rows, bool some, const std::string& name,
                       const std::vector<Job>& jobs) {
  const Overlaps overlaps = AllOverlaps(rows, rows);
  Numbers counts(rows.count()), asked(some ? rows.count() / 2 : rows.count());
  for (uint32_t& count : counts) count = Below(4) * 1'400'000'000;
  for (uint32_t i = 0; i < asked.size(); i++) asked[i] = some ? Below(rows.count()) : i;

  std::vector<int32_t> expected_index(asked.size(), -1);
  std::vector<double> expected_similarity(asked.size());
  for (size_t slot = 0; slot < asked.size(); slot++) {
    for (size_t i = asked[slot], j = 0; j < rows.count(); j++) {
      const bool denser = counts[j] > counts[i] || (counts[j] == counts[i] && j < i);
      const auto [shared, norm] = overlaps[i][j];
      if (!denser || shared == 0 || shared / norm <= expected_similarity[slot]) continue;
      expected_index[slot] = static_cast<int32_t>(j);
      expected_similarity[slot] = shared / norm;
    }
  }
  for (const Job& job : jobs) {
    std::vector<int32_t> index(asked.size());
    std::vector<double> similarity(asked.size());
    const auto only = some ? std::optional(In(asked)) : std::nullopt;
    NearestDenser(rows, In(counts), only, {Out(index), Out(similarity)}, job);
    Check(index == expected_index && similarity == expected_similarity, job, "nearest of " + name);
  }
}

// Rows {i mod 3} and {i mod 3, 3 + i mod 7} have counts that follow from arithmetic, so there can
// be more of them than one block holds.
void TestSeveralBlocks(const std::vector<Job>& jobs) {
  constexpr uint32_t kEach = 6300;
  Sets sets;
  for (uint32_t i = 0; i < 22 * kEach; i++) {
    sets.terms.push_back(i % 3);
    if (i >= kEach) sets.terms.push_back(3 + i % 7);
    sets.offsets.push_back(static_cast<uint32_t>(sets.terms.size()));
  }
  Numbers expected(22 * kEach, kEach - 1 + kEach / 3);
  std::fill_n(expected.begin(), kEach, 22 * kEach / 3 - 1);
  Numbers counts(expected.size());
  Density(sets.rows(), std::nullopt, 0.6, Out(counts), jobs.front());
  Check(counts == expected, jobs.front(), "density of several blocks");
}

double NaiveCosine(Span<const int8_t> a, Span<const int8_t> b) {
  const auto dot = [](auto x, auto y) {
    return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
  };
  return dot(a, b) == 0 ? 0 : dot(a, b) / std::sqrt(dot(a, a) * dot(b, b));
}

void TestDense(size_t count, size_t dimensions, const std::vector<Job>& jobs) {
  constexpr int8_t kValues[] = {-128, 0, 1, 64, 127};
  constexpr double kThreshold = 0.5;
  std::vector<int8_t> values(count * dimensions);
  for (int8_t& value : values) value = kValues[Below(5)];
  const Vectors rows{In(values), dimensions};

  std::vector<double> expected_cosines, best(count);
  Numbers expected_counts(count);
  std::vector<int32_t> expected_index(count, -1);
  for (size_t i = 0; i < count; i++) {
    for (size_t j = 0; j < count; j++) {
      const double cosine = expected_cosines.emplace_back(NaiveCosine(rows[i], rows[j]));
      expected_counts[i] += i != j && cosine > kThreshold;
      if (i == j || cosine <= best[i]) continue;
      best[i] = cosine;
      expected_index[i] = static_cast<int32_t>(j);
    }
  }
  for (const Job& job : jobs) {
    std::vector<double> cosines(count * count), similarity(count);
    Numbers counts(count);
    std::vector<int32_t> index(count);
    Cosines(rows, rows, Out(cosines), job);
    Density(rows, std::nullopt, kThreshold, Out(counts), job);
    NearestNeighbours(rows, std::nullopt, 1, {Out(index), Out(similarity)}, job);
    const std::string shape = " in " + std::to_string(dimensions) + " dimensions";
    Check(cosines == expected_cosines, job, "cosines" + shape);
    Check(counts == expected_counts, job, "density" + shape);
    Check(index == expected_index && similarity == best, job, "neighbours" + shape);
  }
}

// Tries every subset. Item 0 is the highest bit, so a greater subset holds earlier items.
std::vector<uint8_t> NaiveKnapsack(const std::vector<double>& values, const Numbers& weights,
                                   uint32_t capacity) {
  std::vector<uint8_t> best, taken(values.size());
  double best_value = 0;
  for (size_t subset = 0; subset < size_t{1} << values.size(); subset++) {
    for (size_t i = 0; i < taken.size(); i++) taken[i] = (subset >> (taken.size() - 1 - i)) & 1;
    const double value = std::inner_product(taken.begin(), taken.end(), values.begin(), 0.0);
    const uint32_t weight = std::inner_product(taken.begin(), taken.end(), weights.begin(), 0u);
    if (weight > capacity || value < best_value) continue;
    best = taken;
    best_value = value;
  }
  return best;
}

void TestKnapsack(const std::vector<Job>& jobs) {
  for (int round = 0; round < 500; round++) {
    std::vector<double> values(Below(10));
    Numbers weights(values.size());
    for (double& value : values) value = Below(9) / 4.0 - 0.25;
    for (uint32_t& weight : weights) weight = Below(30);
    const uint32_t capacity = Below(80);
    const std::vector<uint8_t> expected = NaiveKnapsack(values, weights, capacity);
    for (const Job& job : jobs) {
      std::vector<uint8_t> taken(values.size());
      Knapsack(In(values), In(weights), capacity, Out(taken), job);
      Check(taken == expected, job, "knapsack in round " + std::to_string(round));
    }
  }
}

void TestLayer(const std::vector<Job>& jobs) {
  for (int round = 0; round < 100; round++) {
    const uint32_t inputs = 1 + Below(30);
    const size_t units = kUnitsAtOnce * (1 + Below(10)), count = Below(5);
    std::vector<float> rows(count * inputs), expected;
    std::vector<double> weights((inputs + 1) * units);
    for (float& value : rows) value = static_cast<float>(Below(2000)) / 997 - 1;
    for (double& weight : weights) weight = static_cast<float>(Below(2000)) / 991 - 1;
    for (size_t at = 0; at < count * units; at++) {
      double sum = weights[inputs * units + at % units];
      for (size_t i = 0; i < inputs; i++) {
        sum += rows[at / units * inputs + i] * weights[i * units + at % units];
      }
      expected.push_back(static_cast<float>(std::max(sum, 0.0)));
    }
    for (const Job& job : jobs) {
      std::vector<float> sums(expected.size());
      Layer(In(rows), inputs, In(weights), 0, Out(sums), job);
      Check(sums == expected, job, "layer in round " + std::to_string(round));
    }
  }
}

void TestNthCosine(const Rows& rows, const std::string& name, const std::vector<Job>& jobs) {
  const Overlaps overlaps = AllOverlaps(rows, rows);
  std::vector<double> bins;
  for (size_t i = 0; i < rows.count(); i++) {
    for (size_t j = 0; j < i; j++) {
      const auto [shared, norm] = overlaps[i][j];
      if (shared > 0) bins.push_back(kCosineBins * shared / norm);
    }
  }
  std::sort(bins.rbegin(), bins.rend());
  for (uint32_t count : {1, 40, 3000}) {
    const double expected = std::max(1.0, count <= bins.size() ? bins[count - 1] : 0);
    for (const Job& job : jobs) {
      Check(std::abs(NthCosine(rows, count, job) - expected) < 0.501, job, "cosine of " + name);
    }
  }
}

void TestAll(const std::vector<Job>& jobs) {
  for (const Shape& shape : kShapes) {
    const Sets sets(shape), others(Shape{"", 70, shape.longest % 100, 300, shape.id_step});
    TestDensity(sets.rows(), std::nullopt, shape.name, jobs);
    TestDensity(sets.rows(), others.rows(), shape.name + std::string(" against others"), jobs);
    TestNthCosine(sets.rows(), shape.name, jobs);
    TestNearestDenser(sets.rows(), false, shape.name, jobs);
    TestNearestDenser(sets.rows(), true, "some " + std::string(shape.name), jobs);
  }
  TestSeveralBlocks(jobs);
  TestDense(0, 4, jobs);
  TestDense(579, 3, jobs);
  TestDense(70, 131, jobs);
  TestKnapsack(jobs);
  TestLayer(jobs);
}

}  // namespace
}  // namespace crestline

int main(int argc, char** argv) {
  crestline::Control control;
  std::vector<crestline::Job> jobs;
  for (const crestline::InstructionSet* simd : crestline::SupportedInstructionSets()) {
    if (argc < 2 || std::string(argv[1]) == simd->name) jobs.push_back({*simd, 3, control});
  }
  if (jobs.empty()) {
    std::fprintf(stderr, "This processor does not run %s.\n", argv[1]);
    return 1;
  }
  crestline::TestAll(jobs);
  for (const crestline::Job& job : jobs) std::printf("%s: passed\n", job.simd.name);
}
