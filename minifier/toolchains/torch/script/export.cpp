// The Python that exports a case, with the dynamic sizes that it was exported with.
#include <fmt/core.h>

#include <set>

#include "core/support/text.h"
#include "minifier/toolchains/torch/script/writers.h"

namespace pith::minifier {
namespace {

constexpr const char* kStaticSource = R"(
def export(mod, example):
    return torch.export.export(mod, tuple(example), strict=False)

)";

// A case does not keep the ranges of its symbols, so export is asked which ones it needs.
constexpr const char* kDynamicSource = R"(
def export(mod, example):
    from torch.export.dynamic_shapes import Dim, refine_dynamic_shapes_from_suggested_fixes
{}    shapes = ({})
    try:
        return torch.export.export(mod, tuple(example), dynamic_shapes=shapes, strict=False)
    except torch._dynamo.exc.UserError as error:
        shapes = refine_dynamic_shapes_from_suggested_fixes(error.msg, shapes)
        return torch.export.export(mod, tuple(example), dynamic_shapes=shapes, strict=False)

)";

// A `Dim` can be a symbol times a positive number, plus a number.
std::string dimText(const Expr& size, std::set<std::string>& symbols) {
  if (size.terms().size() != 1) return "Dim.AUTO";
  const Term& term = size.terms()[0];
  if (term.coefficient < 1 || term.factors.size() != 1 || !term.factors[0]->isLeaf())
    return "Dim.AUTO";
  const std::string name = "dim_" + term.factors[0]->text;
  symbols.insert(name);
  return fmt::format("{}{}{}", term.coefficient == 1 ? "" : fmt::format("{} * ", term.coefficient),
                     name,
                     size.constantPart() == 0 ? "" : fmt::format(" + {}", size.constantPart()));
}

}  // namespace

std::string exportSource(const Case& subject) {
  if (subject.context().tracingMode != "symbolic") return kStaticSource;
  const bool namesNoSymbol = subject.symbols().empty();
  std::set<std::string> symbols;
  std::string shapes;
  for (const Node& node : subject.graph().nodes()) {
    if (node.kind != NodeKind::Input) continue;
    std::vector<std::string> dims;
    const Type& type = node.input->type;
    for (int64_t axis = 0; type.isTensor() && axis < type.tensor().rank(); ++axis)
      if (const Expr& size = type.tensor().dim(axis); namesNoSymbol || !size.isConstant())
        dims.push_back(fmt::format("{}: {}", axis, dimText(size, symbols)));
    shapes += dims.empty() ? "None, " : fmt::format("{{{}}}, ", join(dims, ", "));
  }
  const auto declaration = [](const std::string& name) {
    return fmt::format("    {0} = Dim('{0}')\n", name);
  };
  return fmt::format(kDynamicSource, join(symbols, "", declaration), trim(shapes));
}

}  // namespace pith::minifier
