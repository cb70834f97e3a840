#pragma once

#include "core/support/stopwatch.h"
#include "minifier/reduce/search.h"

namespace pith {

// On a terminal, one line that is redrawn after each test. In a pipe, a plain line for each gain.
class Progress {
 public:
  explicit Progress(const Stopwatch& watch);
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  void afterTest(const Reduced& state);
  void afterImprovement(const Reduced& state);

 private:
  void print(const Reduced& state);

  const Stopwatch& watch_;
  bool isLive_;
  double lastPrinted_ = 0;
};

}  // namespace pith
