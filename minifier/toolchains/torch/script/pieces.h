#pragma once

// The parts that more than one kind of script has.

#include <string>
#include <string_view>
#include <vector>

#include "minifier/toolchains/torch/script/data.h"
#include "minifier/toolchains/torch/script/writers.h"

namespace pith::minifier::script {

// A whole script: its opening words and comments, the imports that `code` needs, the environment,
// the settings, and `code`.
std::string scriptText(std::string_view purpose, const ScriptHeader& header, const Case& subject,
                       const std::string& code);
// The imports that `code` needs.
std::string importsFor(std::string_view code);

// The subgraph classes and `class Repro`. With no `data`, the tensors of the top graph's
// attributes are left to whoever makes the module.
std::string classesText(const Case& subject, DataFiles* data, bool exactStandIns);

// Statements that assign a layer, with weights that depend only on its path, to `target`.
std::string layerText(const Case& subject, const std::string& path, const std::string& target,
                      const std::string& indent);

// TorchScript IR has no module, so a script has to pass the attributes too, after the inputs.
Case withAttributesAsInputs(const Case& subject);

bool isOnGpu(const Case& subject);

}  // namespace pith::minifier::script
