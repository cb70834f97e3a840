#include <fmt/core.h>

#include "cli/command.h"
#include "cli/output.h"
#include "compiler/graph/lower/decompose.h"
#include "core/ops/op_def.h"
#include "core/support/text.h"
#include "minifier/toolchains/builtin/toolchain.h"

namespace pith::cli {
namespace {

std::vector<std::string> backendsOf(const Schema& schema) {
  const Graph call({Node{.name = "call", .target = schema.name}}, {});
  if (!compiler::uncompilableTargets(call).empty())
    return {minifier::builtinToolchain().reference()};
  return minifier::builtinToolchain().backends();
}

int listOps(bool asJson) {
  JsonOutput ops = JsonOutput::array();
  for (const Op& op : allOps()) {
    const std::vector<std::string> backends = backendsOf(op.schema);
    ops.push_back({{"name", op.schema.name}, {"backends", backends}});
    if (!asJson) say(fmt::format("{:<22} {}", join(backends, " "), op.schema.name));
  }
  if (asJson) printJson({{"ops", ops}});
  note(fmt::format("{} ops; PyTorch's back ends also run those that are not listed", ops.size()));
  return kDone;
}

}  // namespace

CommandDef opsCommand() {
  return {"ops", "Which ops run on which built-in back end?", [](Arguments& arguments) {
            const auto asJson = std::make_shared<bool>(false);
            arguments.jsonFlag(*asJson);
            arguments.example("pith ops --json");
            return [asJson] { return listOps(*asJson); };
          }};
}

}  // namespace pith::cli
