#pragma once

#include <string>
#include <vector>

#include "minifier/graphs/schedule.h"

namespace pith::minifier {

// A smaller case that the search accepted.
struct Step {
  std::string pass;
  double seconds;
  int64_t nodes;
  int64_t calls;  // Nodes without `getitem`.
  int64_t inputBytes;
  size_t timesCalled;
};

// All that a shrink found. result.json and the report are written from it.
struct Result {
  Case start;
  Reduced reduced;
  std::string versions;
  int64_t firstTests = 0;  // Before the search.
  // When the first test began and ended, when each step was made, and when the search ended.
  double startSeconds = 0;
  double firstTestSeconds = 0;
  std::vector<Step> steps;
  double searchSeconds = 0;
  double seconds = 0;

  // These are filled in as the folder is written.
  std::string folder;
  std::vector<std::string> checkArguments;  // With which `pith check` shows the failure there.
  std::vector<Confirmation> confirmations;

  // The files that have to show the failure do.
  bool isConfirmed() const;
  int64_t tests() const { return reduced.tests + firstTests; }
};

// Within the result folder.
std::string sideFindingPath(size_t index);

}  // namespace pith::minifier
