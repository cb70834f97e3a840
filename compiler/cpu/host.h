#pragma once

#include <memory>
#include <string>

#include "compiler/emit/module.h"
#include "compiler/runtime/machine.h"

namespace pith::compiler {

// The width of this machine's vector registers.
int hostVectorBytes();
// The oldest processor with those registers, as LLVM names it.
std::string hostProcessorKind();

enum class Processors : uint8_t { ThisOne, ThisKind };

// Those of LLVM's passes that the gate allows.
std::vector<std::string_view> allowedHostPasses(Gate& gate);
CodeModule hostModule(Processors processors);

// Maps object files into this process.
SymbolLookup loadObjects(const std::vector<std::string>& objects);

}  // namespace pith::compiler
