// The addon's exports, typed in packages/kernels/src/native/addon.ts. The word kernels run at
// once, and return a number. Every other kernel takes (instructionSet, threads, control,
// ...arrays), and fills result arrays that the caller brings. Without `control` it runs at once.
// With it, it runs in the background on the very same arrays, which the caller must own and leave
// alone.

#include <napi.h>

#include <cmath>
#include <optional>
#include <string>

#include "binding/background.h"
#include "kernels/dense_density.h"
#include "kernels/dense_search.h"
#include "kernels/density.h"
#include "kernels/knapsack.h"
#include "kernels/layer.h"
#include "kernels/nearest_denser.h"
#include "kernels/nth_cosine.h"
#include "kernels/tally.h"
#include "kernels/words.h"

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE >= 11
// These headers call it from every allocator, but older systems' libstdc++ lacks it. Linking that
// library statically would tie the addon to a newer glibc instead.
void std::__throw_bad_array_new_length() { throw std::bad_array_new_length(); }
#endif

namespace crestline {
namespace {

// Reads a call's arguments in order, and throws a TypeError at the first of the wrong type.
class Arguments {
 public:
  explicit Arguments(const Napi::CallbackInfo& call) : call_(call) {}

  double Number() { return Next().As<Napi::Number>().DoubleValue(); }

  uint32_t Whole() {
    const double number = Number();
    Expect(number >= 0 && number <= UINT32_MAX && number == std::floor(number), "a whole number");
    return static_cast<uint32_t>(number);
  }

  template <typename T>
  Span<T> Array(napi_typedarray_type expected) {
    napi_typedarray_type type;
    size_t length;
    void* data;
    const napi_status status =
        napi_get_typedarray_info(call_.Env(), Next(), &type, &length, &data, nullptr, nullptr);
    Expect(status == napi_ok && type == expected, "another kind of typed array");
    return {static_cast<T*>(data), length};
  }

  Span<const uint32_t> Words() { return Array<const uint32_t>(napi_uint32_array); }

  // An array of `Element`, as structs of that one type.
  template <typename T, typename Element>
  Span<T> Structs(napi_typedarray_type expected) {
    const Span<Element> elements = Array<Element>(expected);
    return {reinterpret_cast<T*>(elements.data), elements.size * sizeof(Element) / sizeof(T)};
  }

  Workspace& ReadWorkspace() {
    const auto spaces = Structs<Workspace, int32_t>(napi_int32_array);
    Expect(spaces.size == 1, "a workspace");
    return spaces[0];
  }

  Rows ReadRows() { return {Words(), Words()}; }

  Vectors ReadVectors() { return {Array<const int8_t>(napi_int8_array), Whole()}; }

  Neighbours ReadNeighbours() {
    return {Array<int32_t>(napi_int32_array), Array<double>(napi_float64_array)};
  }

  // Passes over `count` arguments if the first is undefined.
  bool Skip(size_t count) {
    if (!call_[next_].IsUndefined()) return false;
    next_ += count;
    return true;
  }

  const InstructionSet& ReadInstructionSet() {
    const std::string name = Next().As<Napi::String>();
    for (const InstructionSet* supported : SupportedInstructionSets()) {
      if (name == supported->name) return *supported;
    }
    throw Napi::TypeError::New(call_.Env(), "Expected a supported instruction set.");
  }

  Control* ReadControl() {
    if (Skip(1)) return nullptr;
    const Span<uint32_t> words = Array<uint32_t>(napi_uint32_array);
    static_assert(sizeof(Control) == 2 * sizeof(uint32_t));
    Expect(words.size == 2, "two control words");
    return reinterpret_cast<Control*>(words.data);
  }

 private:
  Napi::Value Next() { return call_[next_++]; }

  void Expect(bool condition, const char* expectation) const {
    if (condition) return;
    throw Napi::TypeError::New(call_.Env(), std::string("Expected ") + expectation + ".");
  }

