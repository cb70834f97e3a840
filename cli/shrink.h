#pragma once

#include "cli/output.h"
#include "cli/shrink_options.h"

namespace pith {

struct ShrinkOutcome {
  int status;
  JsonOutput json;
};

// All that `pith shrink` does, but for printing its JSON.
ShrinkOutcome shrink(ShrinkOptions& options);

}  // namespace pith
