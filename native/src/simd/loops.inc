// The inner loops of every instruction set. The file that includes this one supplies:
//   Vector                      64-bit lanes, with & | ^ + <<
//   Xor3, Majority              the two outputs of a full adder, bit by bit
//   CountBits, SumLanes         the set bits of each lane, and the sum of the lanes
//   kRealLanes, RelaxLanes      one knapsack step on that many doubles
//   Sums, kSumsAtOnce           32-bit lanes, and how many a row of a panel may keep in registers
//   kPacking, MultiplyAdd       adds to each lane the dot product of the values in two words
//   GreaterLanes                a bit for each lane whose scaled sum exceeds its bar

constexpr size_t kParts = sizeof(Mask) / sizeof(Vector);

CRESTLINE_INLINE Vector Load(const Mask& mask, size_t part) {
  Vector vector;
  std::memcpy(&vector, mask.words + part * (kWords / kParts), sizeof vector);
  return vector;
}

CRESTLINE_INLINE void Store(Mask& mask, size_t part, Vector vector) {
  std::memcpy(mask.words + part * (kWords / kParts), &vector, sizeof vector);
}

// Adds `carry` to `plane` and returns the next carry.
CRESTLINE_INLINE Vector HalfAdd(Vector& plane, Vector carry) {
  const Vector next = plane & carry;
  plane = plane ^ carry;
  return next;
}

CRESTLINE_INLINE Vector FullAdd(Vector& plane, Vector a, Vector b) {
  const Vector carry = Majority(plane, a, b);
  plane = Xor3(plane, a, b);
  return carry;
}

// The counters of a Quorum for one vector's worth of columns.
template <size_t kPlanes>
struct Counters {
  Vector planes[kPlanes];
  Vector overflow;

  CRESTLINE_INLINE void Reset(const Quorum& quorum, size_t part) {
    CRESTLINE_UNROLL
    for (size_t p = 0; p < kPlanes; p++) planes[p] = Load(quorum.start[p], part);
    overflow = Vector{};
  }

  CRESTLINE_INLINE void Carry(Vector carry) {
    CRESTLINE_UNROLL
    for (size_t p = 1; p < kPlanes; p++) carry = HalfAdd(planes[p], carry);
    overflow = overflow | carry;
  }
};

template <size_t kPlanes>
void MatchWith(const Tile& tile, const Quorum& quorum, const Batch& batch, Mask* __restrict hits) {
  const size_t size = batch.size;
  for (size_t row = 0; row < batch.count; row++) {
    const uint32_t* term = batch.terms + batch.picks[row] * size;
    const uint32_t* const end = term + size;
    Counters<kPlanes> parts[kParts];
    CRESTLINE_UNROLL
    for (size_t i = 0; i < kParts; i++) parts[i].Reset(quorum, i);
    if (size % 2 == 1) {
      const Mask& a = tile[*term++];
      CRESTLINE_UNROLL
      for (size_t i = 0; i < kParts; i++) parts[i].Carry(HalfAdd(parts[i].planes[0], Load(a, i)));
    }
    // A full adder takes two terms at once, so the higher planes move half as often.
    for (; term != end; term += 2) {
      const Mask& a = tile[term[0]];
      const Mask& b = tile[term[1]];
      CRESTLINE_UNROLL
      for (size_t i = 0; i < kParts; i++) {
        parts[i].Carry(FullAdd(parts[i].planes[0], Load(a, i), Load(b, i)));
      }
    }
    CRESTLINE_UNROLL
    for (size_t i = 0; i < kParts; i++) {
      Store(hits[row], i, parts[i].overflow & Load(quorum.active, i));
    }
  }
}

void Match(const Tile& tile, const Quorum& quorum, const Batch& batch, Mask* hits) {
  switch (quorum.planes) {
    case 1:
      return MatchWith<1>(tile, quorum, batch, hits);
    case 2:
      return MatchWith<2>(tile, quorum, batch, hits);
    case 3:
      return MatchWith<3>(tile, quorum, batch, hits);
    case 4:
      return MatchWith<4>(tile, quorum, batch, hits);
    case 5:
      return MatchWith<5>(tile, quorum, batch, hits);
    case 6:
      return MatchWith<6>(tile, quorum, batch, hits);
    case 12:
      return MatchWith<12>(tile, quorum, batch, hits);
    default:
      return MatchWith<Quorum::kMaxPlanes>(tile, quorum, batch, hits);
  }
}

