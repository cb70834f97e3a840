#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/ir/graph.h"
#include "core/ir/type.h"

namespace pith::inline core {

class Infer;

struct Parameter {
  std::string name;
  std::string type;  // Without the alias mark: "Tensor?", "int[2]". "Any..." takes the rest.
  std::optional<Arg> fallback;
  bool keywordOnly = false;
  bool aliased = false;  // `Tensor(a)` or `Tensor(a!)`, here and in the result, which shares it.
  bool written = false;  // `Tensor(a!)`
};

// What may be known about an op without its meaning. This is all that the compiler sees.
struct Schema {
  std::string name;
  std::vector<Parameter> parameters;
  std::function<Type(Infer&)> infer;
  // For a derived form, such as `add_` or `permute_copy`: the op with the same parameters whose
  // result it writes to the first of them, or copies.
  std::string functional;

  // -1 if there is none.
  int indexOf(std::string_view parameter) const;
  // The parameter whose storage the result shares, or null.
  const Parameter* aliasedParameter() const;
};

// Reads "aten.add.Tensor(Tensor self, Tensor other, *, Scalar alpha=1) -> Tensor".
Schema parseSchema(std::string_view signature);

// Null for an op that pith does not know.
const Schema* findSchema(std::string_view target);
const Schema* findSchema(const Node& call);

// The call's arguments in the order of the parameters, with defaults. Throws InvalidCase.
std::vector<Arg> bindArguments(const Schema& schema, const Node& call);

// The seed of the words that a random op draws with randomWord(). It goes by the node's name, so
// every built-in back end draws the same numbers, and they stay the same while a graph shrinks.
uint64_t randomStream(const Node& call);

// The distinct targets with no schema, those in subgraphs too, sorted.
std::vector<std::string> unknownTargets(const Graph& graph);

}  // namespace pith::inline core
