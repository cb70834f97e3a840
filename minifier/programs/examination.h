#pragma once

#include <functional>

#include "core/formats/read.h"
#include "minifier/judge/judge.h"
#include "minifier/programs/recording.h"

namespace pith::minifier {

struct ExaminationOptions {
  JudgeOptions judge;  // With no interpreter, each graph is tested by the one that compiled it.
  ReadOptions reading;
  // Beside those that something went wrong in.
  enum class Tested : uint8_t { None, Unchecked, All } tested = Tested::None;
  std::function<void(const CapturedGraph&, const Case&, const Verdict&)> afterTest;
};

struct CapturedFailure {
  const CapturedGraph* graph;  // Null where Dynamo had not made one yet.
  std::string stage;           // "Dynamo", "AOTAutograd", "Inductor", or another back end's name.
  std::string source;
  Verdict verdict;
  bool isReproduced;      // By the graph's file, and not only in the program.
  bool wasSeenInProgram;  // In a call or as a crash, and not only by a test of the file.
  const CallFinding* call = nullptr;
};

struct Examination {
  std::map<std::string, Verdict> verdicts;  // Of the graphs that were tested, by name.
  std::vector<CapturedFailure> failures;    // Those that were seen in the program come first.
  // What went wrong in compiled code, but cannot be laid at the compiler's door.
  std::string doubt;
  std::vector<std::string> notes;

  // The first that a file shows, or null. If the program met failures, it is one of those,
  // and never a later one than the first wrong call, which may be its cause.
  const CapturedFailure* failureToShrink() const;
};

// Finds out which graphs show what the program met, by testing their files. Gives a graph that
// never ran stand-in data.
Examination examine(const Recording& recording, const ExaminationOptions& options);

}  // namespace pith::minifier