  const Napi::CallbackInfo& call_;
  size_t next_ = 0;
};

using Kernel = std::function<void(const Job&)>;

// `Read` is ReadRows or ReadVectors, which chooses between the sparse and the dense kernel.
template <auto Read>
Kernel BindDensity(Arguments& arguments) {
  const auto rows = (arguments.*Read)();
  const auto against = arguments.Skip(2) ? std::nullopt : std::optional((arguments.*Read)());
  const double threshold = arguments.Number();
  const auto counts = arguments.Array<uint32_t>(napi_uint32_array);
  return [=](const Job& job) { Density(rows, against, threshold, counts, job); };
}

template <auto Read>
Kernel BindNearestDenser(Arguments& arguments) {
  const auto rows = (arguments.*Read)();
  const auto counts = arguments.Words();
  const auto only = arguments.Skip(1) ? std::nullopt : std::optional(arguments.Words());
  const Neighbours nearest = arguments.ReadNeighbours();
  return [=](const Job& job) { NearestDenser(rows, counts, only, nearest, job); };
}

Kernel BindNearestNeighbours(Arguments& arguments) {
  const Vectors rows = arguments.ReadVectors();
  const auto against = arguments.Skip(2) ? std::nullopt : std::optional(arguments.ReadVectors());
  const uint32_t count = arguments.Whole();
  const Neighbours nearest = arguments.ReadNeighbours();
  return [=](const Job& job) { NearestNeighbours(rows, against, count, nearest, job); };
}

Kernel BindCosines(Arguments& arguments) {
  const Vectors rows = arguments.ReadVectors();
  const Vectors against = arguments.ReadVectors();
  const auto cosines = arguments.Array<double>(napi_float64_array);
  return [=](const Job& job) { Cosines(rows, against, cosines, job); };
}

Kernel BindKnapsack(Arguments& arguments) {
  const auto values = arguments.Array<const double>(napi_float64_array);
  const auto weights = arguments.Words();
  const uint32_t capacity = arguments.Whole();
  const auto taken = arguments.Array<uint8_t>(napi_uint8_array);
  return [=](const Job& job) { Knapsack(values, weights, capacity, taken, job); };
}

Kernel BindLayer(Arguments& arguments) {
  const auto rows = arguments.Array<const float>(napi_float32_array);
  const uint32_t inputs = arguments.Whole();
  const auto weights = arguments.Array<const double>(napi_float64_array);
  const double floor = arguments.Number();
  const auto sums = arguments.Array<float>(napi_float32_array);
  return [=](const Job& job) { Layer(rows, inputs, weights, floor, sums, job); };
}

Kernel BindNthCosine(Arguments& arguments) {
  const Rows rows = arguments.ReadRows();
  const uint32_t count = arguments.Whole();
  const auto bin = arguments.Array<uint32_t>(napi_uint32_array);
  return [=](const Job& job) {
    Require(bin.size == 1, "room for the result");
    bin[0] = NthCosine(rows, count, job);
  };
}

Kernel BindTally(Arguments& arguments) {
  const Rows rows = arguments.ReadRows();
  const Ngrams ngrams{arguments.Words(), arguments.Words(), arguments.Words()};
  const auto values = arguments.Structs<const Record, double>(napi_float64_array);
  const auto records = arguments.Structs<Record, double>(napi_float64_array);
  return [=](const Job& job) { Tally(rows, ngrams, values, records, job); };
}

template <Kernel (*Bind)(Arguments&)>
Napi::Value Run(const Napi::CallbackInfo& call) {
  Arguments arguments(call);
  const InstructionSet& simd = arguments.ReadInstructionSet();
  const size_t threads = arguments.Whole();
  Control* const control = arguments.ReadControl();
  const Kernel kernel = Bind(arguments);
  if (control != nullptr) {
    const Job job{simd, threads, *control};
    return AttemptInBackground(call, *control, [job, kernel] { kernel(job); });
  }
  Control unwatched;
  return Napi::String::New(call.Env(), Attempt([&] { kernel({simd, threads, unwatched}); }));
}

double CallScanWords(Arguments& arguments) {
  Workspace& space = arguments.ReadWorkspace();
  const uint32_t spans = arguments.Whole();
  const auto units = arguments.Array<const uint16_t>(napi_uint16_array);
  const auto kinds = arguments.Array<const uint16_t>(napi_uint16_array);
  return ScanWords(space, spans, units, kinds, arguments.Whole());
}

double CallFindTerms(Arguments& arguments) {
  Workspace& space = arguments.ReadWorkspace();
  const uint32_t spans = arguments.Whole();
  const auto table = arguments.Structs<const WordSlot, int32_t>(napi_int32_array);
  const Vocabulary vocabulary{arguments.Array<uint32_t>(napi_uint32_array),
                              arguments.Array<uint32_t>(napi_uint32_array), arguments.Whole()};
  return FindTerms(space, spans, table, vocabulary);
}

template <double (*Call)(Arguments&)>
Napi::Value RunAtOnce(const Napi::CallbackInfo& call) {
  Arguments arguments(call);
  try {
    return Napi::Number::New(call.Env(), Call(arguments));
  } catch (const std::invalid_argument& fault) {
    throw Napi::TypeError::New(call.Env(), std::string("Expected ") + fault.what() + ".");
  }
}

Napi::Object Init(Napi::Env env, Napi::Object exports) {
  Napi::Array names = Napi::Array::New(env);
  for (const InstructionSet* supported : SupportedInstructionSets()) {
    names[names.Length()] = supported->name;
  }
  exports["instructionSets"] = names;
  exports["fullProgress"] = Control::kDone;
  exports["density"] = Napi::Function::New<Run<BindDensity<&Arguments::ReadRows>>>(env);
  exports["nearestDenser"] = Napi::Function::New<Run<BindNearestDenser<&Arguments::ReadRows>>>(env);
  exports["denseDensity"] = Napi::Function::New<Run<BindDensity<&Arguments::ReadVectors>>>(env);
  exports["denseNearestDenser"] =
      Napi::Function::New<Run<BindNearestDenser<&Arguments::ReadVectors>>>(env);
  exports["nearestNeighbours"] = Napi::Function::New<Run<BindNearestNeighbours>>(env);
  exports["cosines"] = Napi::Function::New<Run<BindCosines>>(env);
  exports["knapsack"] = Napi::Function::New<Run<BindKnapsack>>(env);
  exports["layer"] = Napi::Function::New<Run<BindLayer>>(env);
  exports["nthCosine"] = Napi::Function::New<Run<BindNthCosine>>(env);
  exports["tally"] = Napi::Function::New<Run<BindTally>>(env);
  exports["scanWords"] = Napi::Function::New<RunAtOnce<CallScanWords>>(env);
  exports["findTerms"] = Napi::Function::New<RunAtOnce<CallFindTerms>>(env);
  return exports;
}

}  // namespace

NODE_API_MODULE(crestline, Init)

}  // namespace crestline
