#include "binding/background.h"

#include <memory>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace crestline {
namespace {

// Not a Napi::AsyncWorker: Node waits for libuv's pool before it ends a worker thread or the
// process, and a long job would also keep a pool thread from the file system.
struct Background {
  explicit Background(Control& job_control) : control(job_control) {}

  Control& control;
  std::vector<Napi::ObjectReference> arguments;
  napi_deferred deferred = nullptr;
  std::thread thread;
  const char* outcome = "out-of-memory";
};

// Runs on the JavaScript thread once the work has ended, or as the environment ends. In the second
// case JavaScript can no longer run and the promise stays open, so the statuses do not matter.
void Finish(napi_env env, void* data, void* /*hint*/) {
  const std::unique_ptr<Background> background(static_cast<Background*>(data));
  background->control.cancelled = 1;
  if (background->thread.joinable()) background->thread.join();
  napi_value outcome;
  if (napi_create_string_latin1(env, background->outcome, NAPI_AUTO_LENGTH, &outcome) == napi_ok) {
    napi_resolve_deferred(env, background->deferred, outcome);
  }
}

void NeverCalled(napi_env, napi_value, void*, void*) {}

}  // namespace

Napi::Value AttemptInBackground(const Napi::CallbackInfo& call, Control& control,
                                std::function<void()> work) {
  const Napi::Env env = call.Env();
  auto owner = std::make_unique<Background>(control);
  for (size_t i = 0; i < call.Length(); i++) {
    if (call[i].IsObject()) owner->arguments.push_back(Persistent(call[i].As<Napi::Object>()));
  }
  napi_value promise;
  NAPI_THROW_IF_FAILED(env, napi_create_promise(env, &owner->deferred, &promise), {});

  // A thread-safe function keeps the event loop alive, and has a finalizer that always runs.
  napi_threadsafe_function lease;
  const napi_status status =
      napi_create_threadsafe_function(env, nullptr, nullptr, Napi::String::New(env, "crestline"), 0,
                                      1, owner.get(), Finish, nullptr, NeverCalled, &lease);
  NAPI_THROW_IF_FAILED(env, status, {});
  Background* const background = owner.release();
  try {
    background->thread = std::thread([background, lease, task = std::move(work)] {
      background->outcome = Attempt(task);
      napi_release_threadsafe_function(lease, napi_tsfn_release);
    });
  } catch (const std::exception&) {
    napi_release_threadsafe_function(lease, napi_tsfn_release);
  }
  return Napi::Value(env, promise);
}

}  // namespace crestline
