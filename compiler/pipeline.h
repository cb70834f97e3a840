#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

#include "compiler/gate.h"
#include "compiler/package/package.h"
#include "compiler/runtime/executable.h"
#include "compiler/settings.h"
#include "core/ir/case.h"

namespace pith::compiler {

// In order. Each can be printed.
constexpr std::array<std::string_view, 8> kStages = {"prims",     "simplified", "loops", "fused",
                                                     "scheduled", "plan",       "llvm",  "asm"};

struct CompileOptions {
  // Asked about each rewrite that the case's own settings do not refuse.
  Gate::Policy policy;
  // Called as each stage ends. Its text is made only if asked for.
  std::function<void(std::string_view stage, const std::function<std::string()>& text)> afterStage;
};

// Compiles a case for this processor, or for the hardware that forHardware() gave it, with its
// planted fault if it names one. No GPU is needed before the first run. Throws Unsupported, naming
// every op that has no lowering, or InvalidCase. Where sizes depend on data, the graph is compiled
// in stretches as it runs, and reports no stages.
Executable compile(const Case& subject, const CompileOptions& options = {});
// With the planted fault slow-run: each run takes 30% longer.
Executable slowedDown(Executable compiled);
// For any processor of this machine's kind. Throws Unsupported, too, where sizes depend on data.
Package compileAhead(const Case& subject);

}  // namespace pith::compiler
