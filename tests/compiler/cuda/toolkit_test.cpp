// These need the CUDA toolkit, but no GPU. With PITH_REQUIRE_CUDA_TOOLKIT=1 they never skip.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "compiler/device/toolkit.h"
#include "core/formats/pith/text.h"
#include "core/process/child.h"
#include "core/support/files.h"
#include "tests/compiler/corpus.h"
#include "tests/compiler/cuda/devices.h"

namespace pith::compiler {
namespace {

class WithToolkit : public testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    if (!toolkitFile("bin/ptxas").empty()) return;
    ASSERT_EQ(environmentVariable("PITH_REQUIRE_CUDA_TOOLKIT"), "") << "there is no ptxas";
    GTEST_SKIP() << "there is no CUDA toolkit; set CUDA_HOME to one";
  }

  static std::string ptxOf(const Case& subject, const std::string& architecture) {
    return stageText(
        withSetting(onBackend(subject, "cuda"), kArchitectureSetting, Arg::string(architecture)),
        "asm");
  }

  static Exit assemble(const std::string& ptx, const std::string& architecture,
                       const std::string& flag) {
    const ScratchFolder scratch;
    writeFile(scratch.file("kernels.ptx"), ptx);
    return runChild({toolkitFile("bin/ptxas"),
                     {"-arch", architecture, flag, "kernels.ptx"},
                     {},
                     scratch.path()});
  }
};

// Both architectures get the same instructions, so one module is assembled for each.
TEST_P(WithToolkit, PtxasAcceptsTheModel) {
  const std::string ptx = ptxOf(corpusModel(GetParam()), "sm_80");
  for (const char* architecture : {"sm_80", "sm_90"}) {
    const Exit exit = assemble(ptx, architecture, "-O0");
    EXPECT_TRUE(exit.succeeded()) << exit.errors;
  }
}

INSTANTIATE_TEST_SUITE_P(Corpus, WithToolkit, testing::ValuesIn(corpusModels()), plainName);

TEST_F(WithToolkit, AKernelOfSeventyInputsHasNoSpills) {
  std::string text = "total0 = input f64[4096]\n";
  for (int i = 1; i < 70; ++i) {
    text += fmt::format(
        "x{0} = input f64[4096]; t{0} = aten.{2}.default(x{0})\n"
        "total{0} = aten.addcmul.default(total{1}, t{0}, x{0})\n",
        i, i - 1, i % 8 == 0 ? "log" : "neg");
  }
  const std::string ptx = ptxOf(parseCase(text + "return total69"), "sm_90");
  EXPECT_THAT(ptx, testing::HasSubstr(".target sm_90"));
  EXPECT_THAT(ptx, testing::Not(testing::HasSubstr("kernel1")));
  const Exit exit = assemble(ptx, "sm_90", "-v");
  EXPECT_THAT(exit.output + exit.errors, testing::HasSubstr(" 0 bytes spill stores"));
}

// nvidia_headers.h says what is compared.
TEST_F(WithToolkit, OurDeclarationsMatchNvidiasHeaders) {
  for (const char* header : {"include/cuda.h", "include/cublas_v2.h", "include/cudnn.h"})
    if (toolkitFile(header).empty()) GTEST_SKIP() << "the toolkit has no " << header;
  const Exit exit =
      runChild({"c++",
                {"-std=c++20", "-fsyntax-only", "-w", "-x", "c++", "-I", PITH_SOURCE_DIR, "-I",
                 parentFolder(toolkitFile("include/cuda.h")),
                 std::string(PITH_SOURCE_DIR) + "/tests/compiler/cuda/nvidia_headers.h"}});
  EXPECT_TRUE(exit.succeeded()) << exit.errors;
}

}  // namespace
}  // namespace pith::compiler
