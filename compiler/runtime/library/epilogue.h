#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

namespace pith::compiler {

constexpr size_t kLongestEpilogue = 6;

// What a library does to each element of its result before it stores it. These are the steps that
// oneDNN rounds as a kernel would, and through which it passes a NaN.
struct EpilogueStep {
  enum class Op : uint8_t { Add, Subtract, Multiply, LeakyRelu };
  enum class Operand : uint8_t { Number, PerChannel, PerElement };

  Op op;
  Operand operand;
  double number = 0;

  bool readsTensor() const { return operand != Operand::Number; }
  std::string text() const;
  auto operator<=>(const EpilogueStep&) const = default;
};

// For where the library has no fast code with the steps in it. Channels are innermost in `result`.
// `tensors` has one for each step that reads one.
void applyEpilogue(std::span<const EpilogueStep> steps, std::span<void* const> tensors,
                   std::span<float> result, int64_t channels);

}  // namespace pith::compiler
