#include "compiler/runtime/library/epilogue.h"

#include <fmt/core.h>

#include "compiler/runtime/threads.h"

namespace pith::compiler {
namespace {

template <typename OperandAt>
void applyStep(EpilogueStep::Op op, std::span<float> row, OperandAt operandAt) {
  const auto each = [&](auto function) {
    for (size_t i = 0; i < row.size(); ++i) row[i] = function(row[i], operandAt(i));
  };
  switch (op) {
    case EpilogueStep::Op::Add: return each([](float x, float y) { return x + y; });
    case EpilogueStep::Op::Subtract: return each([](float x, float y) { return x - y; });
    case EpilogueStep::Op::Multiply: return each([](float x, float y) { return x * y; });
    case EpilogueStep::Op::LeakyRelu:
      return each([](float x, float slope) { return x > 0 ? x : x * slope; });
  }
}

}  // namespace

std::string EpilogueStep::text() const {
  constexpr const char* kOps[] = {"add", "subtract", "multiply", "leaky-relu"};
  return fmt::format("{} {}", kOps[static_cast<int>(op)],
                     operand == Operand::Number       ? fmt::format("{}", number)
                     : operand == Operand::PerChannel ? "by channel"
                                                      : "by element");
}

void applyEpilogue(std::span<const EpilogueStep> steps, std::span<void* const> tensors,
                   std::span<float> result, int64_t channels) {
  const auto applyToRow = [&](int64_t start) {
    const std::span<float> row = result.subspan(start, channels);
    auto tensor = tensors.begin();
    for (const EpilogueStep& step : steps) {
      if (!step.readsTensor()) {
        applyStep(step.op, row, [&](size_t) { return static_cast<float>(step.number); });
        continue;
      }
      const float* values = static_cast<const float*>(*tensor++) +
                            (step.operand == EpilogueStep::Operand::PerElement ? start : 0);
      applyStep(step.op, row, [=](size_t i) { return values[i]; });
    }
  };
  inParallel(std::ssize(result) / channels, std::ssize(result) * std::ssize(steps),
             [&](int64_t, int64_t begin, int64_t end) {
               for (int64_t row = begin; row < end; ++row) applyToRow(row * channels);
               return 0;
             });
}

}  // namespace pith::compiler
