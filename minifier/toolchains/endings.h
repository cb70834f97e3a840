#pragma once

// What the end of a child process says about the compiler under test.

#include <string>

#include "core/compare/verdict.h"
#include "core/process/child.h"

namespace pith::minifier {

// As by a user, a batch system, or the kernel when memory runs out. No fault of a program's own.
bool isSentFromOutside(int signal);
// For a crash in no known stage.
Verdict verdictOfSignal(int signal);
// For a test that ended in `stage` with no reply.
Verdict verdictOfDeath(const Exit& exit, const std::string& stage, const Limits& limits);

}  // namespace pith::minifier
