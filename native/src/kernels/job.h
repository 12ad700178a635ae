#pragma once

#include <atomic>
#include <cstdint>
#include <functional>

#include "simd/instruction_set.h"

namespace crestline {

// The two words through which another thread stops and watches a job.
struct Control {
  static constexpr uint32_t kDone = 1 << 20;

  std::atomic<uint32_t> cancelled{0};
  std::atomic<uint32_t> progress{0};  // From 0 to kDone.
};

// Ends a job early. A std::exception_ptr would need a newer libstdc++ than Node does.
struct Stopped {
  const char* outcome;
};

// Runs `work`, and names how it ended: "done", "cancelled", "malformed" or "out-of-memory".
const char* Attempt(const std::function<void()>& work);

// How one call of a kernel runs. Nothing here changes its result.
struct Job {
  const InstructionSet& simd;
  size_t threads;
  Control& control;

  void ThrowIfCancelled() const {
    if (control.cancelled.load(std::memory_order_relaxed)) throw Stopped{"cancelled"};
  }

  void Report(double done, double total) const {
    control.progress.store(static_cast<uint32_t>(done / total * Control::kDone),
                           std::memory_order_relaxed);
  }
};

// Hands out the tasks 0 .. count - 1 in order, each to one thread.
class Tasks {
 public:
  Tasks(const Job& job, size_t count) : job_(job), count_(count) {}

  bool Next(size_t& task) {
    job_.ThrowIfCancelled();
    task = next_.fetch_add(1, std::memory_order_relaxed);
    return task < count_;
  }

  void Abandon() { next_ = count_; }

 private:
  const Job& job_;
  const size_t count_;
  std::atomic<size_t> next_{0};
};

// Runs `worker` on the job's threads, this one included, and throws Stopped if any fails.
void Share(const Job& job, size_t task_count, const std::function<void(Tasks&)>& worker);

constexpr size_t CeilDivide(size_t a, size_t b) { return (a + b - 1) / b; }

}  // namespace crestline
