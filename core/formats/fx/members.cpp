#include "core/formats/fx/members.h"

#include <algorithm>
#include <deque>
#include <set>

#include "core/support/text.h"

namespace pith::inline core::fx {
namespace {

using Kind = Syntax::Kind;

std::string below(const std::string& path, std::string_view name) {
  return path.empty() ? std::string(name) : path + "." + std::string(name);
}

// Paths become targets, which are dotted words.
bool isPathPart(const Syntax& name) {
  return name.kind == Kind::String && isIdentifier("_" + python::stringValue(name.text)) &&
         name.text.size() > 2;
}

// The function of the last class of that name before `function`.
std::optional<size_t> nearestClass(const Outline& outline, std::string_view name, size_t function) {
  const auto named = outline.functionsOfClass.find(name);
  if (named == outline.functionsOfClass.end()) return std::nullopt;
  const auto after = std::ranges::lower_bound(named->second, function);
  return after == named->second.begin() ? std::nullopt : std::optional(after[-1]);
}

// The attributes among a call's arguments. Tensors sit in lists, and subgraphs do not.
void appendPaths(const Syntax& call, const std::map<std::string_view, std::string>& pathsByName,
                 std::deque<std::string>& paths) {
  for (const Syntax& item : call.items) {
    const auto path = item.kind == Kind::Name ? pathsByName.find(item.text) : pathsByName.end();
    if (path != pathsByName.end()) paths.push_back(path->second);
    if (item.kind == Kind::Tuple && contains(call.callee(), "flex_attention"))
      appendPaths(item, pathsByName, paths);
  }
}

}  // namespace

std::optional<std::string> Members::pathOf(const Syntax& syntax) {
  if (syntax.kind == Kind::Name) {
    if (syntax.text == "self") return "";
    if (syntax.text.starts_with("self.")) return std::string(syntax.text.substr(5));
  } else if (syntax.kind == Kind::Attribute) {
    if (const auto owner = pathOf(syntax.items[0])) return below(*owner, syntax.text);
  } else if (syntax.callee() == "getattr" && syntax.items.size() == 3 &&
             isPathPart(syntax.items[2])) {
    if (const auto owner = pathOf(syntax.items[1]))
      return below(*owner, python::stringValue(syntax.items[2].text));
  }
  return std::nullopt;
}

Members::Members(const Outline& outline, size_t function) {
  for (const Statement& statement : outline.functions[function].setup) {
    const Syntax& value = statement.value;
    if (!statement.targets.empty()) {
      if (const auto path = pathOf(statement.targets[0])) constructors_[*path] = &value;
    } else if (value.callee().starts_with("self.") && value.argument(1) &&
               isPathPart(value.items[1])) {
      // `register_buffer`, `register_parameter` or `add_module`.
      constructors_[python::stringValue(value.items[1].text)] = value.argument(1);
    }
  }
  const std::optional<size_t> earlierScript = nearestClass(outline, "Repro", function);
  for (const auto& [path, value] : constructors_) {
    if (value->items.size() != 1 || value->callee().empty() ||
        value->callee().ends_with("GraphModule"))
      continue;
    const std::optional<size_t> body = nearestClass(outline, value->callee(), function);
    if (body > earlierScript) bodies_[path] = *body;
  }
  matchNestedClasses(outline, outline.functions[function]);
}

void Members::matchNestedClasses(const Outline& outline, const Function& function) {
  if (function.nested.empty()) return;
  std::set<std::string> read;
  std::map<std::string_view, std::string> pathsByName;
  std::deque<std::string> candidates;
  for (const Statement& statement : function.body) {
    const Syntax& value = statement.value;
    if (const auto path = pathOf(value.kind == Kind::Call ? value.items[0] : value)) {
      read.insert(*path);
      if (value.kind == Kind::Name && !statement.targets.empty() && statement.annotation.empty())
        pathsByName[statement.targets[0].text] = *path;
    }
    if (contains(value.callee(), "higher_order")) appendPaths(value, pathsByName, candidates);
  }
  std::vector<size_t> unnamed;
  for (const size_t nested : function.nested) {
    const std::string name(outline.functions[nested].className);
    if (!read.contains(name) || !bodies_.emplace(name, nested).second) unnamed.push_back(nested);
  }
  // Classes that are not named after their attributes were printed in the order of first use.
  for (const size_t nested : unnamed) {
    while (!candidates.empty() && bodies_.contains(candidates.front())) candidates.pop_front();
    if (!candidates.empty()) bodies_[candidates.front()] = nested;
  }
}

const Syntax* Members::constructor(const std::string& path) const {
  const auto found = constructors_.find(path);
  return found == constructors_.end() ? nullptr : found->second;
}

std::optional<size_t> Members::subgraphBody(const std::string& path) const {
  const auto found = bodies_.find(path);
  return found == bodies_.end() ? std::nullopt : std::optional(found->second);
}

bool Members::declaresSubgraph(const std::string& path) const {
  const Syntax* value = constructor(path);
  return value && (value->callee().ends_with("GraphModule") || value->isName("<lambda>"));
}

}  // namespace pith::inline core::fx
