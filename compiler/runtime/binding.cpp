#include "compiler/runtime/binding.h"

#include <fmt/core.h>

#include <algorithm>

#include <set>
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::compiler {
namespace {

// An expression of the compiled types, and the value that the inputs give it.
struct Equation {
  const Expr* expr;
  int64_t value;
  size_t input;
};

[[noreturn]] void rejectInput(const Plan& plan, const std::vector<Value>& inputs, size_t i) {
  throw InvalidCase(fmt::format("'{}' was compiled as {}, but is {}", plan.inputNames[i],
                                plan.inputs[i].text(), typeOf(inputs[i]).text()));
}

std::vector<Equation> equationsOf(const Plan& plan, const std::vector<Value>& inputs,
                                  bool withLayouts) {
  CHECK(inputs.size() == plan.inputs.size());
  std::vector<Equation> equations;
  for (size_t i = 0; i < inputs.size(); ++i) {
    const Type& type = plan.inputs[i];
    if (type.isInteger()) {
      if (!inputs[i].isScalar() || !inputs[i].scalar().isExact()) rejectInput(plan, inputs, i);
      equations.push_back({&type.integer(), inputs[i].scalar().integer(), i});
    } else if (type.isTensor()) {
      const TensorType& layout = type.tensor();
      if (!inputs[i].isTensor()) rejectInput(plan, inputs, i);
      const Tensor& tensor = inputs[i].tensor();
      if (tensor.dtype() != layout.dtype || tensor.rank() != layout.rank())
        rejectInput(plan, inputs, i);
      if (withLayouts) equations.push_back({&layout.offset, tensor.offset(), i});
      for (int64_t axis = 0; axis < tensor.rank(); ++axis) {
        equations.push_back({&layout.sizes[axis], tensor.size(axis), i});
        if (withLayouts && tensor.size(axis) > 1 && tensor.count() > 0)
          equations.push_back({&layout.strides[axis], tensor.strides()[axis], i});
      }
    } else if (type.isNumber()) {
      const auto text = [](const Scalar& n) { return fmt::format("{} {}", n.real(), n.imag()); };
      if (!inputs[i].isScalar() || text(inputs[i].scalar()) != text(type.constant().number()))
        rejectInput(plan, inputs, i);
    }
  }
  return equations;
}

}  // namespace

Binding::Binding(const Plan& plan, const std::vector<Value>& inputs, Match match)
    : plan_(&plan), values_(hints(plan.symbols)) {
  const std::vector<Equation> equations = equationsOf(plan, inputs, match == Match::Layouts);
  // A symbol that no input shows in the form a*s + b stays at its hint.
  for (const Equation& equation : equations) {
    const std::span<const Term> terms = equation.expr->terms();
    if (terms.size() != 1 || terms[0].factors.size() != 1 || !terms[0].factors[0]->isLeaf())
      continue;
    values_[indexOf(*terms[0].factors[0])] =
        (equation.value - equation.expr->constantPart()) / terms[0].coefficient;
  }
  for (const Equation& equation : equations)
    if ((*this)(*equation.expr) != equation.value) rejectInput(plan, inputs, equation.input);
  for (const Constraint& guard : plan.guards) {
    if (!guard.holdsFor((*this)(guard.expr)))
      throw InvalidCase(fmt::format("this compilation holds only where {}, but {}", guard.text(),
                                    valuesIn(guard.expr)));
  }
}

std::string Binding::valuesIn(const Expr& expr) const {
  std::set<std::string> values;
  expr.forEachLeaf([&](const Atom& symbol) {
    values.insert(fmt::format("{} is {}", symbol.text, values_[indexOf(symbol)]));
  });
  return join(values, " and ", [](const std::string& text) { return text; });
}

size_t Binding::indexOf(const Atom& symbol) const {
  const auto found = std::ranges::find_if(
      plan_->symbols, [&](const Expr& known) { return known.asAtom()->text == symbol.text; });
  CHECK(found != plan_->symbols.end(), "unbound symbol " + symbol.text);
  return found - plan_->symbols.begin();
}

int64_t Binding::operator()(const Expr& expr) const {
  if (expr.isConstant()) return expr.hint();
  return expr.evaluate([this](const Atom& symbol) { return values_[indexOf(symbol)]; });
}

Shape Binding::operator()(const Sizes& sizes) const {
  Shape values;
  for (const Expr& size : sizes) values.push_back((*this)(size));
  return values;
}

}  // namespace pith::compiler
