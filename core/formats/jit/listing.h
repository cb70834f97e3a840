#pragma once

// TorchScript IR as it was printed, before any of it is interpreted.

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "core/formats/python/parser.h"

namespace pith::inline core::jit {

// `%name : type`. Names go without the `%`.
struct Declaration {
  std::string_view name;
  std::string_view type;
  size_t offset = 0;
};

struct Instruction;

struct Block {
  std::vector<Declaration> inputs;
  std::vector<Instruction> instructions;
  std::optional<std::vector<std::string_view>> outputs;  // Nothing if it is cut off.
};

// `%a : T, %b : T = space::name[attributes](%x, %y)`
struct Instruction {
  std::vector<Declaration> results;
  std::string_view space;
  std::string_view name;
  std::string_view attributes;  // Without the brackets.
  std::vector<std::string_view> operands;
  std::vector<Block> blocks;
  size_t offset = 0;
};

struct Listing : Block {
  size_t offset = 0;
  std::vector<size_t> skippedLines;
};

// In the order of the text, at every depth.
void visitInstructions(const Block& block, const std::function<void(const Instruction&)>& visitor);

std::vector<Listing> findListings(const Source& source);

}  // namespace pith::inline core::jit
