#pragma once

// What a run of a case is asked to do, and what it reports.

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/compare/aliasing.h"
#include "core/compare/verdict.h"
#include "core/ir/case.h"
#include "core/ops/schema/operands.h"
#include "core/process/child.h"
#include "core/tensor/value.h"

namespace pith::minifier {

// Of a case whose runs take minutes and gigabytes.
constexpr int64_t kLargeInputs = int64_t{256} << 20;

constexpr const char* kVisibleGpus = "CUDA_VISIBLE_DEVICES";

struct RunnerOptions {
  std::string pith = "/proc/self/exe";  // Runs the built-in back ends' child processes.
  std::string python = "python3";
  std::map<std::string, std::string> environment;  // Of that Python, under the case's own.
  std::vector<std::string> imports;                // Modules for the PyTorch worker to load.
  bool trust = false;
  // For a search whose result is confirmed without them, as by building kernels together.
  bool takesShortcuts = false;
  Limits limits;
  std::vector<std::string> gpus;  // For tests to be spread over. One run uses the first.
};

// Where PyTorch's random numbers come from: its own kernels, or pith's, which either take their
// seeds in turn from its generator or all have the same one.
enum class DrawSource : uint8_t { Own, InTurn, OneSeed };

// What one run is to do and to report.
struct Job {
  bool wantsResults = false;
  Precision precision = Precision::AsWritten;
  // A run that gets past this stage may end there, as a pass with no results.
  std::string stopAfter;
  // Repeat the run for about this long, and time it.
  double benchSeconds = 0;
  // Report each call's type, the values of these nodes, and others while they fit `traceBytes`.
  // To a back end, a node's id is its position.
  std::optional<std::vector<NodeId>> trace;
  int64_t traceBytes = 0;
  // For PyTorch: report the ATen graphs that it would hand to Inductor, instead of compiling them.
  bool lowers = false;
  bool listsRewrites = false;
  DrawSource draws = DrawSource::Own;
  bool followsDraws = false;  // For eager, with InTurn: report their reach.
  // For eager: round each 16-bit result up or down by chance.
  std::optional<int> roundingSeed;
};

struct LoweredGraph {
  Case content;  // On the values that it was called with.
  bool isBackward;
};

struct Timing {
  double compileSeconds = 0;
  double runSeconds = 0;
  int64_t peakBytes = 0;
  int64_t runs = 0;
  double fastestSeconds = 0;
  // The time that its threads together waited for a core, over the time that the runs took.
  double waitingShare = 0;
};

struct Trace {
  std::map<NodeId, Type> types;
  std::map<NodeId, Input> values;  // Right after the node ran. Values that alias share a storage.
};

// By kind and length, as in "normal[24]".
using DrawCounts = std::map<std::string, int64_t>;

// The results that depend on random numbers.
struct Reach {
  std::set<size_t> outputs;
  std::set<size_t> sources;
  bool reachesAll = false;
  bool reachesSizes = false;             // Or the choice of a branch.
  DrawCounts used;                       // The draws that some result depends on.
  std::vector<std::string> unsharedOps;  // That draw in a way of their own.
};

// What one call of the graph gave.
struct CallOutcome {
  std::vector<Value> outputs;
  // By position in graph().sources(), the inputs whose bytes are no longer those of the case.
  std::map<size_t, Value> writtenInputs;
  std::vector<std::optional<Place>> sourcePlaces;
  // Of the tensors in each output, but for gradients.
  std::vector<std::vector<std::optional<Place>>> outputPlaces;
  bool drew = false;  // From PyTorch's generators.
  DrawCounts draws;
  std::optional<Reach> reach;
  std::string failedGuard;  // Why the graph was compiled again for this call, if it was.
};

struct Outcome {
  // Pass if it ran to the end. No results have been compared.
  Verdict verdict;
  std::string stage;          // The last one entered.
  std::string furthestStage;  // A program of several graphs goes through them more than once.
  std::vector<CallOutcome> calls;
  // The call and the position of each output that a later call changed.
  std::set<std::pair<size_t, size_t>> overwritten;
  bool keepsViews = false;     // Whether the back end promises eager's aliasing.
  bool reportsGuards = false;  // Whether it would tell of compiling again.
  std::string leftToEager;     // Why the back end got only a part of the graph, if it did.
  Timing timing;               // Compiling is timed for the first call, and running for the last.
  Trace trace;
  std::vector<LoweredGraph> lowered;
  std::vector<std::string> rewrites;  // The distinct ones, as `rule@site`, even if it crashed.

  const CallOutcome& lastCall() const { return calls.at(calls.size() - 1); }
};

// `verdict`, unless it is a pass of a run in which eager stood in for the back end.
Verdict unlessLeftToEager(Verdict verdict, const Outcome& outcome);

}  // namespace pith::minifier
