#pragma once

#include <set>
#include "compiler/gate.h"
#include "compiler/target.h"
#include "core/ir/case.h"

namespace pith::compiler {

// What the gate is to refuse, separated by commas: "all", a rule, or `rule@node`.
constexpr std::string_view kRefuseSetting = "pith.refuse";
// Exceptions to that, in the same form.
constexpr std::string_view kAllowSetting = "pith.allow";
// The loop stage after which the interpreter runs the program, in the place of LLVM's code.
constexpr std::string_view kInterpretSetting = "pith.interpret";
constexpr std::string_view kSanitizeSetting = "pith.sanitize";
// On a GPU: whether float32 products may round their operands to TF32, and the oldest architecture.
constexpr std::string_view kTf32Setting = "pith.tf32";
constexpr std::string_view kArchitectureSetting = "pith.arch";

// The case, to be compiled for that hardware. The default is the processor.
Case forHardware(const Case& subject, Hardware hardware);

// "merge-views@slice_3"
std::string nameOf(const Rewrite& rewrite);

// What a case says to the built-in compiler.
struct CompilerSettings {
  // Throws InputError for a value that means nothing.
  explicit CompilerSettings(const Context& context);

  // Refuses what the case refuses, and asks `then` about the rest.
  Gate::Policy policy(Gate::Policy then) const;

  std::set<std::string, std::less<>> refused;
  std::set<std::string, std::less<>> allowed;
  Hardware hardware = Hardware::Cpu;
  std::string interpretedStage;
  bool sanitizes = false;
  bool usesTf32 = false;
  std::string architecture = "sm_80";
};

}  // namespace pith::compiler
