#include "core/formats/common/spelling.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/common/limits.h"
#include "core/formats/python/literals.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

void require(bool holds, std::string_view word, std::string_view role) {
  if (!holds) throw InvalidCase(fmt::format("{} cannot be the name of {}", excerpt(word), role));
}

// One token, perhaps with dots.
bool isName(std::string_view text) {
  const python::Token token = python::Lexer(text).tokenAt(0);
  return token.kind == python::Token::Kind::Name && token.is(text) && !python::isKeyword(text);
}

void verifyArg(const Arg& arg, int depth = 0) {
  if (depth > kMaxListDepth)
    throw InvalidCase(fmt::format("lists nest more than {} levels deep", kMaxListDepth));
  if (arg.kind() == Arg::Kind::Name) {
    const std::string& text = arg.text();
    const bool isDtype = text.starts_with("torch.") && dtypeFromTorchName(text.substr(6));
    require(text == "Ellipsis" ||
                (isName(text) && contains(text, ".") && !python::isConstantName(text) && !isDtype),
            text, "a constant");
  }
  for (const Arg& item : arg.items()) verifyArg(item, depth + 1);
}

void verifyConstants(const Type& type) {
  if (type.isList()) std::ranges::for_each(type.items(), verifyConstants);
  if (type.isLiteral(Arg::Kind::Name)) verifyArg(type.constant());
}

void verifyArguments(const std::vector<Arg>& args, const std::vector<Keyword>& keywords) {
  for (const Arg& arg : args) verifyArg(arg);
  for (const auto& [name, value] : keywords) {
    require(isName(name) || name == "from" || name == "lambda", name, "an argument");
    verifyArg(value);
  }
}

void verifyGraph(const Graph& graph) {
  for (const Node& node : graph.nodes()) {
    require(!isReservedWord(node.name), node.name, "a value");
    if (node.kind == NodeKind::Function) require(isName(node.target), node.target, "a function");
    if (node.input) verifyConstants(node.input->type);
    verifyArguments(node.args, node.keywords);
    node.visitArgs([](const Arg& arg) {
      if (arg.body()) verifyGraph(*arg.body());
    });
  }
  verifyArg(graph.result());
}

}  // namespace

bool isReservedWord(std::string_view word) {
  return python::isKeyword(word) || word == "None" || word == "True" || word == "False" ||
         word == "Ellipsis";
}

void verifySpelling(const Case& subject) {
  verifyGraph(subject.graph());
  std::map<std::string, int64_t> symbols = subject.symbols();
  for (const CallInputs& call : subject.laterCalls()) {
    for (const auto& [name, input] : call) {
      verifyConstants(input.type);
      symbols.merge(symbolsOf(input));
    }
  }
  for (const auto& [name, hint] : symbols)
    require(isIdentifier(name) && isName(name) && !python::isConstantName(name), name, "a symbol");
  for (const auto& [name, value] : subject.context().settings) verifyArg(value);
  for (const auto& [path, layer] : subject.context().layers) {
    require(isName(layer.type), layer.type, "a layer");
    verifyArguments(layer.args, layer.keywords);
  }
}

}  // namespace pith::inline core
