#pragma once

#include "minifier/toolchains/scripts.h"

namespace pith::minifier {

// Runs a written script in a fresh process, and in another folder. An exit status of 0 is a pass.
Verdict runScript(const std::string& path, std::vector<std::string> args,
                  const ScriptRequest& request);

}  // namespace pith::minifier
