#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "core/formats/fx/outline.h"

namespace pith::inline core::fx {

// What `self` holds in one class: tensors, layers and subgraphs.
class Members {
 public:
  Members(const Outline& outline, size_t function);

  // The path below `self` that an expression names: `self.a.b`, `getattr(self.a, "0")`.
  static std::optional<std::string> pathOf(const Syntax& syntax);

  // What `__init__` assigns to the path, or null.
  const Syntax* constructor(const std::string& path) const;
  // The function that is the body of the subgraph at this path.
  std::optional<size_t> subgraphBody(const std::string& path) const;
  // Whether `__init__` makes it a graph, whose body may not have been printed.
  bool declaresSubgraph(const std::string& path) const;

 private:
  void matchNestedClasses(const Outline& outline, const Function& function);

  std::map<std::string, const Syntax*> constructors_;
  std::map<std::string, size_t> bodies_;
};

}  // namespace pith::inline core::fx
