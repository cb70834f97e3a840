#pragma once

#include "core/store/sweep_rows.h"
#include "core/support/stopwatch.h"
#include "minifier/graphs/schedule.h"
#include "minifier/source/source.h"

namespace pith::cli {

// On a terminal, one line that is redrawn after each test. In a pipe, a plain line for each gain.
class Progress {
 public:
  Progress();
  ~Progress() { clear(); }
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  template <typename State>
  void afterTest(const State& state, double seconds) {
    if (isDue(seconds)) print(state, seconds);
  }
  void print(const minifier::Reduced& state, double seconds);
  void print(const minifier::ReducedSource& state, double seconds);
  void clear() const;

 private:
  bool isDue(double seconds) const;
  void print(const std::string& size, int64_t tests, std::string_view pass, double seconds);

  bool isLive_;
  double lastPrinted_ = 0;
};

// A line for each row that is news. On a terminal a bar stays below them, and a pipe gets it now
// and then.
class SweepProgress {
 public:
  // `weight` is that of all rows together.
  SweepProgress(int64_t rows, double weight);
  ~SweepProgress();
  SweepProgress(const SweepProgress&) = delete;
  SweepProgress& operator=(const SweepProgress&) = delete;

  void afterRow(const SweepRow& row, double weight);
  void draw();

 private:
  Stopwatch watch_;
  bool isLive_;
  int64_t rows_;
  double weight_;
  int64_t rowsDone_ = 0;
  int64_t failures_ = 0;
  double weightDone_ = 0;
  double end_ = 0;  // As estimated after the last row.
  double lastPrinted_ = 0;
};

}  // namespace pith::cli
