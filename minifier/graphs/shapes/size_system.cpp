#include "minifier/graphs/shapes/size_system.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "core/ops/infer/infer.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::minifier {
namespace {

using Relation = Constraint::Relation;

// Bounds the backtracking of one solve.
constexpr int kRepairBudget = 2000;

int symbolNumber(const Atom& symbol) {
  const bool isOurs = symbol.text.starts_with("size.");
  return isOurs ? static_cast<int>(*parseInteger(std::string_view(symbol.text).substr(5))) : -1;
}

// 0, 1 and negative numbers mean something else than a size, and so does a slice's open end.
bool couldBeSize(int64_t value) { return value > 1 && value < (int64_t{1} << 40); }

class Symboliser {
 public:
  Symboliser(const Graph& graph, const TracedTypes& typeOf, std::vector<int64_t>& hints,
             std::map<int, std::string>& names)
      : typeOf_(typeOf), nextId_(graph.idLimit()), hints_(hints), names_(names) {
    for (const Node& node : graph.nodes()) {
      if (node.isCall()) {
        addCall(node);
      } else {
        ruled_.push_back(nodes_.emplace_back(source(node)));
      }
    }
    for (std::vector<Node>* nodes : {&nodes_, &ruled_})
      nodes->insert(nodes->begin(), arguments_.begin(), arguments_.end());
    result = Graph(std::move(nodes_), graph.result());
    forRules = Graph(std::move(ruled_), graph.result());
  }

  Graph result;
  // The same, with each call that has no rule as its ATen twin, or else as an input.
  Graph forRules;
  bool lacksARule = false;

 private:
  Expr size(int64_t value) {
    if (!couldBeSize(value)) return value;
    hints_.push_back(value);
    return Expr::symbol("size." + std::to_string(hints_.size() - 1), value);
  }

  // Sizes that share one of the case's own symbols stay tied.
  Expr sourceSize(const Expr& old) {
    if (old.isConstant()) return size(old.hint());
    return old.substitute([&](const Atom& symbol) {
      const auto [known, isNew] = ownSymbols_.try_emplace(symbol.text);
      if (isNew) known->second = size(symbol.hint);
      if (known->second.asAtom()) names_[symbolNumber(*known->second.asAtom())] = symbol.text;
      return known->second;
    });
  }

  Node source(Node node) {
    Input input = *node.input;
    if (input.type.isInteger()) {
      input.type = sourceSize(input.type.integer());
    } else if (input.type.isTensor()) {
      const TensorType old = input.type.tensor();
      Sizes sizes;
      for (const Expr& dim : old.sizes) sizes.push_back(sourceSize(dim));
      input.type = TensorType{old.dtype, sizes, stridesInOrder(sizes, old.axisOrder())};
    }
    node.input = std::make_shared<Input>(input);
    return node;
  }

  Arg argument(const Arg& arg) {
    return arg.mapLeaves([&](const Arg& leaf) {
      if (!leaf.isInteger() || !couldBeSize(leaf.number().integer())) return leaf;
      arguments_.push_back(
          {.id = nextId_,
           .kind = NodeKind::Input,
           .input = std::make_shared<Input>(Input{size(leaf.number().integer())})});
      return Arg::value(nextId_++);
    });
  }

  // With no schema, a number is taken for a size if it is too large to be an axis.
  Arg guessedArgument(const Arg& arg) {
    return arg.mapLeaves([&](const Arg& leaf) {
      return leaf.isInteger() && leaf.number().integer() > 4 ? argument(leaf) : leaf;
    });
  }

  Node withSizeArguments(Node node, const Schema* schema, bool packsArguments) {
    if (node.isGetItem()) return node;
    const auto change = [&](Arg& arg, int index) {
      if (!schema) {
        arg = guessedArgument(arg);
      } else if (index >= 0 && index < std::ssize(schema->parameters) &&
                 schema->parameters[index].type.starts_with("SymInt")) {
        arg = argument(arg);
      }
    };
    for (int i = 0; i < std::ssize(node.args); ++i)
      change(node.args[i], packsArguments ? std::min(i, 1) : i);
    for (Keyword& keyword : node.keywords)
      change(keyword.value, schema ? schema->indexOf(keyword.name) : -1);
    return node;
  }

