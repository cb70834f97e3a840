// What the fuzzer has found, shrunk: bugs of the compiler or the reference, and false alarms.
#include <gmock/gmock.h>

#include "tests/support/shrinking.h"

namespace pith {
namespace {

struct Find {
  const char* name;
  const char* graph;
};

constexpr Find kFinds[] = {
    {"ComplexArcsineNearZero", R"(x = input c64[2] = [complex(0, 1.35e-16), complex(3e-12, -1e-13)]
       a = aten.asin.default(x); b = aten.atanh.default(x); return a, b)"},
    {"MaskedIndexFillsBoolsByTruth", R"(x = input b8[2] = [0, 0]; i = input i64[2] = [0, 1]
       y = aten._unsafe_masked_index.default(x, x, [i], 0.5); return y)"},
    {"VarianceOfEqualValues", R"(x = input f32[1,64]; rows = aten.expand.default(x, [3,64])
       both = aten.var_mean.dim(rows, [0]); y = both[0]; return y)"},
    {"FractionOfANearlyWholeTanh", R"(i = input i64[3] = [8, 9, 10]
       t = aten.tanh.default(i); y = aten.frac.default(t); return y)"},
    {"GridGradientOfAFlatImage", R"(x = input f32[1,3,4,4] = constant(50.3)
       grid = input f32[1,5,5,2] = uniform(-0.9, 0.9); grad = input f32[1,3,5,5]
       both = aten.grid_sampler_2d_backward.default(grad, x, grid, 2, 1, False, [True, True])
       y = both[1]; return y)"},
    {"SignOfANaN", R"(i = input i64[2] = [-1, -2]; l = aten.log.default(i)
       wide = prims.convert_element_type.default(l, torch.float64)
       y = aten.signbit.default(l); return y, wide)"},
    {"LogSoftmaxOfACertainClass", R"(x = input f32[2,2] = [0, 23, 0, 24]
       y = aten.log_softmax.int(x, 1); top = aten.amax.default(y, [1]); return top)"},
};

class FuzzFinds : public testing::TestWithParam<Find> {};

TEST_P(FuzzFinds, Passes) {
  const Verdict verdict = Oracle(builtinOracle()).test(onCpu(GetParam().graph, ""));
  EXPECT_TRUE(verdict.passed()) << verdict.summary;
}

INSTANTIATE_TEST_SUITE_P(OnCpu, FuzzFinds, testing::ValuesIn(kFinds),
                         [](const auto& info) { return info.param.name; });

}  // namespace
}  // namespace pith
