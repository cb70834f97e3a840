#pragma once

// Chooses and writes the repro.py and standalone.py of a result.

#include "minifier/toolchains/scripts.h"

namespace pith::minifier {

// In their plainest forms, without running them.
void writeTorchScripts(const ScriptRequest& request);
// Each in the plainest form that shows the failure in a fresh process. standalone.py comes last.
std::vector<Confirmation> writeConfirmedTorchScripts(const ScriptRequest& request);

}  // namespace pith::minifier
