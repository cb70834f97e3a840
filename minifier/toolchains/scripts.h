#pragma once

// A written script has three authors. The toolchain defines `fn`, its inputs and `compiled`. The
// property says what is asserted of them. The result folder says where the script goes.

#include <functional>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "core/process/interrupt.h"
#include "minifier/toolchains/job.h"

namespace pith::minifier {

// Which of a run's results `run(function)` returns.
struct Returned {
  bool hasInputs = true;             // After the outputs, as the run left them.
  std::optional<size_t> onlyOutput;  // Among the last call's flattened outputs.
  std::string onlyInput;             // Or the name of an input that is written to.
};

// What the toolchain's part of a script offers to the assertion.
struct ScriptParts {
  // Whether `function(*make_inputs())` is a whole run: one call, with no mode or backward pass.
  bool isBareCall = false;
  bool hasState = false;    // Constants or layers, which a run may write to.
  bool writes = false;      // The graph has a side effect.
  std::string stateList;    // "[self_weight]"
  std::string inputMakers;  // "[make_inputs_1, make_inputs]", one for each call.
  std::string waitForGpu;   // A statement with its newline, or nothing.
  // Python that defines `run(function)`, which makes every call and returns a list of results.
  std::function<std::string(const Returned&)> defineRun;
};

// What a script asserts, and what that means for running it.
struct ScriptCheck {
  // The script's last lines. If empty, it only runs the compiled function.
  std::function<std::string(const ScriptParts&)> source;
  bool canShowFailure = true;    // Else the scripts are written, but not run.
  bool comparesResults = false;  // With eager's, so it has to pass with no compiler.
  bool sharesDraws = false;      // Both sides draw the same random numbers.
  bool reproShowsIt = false;     // PyTorch's own runner sees such a failure too.
  bool isTimed = false;          // Nothing may run beside it.
  bool mayDamageHeap = false;    // It may then hang, or pass by luck.
  bool dependsOnData = true;
};

// What a fresh process made of one written file.
struct Confirmation {
  std::string file;
  bool failsTheSameWay = false;
  std::string remark;  // If it does not: what happened instead.
  bool isRequired = true;
  bool usesPublicEntry = true;  // Such as torch.compile, and not a function inside the compiler.
};

struct ScriptRequest {
  Case subject;
  std::string folder;
  RunnerOptions options;
  std::vector<std::string> comments;  // For the top of each script. The first says what fails.
  std::string checkCommand;           // That shows the failure, if `pith check` can.
  ScriptCheck check;
  // Whether a script that ended so shows the failure.
  std::function<bool(const Verdict&)> showsFailure;
  int attempts = 1;
};

// Starts the work on a thread of its own. Ctrl-C asks for the result, so it does not stop these
// last tests. A second one ends pith.
template <typename Work>
auto uninterrupted(const Work& work) {
  return std::async(std::launch::async, [work] {
    std::atomic<bool> never = false;
    const CancelledBy nothing(never);
    return work();
  });
}

// Runs until the failure shows, up to `attempts` times.
Confirmation confirm(const std::string& file, int attempts, const std::function<Verdict()>& run,
                     const std::function<bool(const Verdict&)>& showsFailure);

}  // namespace pith::minifier
