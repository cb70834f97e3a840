// Elementwise comparisons, logic and selection.
#include "core/ops/families/families.h"
#include "core/ops/families/pointwise.h"
#include "core/ops/kernels/wide.h"
#include "core/ops/promotion.h"

namespace pith {
namespace {

template <typename Lambda>
Pointwise ordering(Lambda formula) {
  return {.yields = Yields::Bool, .exact = formula, .real = formula};
}

template <typename Lambda>
Pointwise predicate(Lambda formula) {
  return {.yields = Yields::Bool, .exact = formula, .real = formula, .complex = formula};
}

template <typename T>
bool truth(T value) {
  return value != T{};
}

void addComparisons(std::vector<OpDef>& ops) {
  const std::pair<std::string, Pointwise> comparisons[] = {
      {"eq", predicate([](auto a, auto b) { return a == b; })},
      {"ne", predicate([](auto a, auto b) { return a != b; })},
      {"lt", ordering([](auto a, auto b) { return a < b; })},
      {"le", ordering([](auto a, auto b) { return a <= b; })},
      {"gt", ordering([](auto a, auto b) { return a > b; })},
      {"ge", ordering([](auto a, auto b) { return a >= b; })},
  };
  for (const auto& [name, rule] : comparisons) {
    ops.push_back(alsoInPlace(binary(name + ".Tensor", rule)));
    ops.push_back(alsoInPlace(binaryWithNumber(name + ".Scalar", rule)));
  }
}

void addLogic(std::vector<OpDef>& ops) {
  ops.push_back(alsoInPlace(binary(
      "logical_and.default", predicate([](auto a, auto b) { return truth(a) && truth(b); }))));
}

OpDef where() {
  return {
      .signature = "aten.where.self(Tensor condition, Tensor self, Tensor other) -> Tensor",
      .infer =
          [](Infer& in) {
            const DType mask = in.tensor("condition").dtype;
            in.require(mask == DType::Bool || mask == DType::U8, "the condition must be bool");
            const DType dtype = commonDtype(in, {"self", "other"});
            return elementwiseType(in, {"condition", "self", "other"}, dtype, dtype);
          },
      .reference = reference([](const Args& args, const Tensor& out) {
        withWideType(out.dtype(), [&]<typename T>(T) {
          mapElements<T>(out,
                         {args.tensor("condition"), args.tensorAs("self", out.dtype()),
                          args.tensorAs("other", out.dtype())},
                         [](const T* x) { return truth(x[0]) ? x[1] : x[2]; });
        });
      }),
      .samples = {"b8[3,11], f32[3,11], f32[]", "b8[2,3]{1,2}, i64[3], f16[2,1]",
                  "b8[4], b8[4], b8[4]", "b8[3], c64[3], f32[3]"},
  };
}

}  // namespace

std::vector<OpDef> comparisonOps() {
  std::vector<OpDef> ops{where()};
  addComparisons(ops);
  addLogic(ops);
  return ops;
}

}  // namespace pith
