#pragma once

// From the end of one test to its row, which has no name yet.

#include "core/compare/verdict.h"
#include "core/process/child.h"
#include "core/store/sweep_rows.h"

namespace pith::minifier {

SweepRow rowOf(const Verdict& verdict);
// `exit.output` holds both of its streams.
SweepRow rowOfCommand(const Exit& exit, const Limits& limits);

}  // namespace pith::minifier
