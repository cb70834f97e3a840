#pragma once

#include "cli/case_options.h"
#include "minifier/workflows/shrink_settings.h"

namespace pith::cli {

struct ShrinkOptions {
  CaseOptions subject;
  TestOptions test;
  DatabaseOption database;
  minifier::ShrinkSettings settings;
  // PyTorch's minifier has these, and pith needs neither.
  bool isHabitGiven = false;
  std::optional<int64_t> granularity;

  void declare(Arguments& arguments);
  void declareEffort(Arguments& arguments);
  minifier::ShrinkRequest request() const { return {subject, test, database.chosen(), settings}; }
};

}  // namespace pith::cli
