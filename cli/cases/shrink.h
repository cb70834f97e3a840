#pragma once

#include "cli/cases/shrink_options.h"
#include "cli/output.h"

namespace pith::cli {

class ClaimedFolder;

struct ShrinkOutcome {
  int status;
  JsonOutput json;
  bool canResume = false;
};

// All that `pith shrink` does, but for printing its JSON. It claims the result folder itself unless
// it is given one.
ShrinkOutcome shrink(ShrinkOptions& options, const ClaimedFolder* folder = nullptr);

// The words of the options that may name files which a shrink reads.
std::vector<std::string> inputsOf(const ShrinkOptions& options);

}  // namespace pith::cli
