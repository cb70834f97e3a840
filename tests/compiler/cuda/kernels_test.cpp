// Each way of dealing a kernel out to threads, at sizes around its edges.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/ir/input_values.h"
#include "core/samples/op_samples.h"
#include "tests/compiler/cuda/devices.h"

namespace pith::compiler {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_P(OnEachDevice, EveryOpSampleAgreesWithTheReference) {
  for (const Sample& sample : opSamples()) {
    const Case subject = onDevice(sample.content);
    try {
      Executable compiled = compile(subject);
      const Verdict verdict = compareWithReference(subject, compiled);
      EXPECT_TRUE(verdict.passed()) << sample.name << ": " << verdict.summary;
    } catch (const std::exception& error) {
      ADD_FAILURE() << sample.name << ": " << error.what();
    }
  }
}

TEST_P(OnEachDevice, PointwiseKernelsGoInVectorsWithAnyTail) {
  for (const char* dtype : {"f32", "f64", "bf16", "f16"}) {
    for (const int length : {8, 1027, 4096}) {
      EXPECT_TRUE(
          isRightWith("vector-accesses", fmt::format(R"(x = input {0}[{1}]; y = input {0}[{1}]
          a = aten.mul.Tensor(x, y); b = aten.gt.Tensor(a, x); return a, b)",
                                                     dtype, length)));
    }
  }
}

TEST_P(OnEachDevice, AViewAtAnOddOffsetIsNotReadInVectors) {
  EXPECT_TRUE(isRightWith("narrow-indices", R"(x = input f32[9,65]
      a = aten.slice.Tensor(x, 1, 1, 65); b = aten.exp.default(a); return b)"));
}

TEST_P(OnEachDevice, RowsAreReducedByAWarpOrABlock) {
  for (const auto& [rule, shape] : {std::pair("reduce-in-warp", "7,9"),
                                    {"reduce-in-warp", "70,64"},
                                    {"reduce-in-block", "5,33"},
                                    {"reduce-in-block", "3,1000"},
                                    {"reduce-in-block", "2,20001"}}) {
    EXPECT_TRUE(isRightWith(rule, fmt::format(R"(x = input f32[{}]
        s = aten.sum.dim_IntList(x, [1]); at = aten.argmax.default(x, 1)
        big = aten.gt.Scalar(x, 2); any = aten.any.dim(big, 1); return s, at, any)",
                                              shape)));
  }
}

TEST_P(OnEachDevice, ColumnsAreReducedByABlock) {
  for (const char* shape : {"100,3", "257,45", "40,300"}) {
    EXPECT_TRUE(isRightWith("reduce-in-block", fmt::format(R"(x = input f64[{}]
        both = aten.var_mean.dim(x, [0]); v = both[0]; m = both[1]
        c = aten.sub.Tensor(x, m); return v, c)",
                                                           shape)));
  }
}

TEST_P(OnEachDevice, ALongReductionIsSplitBetweenBlocks) {
  for (const char* shape : {"1,131072", "2,100003"}) {
    EXPECT_TRUE(isRightWith("split-reduction", fmt::format(R"(x = input f32[{}]
        s = aten.sum.dim_IntList(x, [1]); top = aten.amax.default(x, [1]); return s, top)",
                                                           shape)));
  }
}

TEST_P(OnEachDevice, SoftmaxAndLayerNormAreOneKernelEach) {
  for (const char* call :
       {"y = aten._softmax.default(x, 1, False)",
        "all = aten.native_layer_norm.default(x, [768], w, w, 1e-5); y = all[0]"}) {
    const std::string text =
        fmt::format("x = input f32[37,768]; w = input f32[768]; {}; return y", call);
    EXPECT_TRUE(isRightWith("keep-in-registers", text));
    EXPECT_THAT(stageText(onDevice(text), "plan"), Not(HasSubstr("kernel1")));
  }
}

TEST_P(OnEachDevice, TransposesGoThroughTiles) {
  for (const char* type : {"f32[2,64,32]", "bf16[3,45,70]", "i64[1,17,33]"}) {
    EXPECT_TRUE(isRightWith("tile-loops", fmt::format(R"(x = input {}
        t = aten.permute.default(x, [0, 2, 1])
        y = aten.clone.default(t, memory_format=torch.contiguous_format); return y)",
                                                      type)));
  }
}

