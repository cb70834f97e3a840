// The corpus against the reference. PITH_WHOLE_CORPUS=1 adds the models that take minutes together.
#include <gmock/gmock.h>

#include <fmt/core.h>

#include "core/formats/pith/text.h"
#include "core/ir/editor.h"
#include "core/stand_ins/stand_ins.h"
#include "core/support/files.h"
#include "tests/compiler/corpus.h"
#include "tests/compiler/cuda/devices.h"

namespace pith::compiler {
namespace {

std::vector<std::string> modelsWhere(bool (*isWanted)(const std::string&)) {
  std::vector<std::string> names = corpusModels();
  std::erase_if(names, [&](const std::string& name) { return !isWanted(name); });
  return names;
}

class Corpus : public testing::TestWithParam<std::string> {};

TEST_P(Corpus, IsRightWhateverTheGateRefuses) {
  EXPECT_TRUE(compilesRight(corpusModel(GetParam()), 2));
}

TEST_P(Corpus, IsRightOnTheSimulatedGpu) {
  const Case subject = onBackend(corpusModel(GetParam()), "cuda-sim");
  Executable compiled = compile(subject);
  const Verdict verdict = compareWithReference(subject, compiled);
  EXPECT_TRUE(verdict.passed()) << verdict.summary;
}

INSTANTIATE_TEST_SUITE_P(Models, Corpus, testing::ValuesIn(modelsWhere([](const std::string& name) {
                           constexpr int64_t kSmall = 30'000;
                           constexpr int64_t kLightInputs = 20 << 20;
                           return !environmentVariable("PITH_WHOLE_CORPUS").empty() ||
                                  (fileSize(PITH_SOURCE_DIR "/corpus/models/" + name + ".py") <
                                       kSmall &&
                                   corpusModel(name).inputBytes() < kLightInputs);
                         })),
                         plainName);

// Each symbol grows or shrinks by a step of its own, and the stand-in data is fitted anew.
Case resized(const Case& subject, int64_t step) {
  std::string text = printCase(subject);
  for (const auto& [name, hint] : subject.symbols()) {
    const std::string line = fmt::format("symbol {} = {}\n", name, hint);
    const int64_t size = std::max<int64_t>(hint + step * (hint > 8 ? 7 : 1), 2);
    text.replace(text.find(line), line.size(), fmt::format("symbol {} = {}\n", name, size));
  }
  return fitStandIns(parseCase(text), 1);
}

class DynamicCorpus : public Corpus {};

void expectRightAtThreeSizes(const Case& subject) {
  ASSERT_FALSE(subject.symbols().empty());
  Executable compiled = compile(subject);
  for (const int64_t step : {0, 3, -1}) {
    const Verdict verdict = compareWithReference(resized(subject, step), compiled);
    EXPECT_TRUE(verdict.passed()) << "step " << step << ": " << verdict.summary;
  }
}

TEST_P(DynamicCorpus, OneCompilationServesThreeSizes) {
  expectRightAtThreeSizes(corpusModel(GetParam()));
}

TEST_P(DynamicCorpus, OneCompilationServesThreeSizesOnAGpuOrItsSimulation) {
  expectRightAtThreeSizes(
      onBackend(corpusModel(GetParam()), whyNoGpu().empty() ? "cuda" : "cuda-sim"));
}

INSTANTIATE_TEST_SUITE_P(Models, DynamicCorpus,
                         testing::ValuesIn(modelsWhere([](const std::string& name) {
                           return name.find("dynamic") != std::string::npos;
                         })),
                         plainName);

}  // namespace
}  // namespace pith::compiler
