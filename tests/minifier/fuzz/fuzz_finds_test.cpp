// What the fuzzer has found, shrunk: bugs of the compiler or the reference, and false alarms.
#include <gmock/gmock.h>

#include "tests/support/shrinking.h"

namespace pith::minifier {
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
    {"LayerNormOfEqualValues", R"(x = input f32[2,3] = [0.22, 0.22, 0.22, 0, 0, 0]
       all = aten.native_layer_norm.default(x, [3], None, None, 1e-05); y = all[0]; return y)"},
    {"PlaceOfTheLargestAmongInterpolatedEquals", R"(x = input f32[1,2,2] = constant(0.635149)
       up = aten.upsample_linear1d.default(x, [4], True)
       both = aten.adaptive_max_pool2d.default(up, [1, 1]); y = both[1]; return y)"},
    {"MeanOfHugeIntegers", R"(i = input i64[1,2,2] = [0, 0, 0, 8515543681816592384]
       y = aten.avg_pool2d.default(i, [3, 3], [2, 2], [1, 1]); return y)"},
    {"FourierTransformOfAConstant", R"(x = input f32[2,9] = constant(1.0)
       y = aten._fft_r2c.default(x, [1], 0, True); return y)"},
    {"BiasThatCancelsANormalisedValue", R"(x = input f32[2,2] = [-2, -2, -3, 0]
       bias = input f32[2] = constant(1.0)
       y = aten.layer_norm.default(x, [2], None, bias); return y)"},
    {"TwoEpilogueStepsOfOneKind", R"(x = input f32[8,16]; w = input f32[16,16]
       m = aten.mm.default(x, w); a = aten.mul.Tensor(m, 2.0); y = aten.add.Tensor(a, 3.0)
       image = input f32[1,16,9,9]; filters = input f32[16,16,3,3]
       c = aten.convolution.default(image, filters, None, [1,1], [1,1], [1,1], False, [0,0], 1)
       b = aten.leaky_relu.default(c, 0.5); d = aten.leaky_relu.default(b, 0.1)
       z = aten.convolution.default(d, filters, None, [1,1], [1,1], [1,1], False, [0,0], 1)
       return y, z)"},
    {"SignOfAFlooredZero", R"(x = input f32[2] = [-0.09, 0.09]; i = input i64[2] = [-2, 2]
       q = aten.div.Tensor_mode(x, i, rounding_mode='floor')
       y = aten.reciprocal.default(q); return y)"},
    {"ApproximateGeluFarBelowZero", R"(x = input f32[3] = [-4, -6, -8]
       y = aten.gelu.default(x, approximate='tanh')
       g = aten.gelu_backward.default(x, x, approximate='tanh'); return y, g)"},
    {"OneTensorAsWeightAndBias", R"(x = input f32[2,2] = [0, 0, 0, -1.47]
       w = input f32[2] = [0, -0.7478]; n = aten.layer_norm.default(x, [2], None, None)
       v = aten.neg.default(n); y = aten.layer_norm.default(v, [2], w, w)
       z = aten.layer_norm.default(x, [2], w, w); return y, z)"},
    {"CosineOfAHugeFunctionOfIntegers", R"(i = input i64[2] = [2, 3]; e = aten.exp.default(i)
       big = aten.expm1.default(e); y = aten.cos.default(big); return y)"},
    {"LargestDistanceOfEmptyRows", R"(x = input f32[2,0]
       y = aten._pdist_forward.default(x, math.inf); return y)"},
    {"TruncatedSumOfASoftmax", R"(x = input f32[2,5] = [-1, 0, -1, -1, 1, 0, 0, 0, -1, -1]
       p = aten._softmax.default(x, -1, False); s = aten.sum.dim_IntList(p, [1])
       y = aten.trunc.default(s); return y)"},
    {"GridGradientOfAnImageOfOneRow", R"(grad = input f32[1,2,2,2] = constant(1.0)
       x = input f32[1,2,1,2] = constant(1.0)
       grid = input f32[1,2,2,2] = [0, 0, 0, 0, 0.583168, 0, 0, 0]
       both = aten.grid_sampler_2d_backward.default(grad, x, grid, 2, 2, False, [True, True])
       y = both[1]; return y)"},
};

class FuzzFinds : public testing::TestWithParam<Find> {};

TEST_P(FuzzFinds, Reductions) {
  const Verdict verdict = Judge(builtinJudge()).test(onCpu(GetParam().graph, ""));
  EXPECT_TRUE(verdict.passed()) << verdict.summary;
}

INSTANTIATE_TEST_SUITE_P(OnCpu, FuzzFinds, testing::ValuesIn(kFinds),
                         [](const auto& info) { return info.param.name; });

TEST(FuzzFind, AScatterThroughAnOverlappingViewHasNoDefinedResult) {
  const Case subject = onCpu(R"(x = input f32[3,3]; y = input f32[7,2]
      z = aten.as_strided_scatter.default(x, y, [7, 2], [1, 2]); return z)",
                             "");
  EXPECT_EQ(Judge(builtinJudge()).test(subject).status, Status::Invalid);
}

}  // namespace
}  // namespace pith::minifier
