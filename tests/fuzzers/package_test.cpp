#include "compiler/package/package.h"

#include <gmock/gmock.h>

#include "core/formats/common/archive.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith {
namespace {

using testing::HasSubstr;

// What is said of a sound package once `part` of its manifest is changed.
std::string refusalWith(std::string_view part, const std::string& changed) {
  const std::string manifest =
      replaced(readFile(PITH_SOURCE_DIR "/tests/fuzzers/manifest.json"), part, changed);
  const ScratchFolder folder;
  writeFile(folder.file("p"), packArchive({{"pithpkg.json", std::as_bytes(std::span(manifest))},
                                           {"kernels.so", {}}}));
  try {
    compiler::readPackage(folder.file("p"));
  } catch (const InputError& error) {
    return error.what();
  }
  return "it was read";
}

TEST(DamagedPackage, TheSoundOneIsRead) { EXPECT_EQ(refusalWith("none", "none"), "it was read"); }

TEST(DamagedPackage, AnInputMustFitItsStorage) {
  EXPECT_THAT(refusalWith(R"("bytes":48)", R"("bytes":44)"),
              HasSubstr("'w' needs 48 bytes, but its storage has 44"));
  EXPECT_THAT(refusalWith(R"("bytes":48)", R"("bytes":4611686018427387904)"),
              HasSubstr("'w' is absurdly large"));
  EXPECT_THAT(refusalWith(R"("sizes":[2])", R"("sizes":[-2])"), HasSubstr("negative size"));
}

TEST(DamagedPackage, AViewMustFitItsBuffer) {
  EXPECT_THAT(refusalWith(R"("count":12)", R"("count":11)"), HasSubstr("past its buffer"));
  EXPECT_THAT(refusalWith(R"("count":12)", R"("count":4611686018427387904)"),
              HasSubstr("absurdly large"));
  EXPECT_THAT(refusalWith(R"("buffer":0)", R"("buffer":9)"), HasSubstr("a view has no buffer"));
}

TEST(DamagedPackage, ItsManifestHoldsNoFloatsForIntegersAndNoEndlessNesting) {
  EXPECT_THAT(refusalWith(R"("count":12)", R"("count":1e308)"), HasSubstr("no 64-bit integer"));
  EXPECT_THAT(refusalWith(R"("fault":"")",
                          R"("fault":)" + std::string(100000, '[') + std::string(100000, ']')),
              HasSubstr("nests too deeply"));
}

}  // namespace
}  // namespace pith
