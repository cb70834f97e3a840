#pragma once

#include "compiler/graph/gate.h"
#include "core/ir/case.h"

namespace pith {

// The rules for the gate to refuse, separated by commas, or "all".
constexpr std::string_view kRefuseSetting = "pith.refuse";
// The loop stage after which the interpreter runs the program, in the place of LLVM's code.
constexpr std::string_view kInterpretSetting = "pith.interpret";
constexpr std::string_view kSanitizeSetting = "pith.sanitize";

// What a case says to the built-in compiler.
struct CompilerSettings {
  // Throws InputError for a value that means nothing.
  explicit CompilerSettings(const Context& context);

  // Refuses what the case refuses, and asks `then` about the rest.
  Gate::Policy policy(Gate::Policy then) const;

  std::vector<std::string> refused;
  std::string interpretedStage;
  bool sanitizes = false;
};

}  // namespace pith
