#pragma once

#include <napi.h>

#include <functional>

#include "kernels/job.h"

namespace crestline {

// Attempts `work` on a thread of its own, and returns a promise of the outcome. The call's
// arguments stay alive until then. If the environment ends first, `control` cancels the work.
Napi::Value AttemptInBackground(const Napi::CallbackInfo& call, Control& control,
                                std::function<void()> work);

}  // namespace crestline
