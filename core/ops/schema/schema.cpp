#include "core/ops/schema/schema.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/support/error.h"
#include "core/support/hash.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

std::vector<std::string_view> splitOutsideBrackets(std::string_view text) {
  std::vector<std::string_view> parts;
  int depth = 0;
  size_t start = 0;
  for (size_t at = 0; at <= text.size(); ++at) {
    const char c = at < text.size() ? text[at] : ',';
    if (c == '(' || c == '[') ++depth;
    if (c == ')' || c == ']') --depth;
    if (c != ',' || depth != 0) continue;
    if (const auto part = trim(text.substr(start, at - start)); !part.empty())
      parts.push_back(part);
    start = at + 1;
  }
  return parts;
}

Arg parseDefault(std::string_view text) {
  if (text == "None") return {};
  if (text == "True" || text == "False") return Scalar(text == "True");
  const std::string_view inside = text.substr(1, text.size() - 2);
  if (text[0] == '"' || text[0] == '\'') return Arg::string(std::string(inside));
  if (text[0] == '[') {
    std::vector<Arg> items;
    for (const auto item : splitOutsideBrackets(inside)) items.push_back(parseDefault(item));
    return Arg::list(std::move(items));
  }
  if (const auto integer = parseInteger(text)) return Scalar(*integer);
  if (const auto dtype = dtypeFromTorchName(text)) return *dtype;
  if (isIdentifier(text)) return Arg::name("torch." + std::string(text));
  return Scalar(std::stod(std::string(text)));
}

Parameter parseParameter(std::string_view text) {
  Parameter parameter;
  if (const size_t equals = text.find('='); equals != std::string_view::npos) {
    parameter.fallback = parseDefault(text.substr(equals + 1));
    text = text.substr(0, equals);
  }
  const size_t space = text.rfind(' ');
  CHECK(space != std::string_view::npos, text);
  parameter.name = text.substr(space + 1);
  parameter.type = text.substr(0, space);
  if (const size_t open = parameter.type.find('('); open != std::string::npos) {
    parameter.aliased = true;
    parameter.written = contains(parameter.type, "!");
    parameter.type.erase(open, parameter.type.find(')') - open + 1);
  }
  return parameter;
}

}  // namespace

int Schema::indexOf(std::string_view parameter) const {
  const auto found = std::ranges::find(parameters, parameter, &Parameter::name);
  return found == parameters.end() ? -1 : static_cast<int>(found - parameters.begin());
}

const Parameter* Schema::aliasedParameter() const {
  const auto found = std::ranges::find_if(parameters, &Parameter::aliased);
  return found == parameters.end() ? nullptr : &*found;
}

Schema parseSchema(std::string_view signature) {
  const size_t open = signature.find('(');
  const size_t close = signature.rfind(") -> ");
  CHECK(open < close && close != std::string_view::npos, signature);
  Schema schema{.name = std::string(signature.substr(0, open))};
  bool keywordOnly = false;
  for (const auto part : splitOutsideBrackets(signature.substr(open + 1, close - open - 1))) {
    if (part == "*") {
      keywordOnly = true;
      continue;
    }
    schema.parameters.push_back(parseParameter(part));
    schema.parameters.back().keywordOnly = keywordOnly;
    schema.parameters.back().aliased &= contains(signature.substr(close), "(a");
  }
  return schema;
}

std::vector<Arg> bindArguments(const Schema& schema, const Node& call) {
  const size_t count = schema.parameters.size();
  std::vector<const Arg*> given(count);
  const bool gathers =
      count > 0 && schema.parameters.back().type == "Any..." && call.args.size() + 1 >= count;
  const size_t single = gathers ? count - 1 : call.args.size();
  const Arg rest = Arg::list({call.args.begin() + static_cast<int64_t>(single), call.args.end()});
  if (gathers) given.back() = &rest;
  for (size_t i = 0; i < single; ++i) {
    if (i >= count || schema.parameters[i].keywordOnly)
      throw InvalidCase(fmt::format("it takes at most {}", counted(i, "positional argument")));
    given[i] = &call.args[i];
  }
  for (const Keyword& keyword : call.keywords) {
    const int index = schema.indexOf(keyword.name);
    if (index < 0) throw InvalidCase(fmt::format("it has no parameter '{}'", keyword.name));
    if (given[index]) throw InvalidCase(fmt::format("'{}' is given twice", keyword.name));
    given[index] = &keyword.value;
  }
  std::vector<Arg> bound;
  for (size_t i = 0; i < count; ++i) {
    const Parameter& parameter = schema.parameters[i];
    if (!given[i] && !parameter.fallback)
      throw InvalidCase(fmt::format("'{}' is missing", parameter.name));
    bound.push_back(given[i] ? *given[i] : *parameter.fallback);
  }
  return bound;
}

uint64_t randomStream(const Node& call) { return stableHash(call.name); }

std::vector<std::string> unknownTargets(const Graph& graph) {
  std::set<std::string> unknown;
  graph.visitNested([&](const Node& node) {
    if (node.isCall() && !findSchema(node)) unknown.insert(node.target);
  });
  return {unknown.begin(), unknown.end()};
}

}  // namespace pith::inline core
