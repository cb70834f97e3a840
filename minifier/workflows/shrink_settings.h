#pragma once

#include "minifier/graphs/schedule.h"
#include "minifier/judge/request.h"

namespace pith::minifier {

// What a shrink is asked, beyond its case and its test.
struct ShrinkSettings {
  std::string folder;
  std::optional<double> timeLimit;
  std::optional<int64_t> jobs;
  std::optional<int64_t> repeats;
  std::string command;
  std::string commandForm;  // "script", "pith", or empty for that of the file.
  std::string pattern;
  std::string text;
  std::string passes;
  std::string skipped;
  std::string tracingMode;
  bool ignoresSavedData = false;
};

struct ShrinkRequest {
  CaseRequest subject;
  TestRequest test;
  std::string database;
  ShrinkSettings settings;
};

// A request, read and checked.
struct ShrinkPlan {
  // Throws InputError.
  ShrinkPlan(const ShrinkRequest& request, const Notes& note);

  SearchOptions search;  // Without the time limit and the callbacks.
  Case start;
  JudgeOptions judge;
  int workers = 1;
};

// The words of the request that may name files which a shrink reads.
std::vector<std::string> inputsOf(const ShrinkRequest& request);
// Equal for two runs whose tests have to give the same verdicts.
std::string resumeKey(const ShrinkRequest& request, const ShrinkPlan& plan,
                      const std::string& versions);

}  // namespace pith::minifier
