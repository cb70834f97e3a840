#pragma once

// All that the search knows of the thing that it shrinks.

#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/compare/verdict.h"

namespace pith::minifier {

// A candidate's test may leave out whatever cannot hide the failure.
enum class Effort : uint8_t { Shortcuts, Full };

// What the record of a test says of its candidate.
struct Extent {
  int64_t parts;
  int64_t bytes;
};

// `test` and `showsFailure` are called from several threads at once, each with a worker of its own.
template <typename P>
concept Problem = requires(const P problem, const typename P::Content& content,
                           const Verdict& verdict, int worker) {
  // The one definition of "smaller".
  { problem.sizeOf(content) } -> std::totally_ordered;
  // Equal only for contents that have to get the same verdict.
  { problem.hashOf(content) } -> std::same_as<std::string>;
  { problem.extentOf(content) } -> std::same_as<Extent>;
  { problem.test(content, worker, Effort::Full) } -> std::same_as<Verdict>;
  // Whether it is the failure that the search began with.
  { problem.showsFailure(verdict) } -> std::same_as<bool>;
  // Whether it is a clear failure of another bug.
  { problem.showsAnother(verdict) } -> std::same_as<bool>;
};

// The edits that a pass can make to the content at hand, numbered in the order in which to try
// them.
template <typename Content>
struct Edits {
  size_t count = 0;
  bool combine = true;  // False if they are alternatives, to be tried one at a time.
  // Makes a run of them at once. Nothing if that gives no valid content.
  std::function<std::optional<Content>(size_t first, size_t length)> apply;
};

// A pass knows edits. The search owns chunking, order, caching and testing.
template <typename Content>
struct Pass {
  std::string_view name;
  std::function<Edits<Content>(const Content& current)> editsOf;
};

}  // namespace pith::minifier
