#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/compare/accuracy.h"
#include "core/process/child.h"
#include "minifier/judge/origin.h"

namespace pith::minifier {

struct CapturedGraph {
  std::string name;    // "1-dynamo", "2-forward", "3-backward", "4-exported"
  std::string file;    // Empty if it could not be saved.
  std::string parent;  // The Dynamo graph that AOTAutograd made it from.
  std::string source;  // "forward at train.py:12"
  Origin origin;       // Of the process that compiled it.

  bool isDynamos() const { return name.ends_with("-dynamo"); }
  bool isExported() const { return name.ends_with("-exported"); }
  // Its LD_PRELOAD, unless that is ours too. A script of the failure has to set that itself.
  std::map<std::string, std::string> ownVariables() const;
};

// Something that went wrong inside PyTorch's compiler, or inside its code.
struct Incident {
  std::string stage;  // "dynamo", "aotautograd", "inductor", "aoti", "backend" or "run".
  std::string graph;  // Empty while Dynamo traces.
  std::string source;
  Verdict raised;    // A pass where the process just ended.
  std::string call;  // The key of the compiled call that it was in, if any.
};

// A compiled call that did not simply agree with eager.
struct CallFinding {
  std::string key;
  std::string source;
  std::string stage;  // Of a failure: "Dynamo", "AOTAutograd", "Inductor", "export" and so on.
  std::string value;  // What is wrong, in the program's own names.
  Verdict verdict;    // Invalid if eager raises the same error. It has the call's number.
  bool isBackward = false;
  bool eagerRaises = false;
  std::vector<std::string> graphs;  // Those of Dynamo's that it ran.

  // "call 3 of forward at train.py:12"
  std::string place() const;
};

struct CallCounts {
  int64_t made = 0;
  int64_t checked = 0;
  int64_t backwardPasses = 0;  // Of checked calls.

  // "checked 12 of 200 compiled calls, and 12 backward passes"
  std::string text() const;
  bool operator==(const CallCounts&) const = default;
};

struct Recording {
  Exit exit;
  bool sawPython = false;
  bool sawCompiling = false;
  std::vector<CapturedGraph> graphs;
  std::vector<Incident> incidents;
  std::vector<CallFinding> calls;
  CallCounts counts;
  std::set<std::string> checkedGraphs;  // Each has run in a call that was checked.
  std::vector<std::string> notes;
  // Why the saved graphs may not be as the program compiled them.
  std::string gapInGraphs;
  // Why some of what the program compiled could not be watched.
  std::string gapInCalls;
  std::string entry;  // How the process with the first failure was started, as JSON.

  // Null for the empty name.
  const CapturedGraph* graphNamed(std::string_view name) const;
  // The signal that a fault of the program's own ended it with, or 0.
  int crashSignal() const;
};

// graphpith/calls/options.py has the same.
struct WatchOptions {
  bool comparesCalls = false;  // Else eager is tried only on a call that raises.
  bool checksAllCalls = false;
  bool describesEntry = false;
  std::string twin = "auto";
  double seconds = 0;  // For one run of a forked twin; 0 for no limit.
  AccuracyRule rule;
  std::string backend;                          // As torch.compile names it.
  std::map<std::string, std::string> settings;  // Python literals, by full name.
};

// As JSON.
std::string watchingText(const WatchOptions& options);

// graphpith goes by this name there, so that it does not hide one that the program imports.
constexpr std::string_view kHookPackage = "_pith_hooks";

// Runs a program as it is. Each Python in it saves the graphs that it compiles in `folder`, and
// checks its calls. Another thread tells `progress` now and then what is known so far.
Recording record(const std::vector<std::string>& program, const std::string& folder,
                 const WatchOptions& options, Output output,
                 const std::function<void(const Recording&)>& progress);

}  // namespace pith::minifier
