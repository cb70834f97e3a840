#pragma once

#include "minifier/toolchains/scripts.h"

namespace pith::minifier {

// Runs a written script in a fresh process, and in another folder. An exit status of 0 is a pass.
Verdict runScript(const std::string& path, std::vector<std::string> args,
                  const ScriptRequest& request);
// The same in a fork of a process that has imported torch. That is quicker, but confirms nothing.
Verdict runScriptInFork(const std::string& path, const ScriptRequest& request);

}  // namespace pith::minifier