  void addCall(const Node& call) {
    const Schema* schema = findSchema(call);
    const std::optional<AtenTwin> twin =
        schema || !typeOf_ ? std::nullopt : findAtenTwin(call, typeOf_);
    if (twin) schema = findSchema(twin->target);
    const Node& node =
        nodes_.emplace_back(withSizeArguments(call, schema, twin && twin->packsArguments));
    // The rules of its users can then still tie their sizes.
    const Type traced = schema || !typeOf_ ? Type() : typeOf_(call.id);
    if (traced.isTensor()) {
      lacksARule = true;
      ruled_.push_back(source({.id = call.id,
                               .kind = NodeKind::Input,
                               .input = std::make_shared<Input>(Input{traced})}));
    } else {
      ruled_.push_back(twin ? twin->inPlaceOf(node) : node);
    }
  }

  const TracedTypes& typeOf_;
  NodeId nextId_;
  std::vector<int64_t>& hints_;
  std::map<int, std::string>& names_;
  std::map<std::string, Expr> ownSymbols_;
  std::vector<Node> nodes_;
  std::vector<Node> ruled_;
  std::vector<Node> arguments_;
};

// The two symbols of `a - b`.
std::optional<std::pair<int, int>> asDifference(const Expr& expr) {
  const std::span<const Term> terms = expr.terms();
  if (expr.constantPart() != 0 || terms.size() != 2 ||
      terms[0].coefficient != -terms[1].coefficient || terms[0].factors.size() != 1 ||
      terms[1].factors.size() != 1)
    return std::nullopt;
  const std::pair pair{symbolNumber(*terms[0].factors[0]), symbolNumber(*terms[1].factors[0])};
  return pair.first >= 0 && pair.second >= 0 ? std::optional(pair) : std::nullopt;
}

}  // namespace

SizeSystem::SizeSystem(const Case& subject, const TracedTypes& typeOf)
    : firstArgument_(subject.graph().idLimit()) {
  const Symboliser symbols(subject.graph(), typeOf, hints_, names_);
  symbolic_ = symbols.result;
  try {
    const GraphTypes types = inferTypes(symbols.forRules);
    const auto isUnknown = [&](const Node& node) { return types.types[node.id].isUnknown(); };
    classify(types.constraints.recorded(),
             symbols.lacksARule || std::ranges::any_of(symbolic_.nodes(), isUnknown));
  } catch (const UserError&) {
    // A rule can refuse what PyTorch takes, or depend on a layout that was not kept.
    classify({}, true);
  }
}

void SizeSystem::classify(const std::vector<Constraint>& recorded, bool guessesTies) {
  std::vector<int> parent(hints_.size());
  std::iota(parent.begin(), parent.end(), 0);
  const auto root = [&](int symbol) {
    while (parent[symbol] != symbol) symbol = parent[symbol] = parent[parent[symbol]];
    return symbol;
  };
  const auto unite = [&](int a, int b) {
    parent[std::max(root(a), root(b))] = std::min(root(a), root(b));
  };

  std::map<int64_t, int> firstOfValue;
  for (int symbol = 0; guessesTies && symbol < std::ssize(hints_); ++symbol)
    unite(symbol, firstOfValue.emplace(hints_[symbol], symbol).first->second);
  std::set<std::string> seen;
  for (const Constraint& constraint : recorded) {
    // Other choices, such as whether a size broadcasts or a slice is clamped, may change.
    if (constraint.relation != Relation::Zero && !constraint.required) continue;
    const auto pair =
        constraint.relation == Relation::Zero ? asDifference(constraint.expr) : std::nullopt;
    if (pair) {
      unite(pair->first, pair->second);
    } else if (seen.insert(constraint.text()).second) {
      constraints_.push_back(constraint);
    }
  }
  for (int symbol = 0; symbol < std::ssize(hints_); ++symbol) {
    if (root(symbol) == symbol) values_.push_back(hints_[symbol]);
    unknownOf_.push_back(root(symbol) == symbol ? static_cast<int>(values_.size()) - 1
                                                : unknownOf_[root(symbol)]);
  }
  pinned_.resize(values_.size());
  for (const Constraint& constraint : constraints_) {
    const Expr rest = constraint.expr - constraint.expr.constantPart();
    if (constraint.relation == Relation::Zero && rest.asAtom() && symbolNumber(*rest.asAtom()) >= 0)
      pinned_[unknownOf_[symbolNumber(*rest.asAtom())]] = true;
  }
}

int64_t SizeSystem::evaluate(const Expr& expr, const Values& values) const {
  return expr.evaluate([&](const Atom& symbol) {
    const int number = symbolNumber(symbol);
    return number < 0 ? symbol.hint : values[unknownOf_[number]];
  });
}

