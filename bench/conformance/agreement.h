#pragma once

#include <functional>
#include <optional>
#include <string>

#include "bench/conformance/records.h"

namespace pith {

// Runs a case on these inputs, which it may write to.
using Runner = std::function<std::vector<Value>(const Case&, const std::vector<Value>&)>;

std::vector<Value> runOnReference(const Case& subject, const std::vector<Value>& inputs);

// How a back end's answer differs from eager's, if it does: in what it rejects, or in the dtype,
// sizes, strides or elements of a result, or in what it leaves in an input.
std::optional<std::string> disagreement(const Record& record, const Runner& run);

}  // namespace pith
