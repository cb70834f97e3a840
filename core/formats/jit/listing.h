#pragma once

// TorchScript IR as it was printed, before any of it is interpreted.

#include <optional>
#include <string_view>
#include <vector>

#include "core/formats/python/parser.h"

namespace pith::jit {

// `%name : type`. Names go without the `%`.
struct Declaration {
  std::string_view name;
  std::string_view type;
  size_t offset = 0;
};

// `%a : T, %b : T = space::name[attributes](%x, %y)`
struct Instruction {
  std::vector<Declaration> results;
  std::string_view space;
  std::string_view name;
  std::string_view attributes;  // Without the brackets.
  std::vector<std::string_view> operands;
  size_t offset = 0;
};

struct Listing {
  size_t offset = 0;
  std::vector<Declaration> inputs;
  std::vector<Instruction> instructions;  // With those of blocks among them.
  std::optional<std::vector<std::string_view>> outputs;
  std::vector<size_t> skippedLines;
};

std::vector<Listing> findListings(const Source& source);

}  // namespace pith::jit
