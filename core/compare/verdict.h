#pragma once

#include <cmath>
#include <memory>
#include <string>
#include <vector>

#include "core/compare/signature.h"
#include "core/tensor/tensor.h"

namespace pith::inline core {

enum class Status : uint8_t {
  Pass,
  Fail,
  Invalid,       // The case has no defined result.
  Unsupported,   // The back end cannot run it.
  HarnessFault,  // The test itself broke, which says nothing about the compiler.
};

// As in JSON, where a fault of the harness is "unsupported" too.
inline std::string_view nameOf(Status status) {
  constexpr std::string_view kNames[] = {"pass", "fail", "invalid", "unsupported", "unsupported"};
  return kNames[static_cast<int>(status)];
}

// A result this many times its allowed error off is no matter of rounding.
inline constexpr double kClearMargin = 100;

// In plain words, what a difference from the reference is.
enum class Grade : uint8_t { None, Rounding, Doubtful, Bug };

inline std::string_view nameOf(Grade grade) {
  constexpr std::string_view kNames[] = {"", "rounding", "doubtful", "bug"};
  return kNames[static_cast<int>(grade)];
}

// What random numbers each side drew when their results were compared.
enum class Draws : uint8_t { None, Own, Shared };

// The types of the signatures of an output that aliases where it should not, and the reverse.
inline constexpr std::string_view kWrongAliasing = "wrong aliasing";
inline constexpr std::string_view kLostAliasing = "lost aliasing";

// How far a float result is off.
struct Deviation {
  // Its worst element, or as a share of their size, all of them in one direction or in any.
  enum class Measure : uint8_t { Element, Bias, Scatter };

  double error = 0;
  double allowed = 0;
  Measure measure = Measure::Element;

  double margin() const { return error == 0 ? 0 : error / allowed; }
};

// How one compared value fared.
struct ValueError {
  std::string node;
  Deviation deviation;  // Of its worst element.
  int64_t wrong = 0;    // Elements.
  std::string summary;  // If any are.
};

// The result that is furthest off, beside what it should be.
struct WrongTensor {
  std::string name;
  Tensor actual;
  Tensor expected;
  size_t position = 0;  // Among the results, with tuples flattened.
};

// What a comparison of results took in. A pass has no gap.
struct Coverage {
  std::vector<std::string> compared;  // "output 0", "input 'x'"
  std::string gap;                    // Why other results could not be compared.
};

// How the run of the back end under test went.
struct RunFacts {
  std::string furthestStage;
  double seconds = 0;
  double compileSeconds = 0;  // Up to the first result; 0 if there was none.
  bool referenceRan = true;
};

struct Verdict {
  Status status = Status::Pass;
  Signature signature;  // Of a failure.
  std::string summary;  // One line, not masked.
  std::string detail;   // A traceback, or the compiler's output.
  std::string hint;
  Deviation deviation;
  std::vector<std::string> notes;
  Coverage coverage;
  RunFacts run;
  size_t call = 0;         // The call of the graph that failed, from 0.
  double lostSeconds = 0;  // Of a slow run, beyond the time that it was allowed.
  Grade grade = Grade::None;
  Draws draws = Draws::None;
  std::vector<std::string> suspects;  // The nodes that the compiler was at work on when it failed.

  // Of a wrong result.
  std::vector<std::string> wrongNodes;  // Whose values are clearly wrong.
  bool referenceIsFinite = true;        // In the wrong tensor.
  std::shared_ptr<const WrongTensor> wrongTensor;
  std::vector<ValueError> errors;  // Of every result, the right ones too.
  std::string symptoms;            // Which results are wrong, and how: "output 1 (NaN)".

  // Tells the failures of one case apart. Unlike the signature, it changes as the case shrinks.
  std::string identity() const {
    return signature.text() + (symptoms.empty() ? "" : ": " + symptoms);
  }

  // How many times the allowed error it is off; infinite where there is no allowance.
  double margin() const {
    return deviation.allowed > 0 ? deviation.error / deviation.allowed : HUGE_VAL;
  }

  bool wasOnlyRun() const { return !coverage.gap.empty(); }
  bool passed() const { return status == Status::Pass; }
  bool failed() const { return status == Status::Fail; }

  static Verdict fail(Signature signature, std::string summary, std::string detail = "") {
    return {Status::Fail, std::move(signature), std::move(summary), std::move(detail)};
  }
  static Verdict untested(Status status, std::string reason, std::string hint = "") {
    return {.status = status, .summary = std::move(reason), .hint = std::move(hint)};
  }
};

}  // namespace pith::inline core
