// The corpus against the reference. PITH_WHOLE_CORPUS=1 adds the models that take minutes together.
#include <gmock/gmock.h>

#include <fmt/core.h>
#include <filesystem>

#include "core/formats/pith_text.h"
#include "core/formats/read.h"
#include "core/ir/editor.h"
#include "core/ops/stand_ins.h"
#include "core/support/files.h"
#include "tests/compiler/agreement.h"

namespace pith {
namespace {

std::vector<std::string> modelsWhere(bool (*isWanted)(const std::filesystem::path&)) {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(PITH_SOURCE_DIR "/corpus/models"))
    if (isWanted(entry.path())) names.push_back(entry.path().stem());
  std::ranges::sort(names);
  return names;
}

Case model(const std::string& name) {
  const std::string path = PITH_SOURCE_DIR "/corpus/models/" + name + ".py";
  return fitStandIns(readDocument(path, {}).graphs.at(0).content, 0);
}

std::string plainName(const testing::TestParamInfo<std::string>& info) { return info.param; }

class Corpus : public testing::TestWithParam<std::string> {};

TEST_P(Corpus, IsRightWhateverTheGateRefuses) { EXPECT_TRUE(compilesRight(model(GetParam()), 2)); }

INSTANTIATE_TEST_SUITE_P(Models, Corpus, testing::ValuesIn(modelsWhere([](const auto& path) {
                           constexpr uintmax_t kSmall = 30'000;
                           constexpr int64_t kLightInputs = 20 << 20;
                           return !environmentVariable("PITH_WHOLE_CORPUS").empty() ||
                                  (std::filesystem::file_size(path) < kSmall &&
                                   model(path.stem()).inputBytes() < kLightInputs);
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

TEST_P(DynamicCorpus, OneCompilationServesThreeSizes) {
  const Case subject = model(GetParam());
  ASSERT_FALSE(subject.symbols().empty());
  Executable compiled = compile(subject);
  for (const int64_t step : {0, 3, -1}) {
    const Verdict verdict = compareWithReference(resized(subject, step), compiled);
    EXPECT_TRUE(verdict.passed()) << "step " << step << ": " << verdict.summary;
  }
}

INSTANTIATE_TEST_SUITE_P(Models, DynamicCorpus, testing::ValuesIn(modelsWhere([](const auto& path) {
                           return path.stem().string().find("dynamic") != std::string::npos;
                         })),
                         plainName);

}  // namespace
}  // namespace pith