// Four rows share one sum across the lanes, in 16 bits each.
CRESTLINE_INLINE void TallyRows(const Mask* hits, uint32_t* counts) {
  for (size_t row = 0; row < kBatch; row += 4) {
    Vector packed{};
    CRESTLINE_UNROLL
    for (size_t i = 0; i < 4; i++) {
      Vector bits{};
      CRESTLINE_UNROLL
      for (size_t part = 0; part < kParts; part++) {
        bits = bits + CountBits(Load(hits[row + i], part));
      }
      packed = packed | bits << (16 * i);
    }
    const uint64_t sums = SumLanes(packed);
    CRESTLINE_UNROLL
    for (size_t i = 0; i < 4; i++) counts[row + i] += static_cast<uint16_t>(sums >> (16 * i));
  }
}

// Adds 2^kLevel masks to the planes below kLevel, at one full adder a mask, and returns the carry.
template <size_t kLevel>
CRESTLINE_INLINE Vector Fold(const Mask* hits, size_t part, Vector* planes) {
  if constexpr (kLevel == 0) {
    return Load(*hits, part);
  } else {
    const Vector a = Fold<kLevel - 1>(hits, part, planes);
    const Vector b = Fold<kLevel - 1>(hits + (size_t{1} << (kLevel - 1)), part, planes);
    return FullAdd(planes[kLevel - 1], a, b);
  }
}

CRESTLINE_INLINE void TallyColumns(const Mask* hits, ColumnCounts& counts) {
  for (size_t part = 0; part < kParts; part++) {
    Vector low[kBatchBits];
    CRESTLINE_UNROLL
    for (size_t p = 0; p < kBatchBits; p++) low[p] = Load(counts.planes[p], part);
    Vector carry = Fold<kBatchBits>(hits, part, low);
    CRESTLINE_UNROLL
    for (size_t p = 0; p < kBatchBits; p++) Store(counts.planes[p], part, low[p]);
    for (size_t p = kBatchBits; p < ColumnCounts::kPlanes; p++) {
      Vector plane = Load(counts.planes[p], part);
      carry = HalfAdd(plane, carry);
      Store(counts.planes[p], part, plane);
    }
  }
}

void Tally(const Mask* hits, uint32_t* row_counts, ColumnCounts& column_counts) {
  TallyRows(hits, row_counts);
  TallyColumns(hits, column_counts);
}

// Goes downward, so that every read sees the table as it was before this item.
void Relax(double* best, size_t first, size_t end, size_t weight, double value, uint8_t* taken) {
  for (size_t octet = end; octet-- > first;) {
    unsigned bits = 0;
    CRESTLINE_UNROLL
    for (size_t lane = 8; lane > 0; lane -= kRealLanes) {
      double* cell = best + octet * 8 + lane - kRealLanes;
      bits = bits << kRealLanes | RelaxLanes(cell, cell - weight, value);
    }
    taken[octet] = static_cast<uint8_t>(bits);
  }
}

uint32_t Largest(const uint32_t* numbers, size_t count) {
  uint32_t largest = 0;
  for (size_t i = 0; i < count; i++) largest = numbers[i] > largest ? numbers[i] : largest;
  return largest;
}

constexpr size_t kSumLanes = sizeof(Sums) / sizeof(int32_t);

// The dot products of kRowsAtOnce vectors with kSumsAtOnce registers of columns, from `first` on.
CRESTLINE_INLINE void MultiplyBlock(const PanelLine<int32_t>* panel, size_t first,
                                    const int32_t* words, size_t width, const int32_t* offsets,
                                    PanelLine<int32_t>* dots) {
  Sums sums[kRowsAtOnce][kSumsAtOnce];
  CRESTLINE_UNROLL
  for (size_t r = 0; r < kRowsAtOnce; r++) {
    CRESTLINE_UNROLL
    for (size_t i = 0; i < kSumsAtOnce; i++) sums[r][i] = Sums{} + offsets[r];
  }
  size_t w = 0;
  do {
    CRESTLINE_UNROLL
    for (size_t i = 0; i < kSumsAtOnce; i++) {
      Sums columns;
      std::memcpy(&columns, panel[w].columns + first + i * kSumLanes, sizeof columns);
      CRESTLINE_UNROLL
      for (size_t r = 0; r < kRowsAtOnce; r++) {
        sums[r][i] = MultiplyAdd(sums[r][i], columns, Sums{} + words[r * width + w]);
      }
    }
  } while (++w < width);
  CRESTLINE_UNROLL
  for (size_t r = 0; r < kRowsAtOnce; r++) {
    CRESTLINE_UNROLL
    for (size_t i = 0; i < kSumsAtOnce; i++) {
      const Sums sum = sums[r][i];
      std::memcpy(dots[r].columns + first + i * kSumLanes, &sum, sizeof sum);
    }
  }
}

