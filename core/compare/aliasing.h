#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/compare/verdict.h"

namespace pith::inline core {

// Where a tensor's elements lay in the process that ran the case.
struct Place {
  uint64_t address = 0;  // Of the first element.
  int64_t width = 0;     // Of an element, in bytes.
  Shape sizes;
  Shape strides;
};

struct NamedPlace {
  std::string name;  // "output 0", "input 'x'"
  std::string node;  // That made it, where one did.
  bool isOutput = false;
  std::optional<Place> place;  // Nothing for what is no tensor.
};
using Places = std::vector<NamedPlace>;

// Whether a write to one would change the other.
bool overlap(const Place& a, const Place& b);

// A compiler below AOTAutograd may copy where eager gives a view, since AOTAutograd makes the view
// again. None may give a view where eager copies.
enum class Views : uint8_t { MustStay, MayBeCopied };

// Fails if an output overlaps an input or another output in only one of two runs that gave results
// of the same shapes. Other strides are only a note.
Verdict compareAliasing(const Places& actual, const Places& expected, Views views);

}  // namespace pith::inline core
