#pragma once

#include <functional>
#include <span>
#include <string>

#include "core/ir/graph.h"

namespace pith::inline core::python {

// Spells the leaves that belong to a graph: values and subgraphs.
using LeafSpeller = std::function<std::string(const Arg&)>;

// A Python expression on one line. It needs the modules `math` and `torch`.
std::string argText(const Arg& arg, const LeafSpeller& spell = nullptr);
// "x, [1, 2], alpha=2"
std::string argumentsText(std::span<const Arg> args, std::span<const Keyword> keywords,
                          const LeafSpeller& spell = nullptr);
std::string numberText(const Scalar& number);

}  // namespace pith::inline core::python