void Multiply(const PanelLine<int32_t>* panel, const PackedBatch& batch, PanelLine<int32_t>* dots) {
  const auto [words, width, offsets, count] = batch;
  for (size_t row = 0; row < count; row += kRowsAtOnce) {
    for (size_t first = 0; first < kPanelColumns; first += kSumsAtOnce * kSumLanes) {
      MultiplyBlock(panel, first, words + row * width, width, offsets + row, dots + row);
    }
  }
}

void Exceed(const PanelLine<int32_t>* dots, const float* scales, size_t count,
            const PanelLine<float>& bars, Mask* __restrict hits, size_t word) {
  for (size_t row = 0; row < count; row++) {
    uint64_t bits = 0;
    CRESTLINE_UNROLL
    for (size_t c = 0; c < kPanelColumns; c += kSumLanes) {
      bits |= uint64_t{GreaterLanes(dots[row].columns + c, scales[row], bars.columns + c)} << c;
    }
    hits[row].words[word] = bits;
  }
}

#ifdef __GNUC__
using Reals = double __attribute__((vector_size(sizeof(double) * kUnitsAtOnce)));
#else
using Reals = double;
#endif
constexpr size_t kUnitLanes = sizeof(Reals) / sizeof(double);

template <size_t kRows, size_t kUnits>
CRESTLINE_INLINE void WeighBlock(const float* rows, size_t inputs, const double* weights,
                                 size_t units, double floor, float* sums) {
  Reals blocks[kRows][kUnits / kUnitLanes];
  for (auto& block : blocks) std::memcpy(block, weights + inputs * units, sizeof block);
  for (size_t input = 0; input < inputs; input++, weights += units) {
    CRESTLINE_UNROLL
    for (size_t row = 0; row < kRows; row++) {
      CRESTLINE_UNROLL
      for (size_t i = 0; i < kUnits / kUnitLanes; i++) {
        Reals line;
        std::memcpy(&line, weights + i * kUnitLanes, sizeof line);
        blocks[row][i] += double{rows[row * inputs + input]} * line;
      }
    }
  }
  CRESTLINE_UNROLL
  for (size_t row = 0; row < kRows; row++) {
    for (Reals& lanes : blocks[row]) lanes = lanes > floor ? lanes : floor;
    double reals[kUnits];
    std::memcpy(reals, blocks[row], sizeof reals);
    for (size_t unit = 0; unit < kUnits; unit++) {
      sums[row * units + unit] = static_cast<float>(reals[unit]);
    }
  }
}

template <size_t kRows>
CRESTLINE_INLINE void WeighRows(const float* rows, size_t inputs, const double* weights,
                                size_t units, double floor, float* sums) {
  size_t unit = 0;
  for (; unit + 4 * kUnitsAtOnce <= units; unit += 4 * kUnitsAtOnce) {
    WeighBlock<kRows, 4 * kUnitsAtOnce>(rows, inputs, weights + unit, units, floor, sums + unit);
  }
  for (; unit < units; unit += kUnitsAtOnce) {
    WeighBlock<kRows, kUnitsAtOnce>(rows, inputs, weights + unit, units, floor, sums + unit);
  }
}

// Several rows go at once, so that an addition need not wait for the one before it.
void Weigh(const float* rows, size_t count, size_t inputs, const double* weights, size_t units,
           double floor, float* sums) {
  constexpr size_t kRows = 3;
  size_t row = 0;
  for (; row + kRows <= count; row += kRows) {
    WeighRows<kRows>(rows + row * inputs, inputs, weights, units, floor, sums + row * units);
  }
  for (; row < count; row++) {
    WeighRows<1>(rows + row * inputs, inputs, weights, units, floor, sums + row * units);
  }
}