TEST_P(OnEachDevice, ScansCarryTheirTotalAcrossWarpsAndPasses) {
  for (const auto& [rule, shape] : {std::pair("reduce-in-warp", "9,13"),
                                    {"reduce-in-block", "3,100"},
                                    {"reduce-in-block", "2,20011"}}) {
    EXPECT_TRUE(isRightWith(rule, fmt::format(R"(x = input f32[{}]
        s = aten.cumsum.default(x, 1); both = aten.cummax.default(x, 1); at = both[1]
        return s, at)",
                                              shape)));
  }
}

TEST_P(OnEachDevice, SortsAreStableAtAnyLength) {
  for (const char* shape : {"5,1", "3,7", "2,64", "2,1000", "2,1025", "1,5000"}) {
    EXPECT_TRUE(compilesRight(onDevice(fmt::format(R"(x = input i64[{}] = integers(0, 40)
        both = aten.sort.stable(x, stable=True); v = both[0]; at = both[1]; return v, at)",
                                                   shape)),
                              0));
  }
}

TEST_P(OnEachDevice, ScattersThatMeetAreAtomic) {
  for (const char* dtype : {"f32", "f64", "i64"}) {
    for (const char* reduction : {"sum", "amax", "amin"}) {
      EXPECT_TRUE(isRightWith("atomic-scatter", fmt::format(R"(base = input {0}[7]
          at = input i64[600] = integers(0, 7); values = input {0}[600]
          y = aten.scatter_reduce.two(base, 0, at, values, '{1}'); return y)",
                                                            dtype, reduction)));
    }
  }
}

TEST_P(OnEachDevice, LibrariesTakeEveryLayoutAndDirection) {
  for (const char* dtype : {"f32", "f64", "bf16", "f16"}) {
    EXPECT_TRUE(compilesRight(onDevice(fmt::format(R"(a = input {0}[3,40,50]; b = input {0}[3,30,50]
        t = aten.permute.default(b, [0, 2, 1]); y = aten.bmm.default(a, t)
        u = aten.permute.default(a, [0, 2, 1]); z = aten.bmm.default(u, a); return y, z)",
                                                   dtype)),
                              0));
  }
  EXPECT_TRUE(
      compilesRight(onDevice(R"(x = input f32[2,6,9,11] strides [594,1,66,6]; w = input f32[4,3,3,3]
      y = aten.convolution.default(x, w, None, [2, 1], [1, 0], [1, 2], False, [0, 0], 2)
      all = aten.convolution_backward.default(y, x, w, [4], [2, 1], [1, 0], [1, 2], False, [0, 0], 2, [True, True, True])
      dx = all[0]; dw = all[1]; return y, dx, dw)"),
                    0));
}

TEST_P(OnEachDevice, LaterRunsSeeNewInputsAndNewSizes) {
  const auto at = [](int rows, int seed) {
    return onDevice(fmt::format(R"(symbol s0 = {}
        x = input f32[s0,40] = normal(0, 1, seed={}); w = input f32[40,40]
        m = aten.mm.default(x, w); p = aten._softmax.default(m, 0, False)
        written = aten.add_.Tensor(x, p); return p)",
                                rows, seed));
  };
  Executable compiled = compile(at(50, 0));
  int seed = 0;
  for (const int rows : {50, 50, 50, 3, 3, 700}) {
    const Verdict verdict = compareWithReference(at(rows, ++seed), compiled);
    EXPECT_TRUE(verdict.passed()) << rows << ": " << verdict.summary;
  }
  EXPECT_EQ(compiled.repeatLastRun().has_value(), GetParam() == "cuda");
}

TEST_P(OnEachDevice, ABadIndexIsAnErrorAndTheDeviceGoesOn) {
  const auto with = [](int index) {
    return onDevice(fmt::format(R"(x = input f32[4,8]; at = input i64[2] = [0, {}]
        y = aten.index_select.default(x, 0, at); return y)",
                                index));
  };
  Executable compiled = compile(with(1));
  EXPECT_THROW(compiled.run(makeInputs(with(4))), std::out_of_range);
  EXPECT_TRUE(compareWithReference(with(3), compiled).passed());
}

}  // namespace
}  // namespace pith::compiler
