#pragma once

// pith's own text form of a case. docs/pith-form.md gives the grammar.

#include <string>
#include <string_view>

#include "core/ir/case.h"

namespace pith::inline core {

// A case of one call is written as version 1, which lacks only `call` blocks.
constexpr int kTextVersion = 2;

struct TextOptions {
  std::string file;  // Named in messages.
  // If set, real bytes are kept in this folder, a raw file for each hash, and not in the text.
  std::string dataFolder;
};

// The version line may be left out. Ids count up from 0 in program order. Throws InputError.
Case parseCase(std::string_view text, const TextOptions& options = {});
std::string printCase(const Case& subject, const TextOptions& options = {});

// On one line, with no data: "a = aten.neg.default(x)", "x = input f32[6, 40]".
std::string printNode(const Graph& graph, const Node& node);
std::string printArg(const Graph& graph, const Arg& arg);
// For an argument that refers to no node, such as a setting's value.
std::string printArg(const Arg& literal);
// Reads a Python literal, as printArg writes it. Throws InputError.
Arg parseLiteral(std::string_view text);

// "aot", "dynamo", "aoti" or "jit".
std::string_view levelName(Level level);
// What the default seed of an input is made from, so that each call gets other stand-in data.
std::string seedNameOf(const std::string& input, size_t call);
// "normal", "uniform", "integers" or "constant".
std::string_view recipeName(Recipe::Kind kind);

}  // namespace pith::inline core
