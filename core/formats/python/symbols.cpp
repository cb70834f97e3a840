#include "core/formats/python/symbols.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/formats/common/limits.h"
#include "core/support/text.h"

namespace pith::inline core::python {
namespace {

void collectNames(const Syntax& syntax, std::vector<std::string_view>& names) {
  if (syntax.kind == Syntax::Kind::Name && isIdentifier(syntax.text) &&
      !isConstantName(syntax.text))
    names.push_back(syntax.text);
  const size_t callees = syntax.kind == Syntax::Kind::Call ? 1 : 0;
  for (const Syntax& item : std::span(syntax.items).subspan(callees)) collectNames(item, names);
}

}  // namespace

std::vector<std::string_view> Symbols::namesIn(const Syntax& sizes) {
  std::vector<std::string_view> names;
  collectNames(sizes, names);
  return names;
}

std::optional<int64_t> Symbols::valueOf(std::string_view name) const {
  const auto found = known_.find(name);
  return found == known_.end() ? std::nullopt : std::optional(found->second.hint());
}

void Symbols::define(std::string_view name, int64_t value) {
  known_.insert_or_assign(std::string(name), Expr::symbol(std::string(name), value));
}

std::vector<std::string_view> Symbols::unknownIn(const Syntax& size) const {
  std::vector<std::string_view> names = namesIn(size);
  std::erase_if(names, [&](std::string_view name) { return known_.contains(name); });
  std::ranges::sort(names);
  names.erase(std::ranges::unique(names).begin(), names.end());
  return names;
}

SymbolTable Symbols::table() const {
  return [this](const Syntax& name) {
    const auto found = known_.find(name.text);
    if (found == known_.end()) source_.fail(name.offset, excerpt(name.text) + " is no size");
    return found->second;
  };
}

void Symbols::solve(const Syntax& size, int64_t value) {
  const std::vector<std::string_view> unknown = unknownIn(size);
  if (unknown.size() != 1) return;
  if (size.kind == Syntax::Kind::Name) return define(unknown[0], value);
  const auto at = [&](int64_t candidate) {
    define(unknown[0], candidate);
    try {
      return toSize(source_, size, table()).hint();
    } catch (const LayoutError&) {
      return INT64_MAX;  // The candidate overshoots, which says nothing against the text.
    }
  };
  // Sizes grow with their symbols, so doubling and then halving finds the least solution.
  constexpr int64_t kLargest = int64_t{1} << 32;
  int64_t high = 1;
  while (high < kLargest && at(high) < value) high *= 2;
  for (int64_t low = high / 2; high - low > 1;) {
    const int64_t middle = low + (high - low) / 2;
    (at(middle) < value ? low : high) = middle;
  }
  if (at(high) != value) known_.erase(known_.find(unknown[0]));
}

void Symbols::chooseValues(const Syntax& size) {
  const std::vector<std::string_view> unknown = unknownIn(size);
  if (unknown.empty()) return;
  // Distinct, since PyTorch merges equal sizes; even, since sizes are often halved; and scaled up
  // until a size such as `(s0 - 1)//32` has room for a kernel or two.
  for (int64_t scale = 1; scale <= 1024; scale *= 4) {
    for (size_t i = 0; i < unknown.size(); ++i)
      define(unknown[i], scale * (8 + 4 * ((chosen_ + static_cast<int64_t>(i)) % 8)));
    if (toSize(source_, size, table()).hint() >= 2) break;
  }
  chosen_ += std::ssize(unknown);
  for (const std::string_view name : unknown)
    findings_.note("the text gives no value for some sizes, so these were chosen",
                   fmt::format("{} = {}", name, *valueOf(name)));
}

Expr Symbols::size(const Syntax& size) {
  if (size.kind != Syntax::Kind::Number) chooseValues(size);
  return toSize(source_, size, table());
}

Sizes Symbols::sizes(const Syntax& sequence) {
  const Syntax& list = sequence.callee() == "torch.Size" ? sequence.items.back() : sequence;
  if (!list.isSequence()) source_.fail(list.offset, "expected a list of sizes");
  for (const Syntax& item : list.items)
    if (item.kind != Syntax::Kind::Number) chooseValues(item);
  return toSizes(source_, list, table());
}

}  // namespace pith::inline core::python
