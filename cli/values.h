#pragma once

#include "cli/output.h"
#include "core/formats/safetensors/safetensors.h"
#include "core/ir/case.h"
#include "core/tensor/value.h"

namespace pith::cli {

// `values` has one for each of the case's sources.
void saveInputs(const Case& subject, const std::vector<Value>& values, const std::string& path);
void saveOutputs(const std::vector<Value>& values, const std::string& path);
// Prints them as part of `json`, or as text if that is null.
void reportOutputs(const std::vector<Value>& values, JsonOutput json);

}  // namespace pith::cli