// Latest first, so that a change flows from inputs towards the sizes that are derived from them.
std::vector<int> SizeSystem::unknownsOf(const Constraint& constraint) const {
  std::set<int, std::greater<>> found;
  constraint.expr.forEachLeaf([&](const Atom& symbol) {
    if (symbolNumber(symbol) >= 0) found.insert(unknownOf_[symbolNumber(symbol)]);
  });
  return {found.begin(), found.end()};
}

// The largest lower value that mends the constraint, if there is one; then 2 and 1, in the hope
// that another unknown makes up the rest.
std::vector<int64_t> SizeSystem::candidates(const Constraint& broken, int unknown,
                                            Values values) const {
  const int64_t old = values[unknown];
  const auto at = [&](int64_t value) {
    values[unknown] = value;
    return evaluate(broken.expr, values);
  };
  // Sizes enter sums, products and quotients, so the expression is monotonic in each.
  const bool startsNegative = at(old) < 0;
  const auto hasCrossed = [&](int64_t value) {
    return startsNegative ? at(value) >= 0 : at(value) <= 0;
  };
  int64_t low = 1;
  for (int64_t high = old; high - low > 1;) {
    const int64_t middle = low + (high - low) / 2;
    (hasCrossed(middle) ? low : high) = middle;
  }
  if (broken.holdsFor(at(low))) return {low};
  return old > 2 ? std::vector<int64_t>{2, 1} : std::vector<int64_t>{1};
}

bool SizeSystem::repair(Values& values, std::vector<bool>& fixed, int& budget) const {
  const auto broken = std::ranges::find_if(constraints_, [&](const Constraint& constraint) {
    return !constraint.holdsFor(evaluate(constraint.expr, values));
  });
  if (broken == constraints_.end()) return true;
  for (const bool mustMend : {true, false}) {
    for (const int unknown : unknownsOf(*broken)) {
      if (fixed[unknown]) continue;
      const int64_t old = values[unknown];
      for (const int64_t value : candidates(*broken, unknown, values)) {
        values[unknown] = value;
        fixed[unknown] = true;
        if (broken->holdsFor(evaluate(broken->expr, values)) == mustMend && --budget > 0 &&
            repair(values, fixed, budget))
          return true;
        values[unknown] = old;
        fixed[unknown] = false;
      }
    }
  }
  return false;
}

std::optional<SizeSystem::Values> SizeSystem::solve(const std::map<int, int64_t>& chosen) const {
  Values values = values_;
  std::vector<bool> fixed = pinned_;
  for (const auto& [unknown, value] : chosen) {
    values[unknown] = value;
    fixed[unknown] = true;
  }
  int budget = kRepairBudget;
  return repair(values, fixed, budget) ? std::optional(values) : std::nullopt;
}

bool SizeSystem::flattensAnInput(const Values& values) const {
  return std::ranges::any_of(symbolic_.sources(), [&](const Node* source) {
    const Type& type = source->input->type;
    return type.isTensor() && std::ranges::any_of(type.tensor().sizes, [&](const Expr& size) {
             return size.hint() > 1 && evaluate(size, values) == 1;
           });
  });
}

Graph SizeSystem::graphAt(const Values& values) const {
  const auto literal = [&](const Arg& leaf) -> Arg {
    if (!leaf.isValue() || leaf.node() < firstArgument_) return leaf;
    return Scalar(evaluate(symbolic_.node(leaf.node()).input->type.integer(), values));
  };
  const auto restore = [&](const Expr& size) {
    return size.substitute([&](const Atom& symbol) {
      const int64_t value = values[unknownOf_[symbolNumber(symbol)]];
      const auto name = names_.find(symbolNumber(symbol));
      // PyTorch never treats a size of 1 as symbolic.
      return name != names_.end() && value > 1 ? Expr::symbol(name->second, value) : Expr(value);
    });
  };
  std::vector<Node> nodes;
  for (const Node& node : symbolic_.nodes()) {
    if (node.id >= firstArgument_) continue;
    nodes.push_back(node.mapLeaves(literal));
    if (node.isCall()) continue;
    Input input = *node.input;
    if (input.type.isInteger()) {
      input.type = restore(input.type.integer());
    } else if (input.type.isTensor()) {
      Sizes sizes;
      for (const Expr& size : input.type.tensor().sizes) sizes.push_back(restore(size));
      input.type = TensorType{input.type.tensor().dtype, sizes};
    }
    nodes.back().input = std::make_shared<Input>(input);
  }
  return {std::move(nodes), symbolic_.result()};
}

}  // namespace pith::minifier
