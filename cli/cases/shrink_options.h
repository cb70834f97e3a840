#pragma once

#include "cli/case_options.h"
#include "minifier/reduce/search.h"

namespace pith::cli {

struct ShrinkOptions {
  CaseOptions subject;
  TestOptions test;
  DatabaseOption database;
  std::string folder;
  std::optional<double> timeLimit;
  std::optional<int64_t> jobs;
  std::optional<int64_t> repeats;
  std::string command;
  std::string commandForm;
  std::string pattern;
  std::string passes;
  std::string skipped;
  // As PyTorch's minifier spells them.
  std::string text;
  std::string tracingMode;
  bool ignoresSavedData = false;
  bool isHabitGiven = false;
  std::optional<int64_t> granularity;

  void declare(Arguments& arguments);
  void declareEffort(Arguments& arguments);

  // Also settles the command's form.
  Case load();
  minifier::OracleOptions forOracle() const;
  // Without the time limit and the callbacks. Throws InputError.
  minifier::SearchOptions forSearch() const;
  int lanes(const Case& start) const;
  // Equal for two runs whose tests have to give the same verdicts.
  std::string resumeKey(const Case& start, const std::string& versions) const;
};

}  // namespace pith::cli
