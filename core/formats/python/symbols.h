#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/common/findings.h"
#include "core/formats/python/literals.h"

namespace pith::inline core::python {

// The symbols of one script, and the values that they take.
class Symbols {
 public:
  Symbols(const Source& source, Findings& findings) : source_(source), findings_(findings) {}

  // The symbols in a size or a list of sizes, in order and with repeats.
  static std::vector<std::string_view> namesIn(const Syntax& sizes);

  std::optional<int64_t> valueOf(std::string_view name) const;
  bool hasChosenValues() const { return chosen_ > 0; }
  void define(std::string_view name, int64_t value);
  // Defines the one unknown symbol of `size` so that `size` equals `value`, if that can be done.
  void solve(const Syntax& size, int64_t value);

  // A symbol that has no value by now is given one, with a note.
  Expr size(const Syntax& size);
  Sizes sizes(const Syntax& sequence);

 private:
  void chooseValues(const Syntax& size);
  std::vector<std::string_view> unknownIn(const Syntax& size) const;
  SymbolTable table() const;

  const Source& source_;
  Findings& findings_;
  std::map<std::string, Expr, std::less<>> known_;
  int64_t chosen_ = 0;
};

}  // namespace pith::inline core::python
