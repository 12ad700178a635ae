#include "kernels/job.h"

#include <algorithm>
#include <new>
#include <stdexcept>
#include <system_error>
#include <thread>
#include <vector>

namespace crestline {
namespace {

constexpr char kDone[] = "done";

}  // namespace

const char* Attempt(const std::function<void()>& work) {
  try {
    work();
    return kDone;
  } catch (const Stopped& stopped) {
    return stopped.outcome;
  } catch (const std::invalid_argument&) {
    return "malformed";
  } catch (const std::bad_alloc&) {
    return "out-of-memory";
  } catch (const std::length_error&) {
    return "out-of-memory";
  }
}

void Share(const Job& job, size_t task_count, const std::function<void(Tasks&)>& worker) {
  if (task_count == 0) return;
  Tasks tasks(job, task_count);
  std::atomic<const char*> failure{nullptr};
  const auto guarded = [&] {
    const char* const outcome = Attempt([&] { worker(tasks); });
    if (outcome == kDone) return;
    tasks.Abandon();
    failure = outcome;
  };

  const size_t wanted = std::min(job.threads, task_count);
  std::vector<std::thread> others;
  others.reserve(wanted);
  try {
    while (others.size() + 1 < wanted) others.emplace_back(guarded);
  } catch (const std::system_error&) {
    // The system has no more threads to give, so those that started do all the work.
  }
  guarded();
  for (std::thread& thread : others) thread.join();
  if (failure) throw Stopped{failure};
}

}  // namespace crestline
