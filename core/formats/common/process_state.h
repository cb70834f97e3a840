#pragma once

// The settings of a case that are state of PyTorch itself, and in none of its config modules.
// graphpith/capture/context.py records them.

#include <string_view>

namespace pith::inline core {

// `mode`, `dynamic` and `fullgraph` after this are keywords of torch.compile.
constexpr std::string_view kCompileOptionPrefix = "torch.compile.";

bool isCompileOption(std::string_view setting);
bool isProcessState(std::string_view setting);
// Whether the setting names a function, which is to be called with the value.
bool isSetter(std::string_view setting);

}  // namespace pith::inline core
