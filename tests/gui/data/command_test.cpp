// `pith view`, with no display.
#include <gmock/gmock.h>

#include <set>

#include "tests/support/sweeps.h"

namespace pith {
namespace {

using testing::HasSubstr;

Exit view(const Workspace& here, std::vector<std::string> words) {
  words.insert(words.begin(), {"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "QT_QPA_PLATFORM",
                               "XDG_CONFIG_HOME=" + here.path("config"), PITH_PROGRAM, "view"});
  return here.run("env", words);
}

TEST(ViewCommand, DrawsEachScreenWithNoDisplay) {
  const Workspace here;
  here.pith({"sweep", writeSuite(here)});
  here.pith({"sweep", "suite", "--inject", "fused-relu-sum", "--shrink"});
  std::set<std::string> pictures;
  for (const char* screen :
       {"overview", "failures", "compare", "graph", "tensors", "reduction", "compiler"}) {
    const Exit exit = view(here, {"suite", "--screen", screen, "--screenshot", "out.png"});
    EXPECT_EQ(exit.code, 0) << exit.errors;
    EXPECT_EQ(exit.errors, "");
    const std::string picture = here.read("out.png");
    EXPECT_EQ(picture.substr(12, 12), std::string("IHDR\0\0\x05\x00\0\0\x03\x20", 12))
        << "1280 by 800";
    pictures.insert(picture);
  }
  EXPECT_EQ(pictures.size(), 7);
  EXPECT_FALSE(pathExists(here.path("config")));
}

TEST(ViewCommand, SaysWhatIsWrong) {
  const Workspace here;
  EXPECT_THAT(view(here, {}).errors, HasSubstr("there is no display"));
  const Exit missing = view(here, {"./absent.py", "--screenshot", "out.png"});
  EXPECT_EQ(missing.code, 2);
  EXPECT_THAT(missing.errors, HasSubstr("there is no such file"));
  EXPECT_THAT(view(here, {"--screenshot", "/dev/full"}).errors, HasSubstr("cannot write"));
}

TEST(ViewCommand, AScreenshotReplacesNeitherTheCaseNorTheDatabase) {
  const Workspace here;
  here.pith({"check", here.write("a.pith", "pith 1\nx = input f32[2]\nreturn x\n")});
  for (const char* file : {"a.pith", "pith.db"}) {
    const std::string before = here.read(file);
    EXPECT_THAT(view(here, {"a.pith", "--screenshot", file}).errors, HasSubstr("would overwrite"));
    EXPECT_EQ(here.read(file), before);
  }
}

TEST(ViewCommand, TheViewerLinksNoLlvmAndTheProgramNoQt) {
  const Workspace here;
  const std::string viewer = here.run("ldd", {PITH_PROGRAM "-view"}).output;
  const std::string program = here.run("ldd", {PITH_PROGRAM}).output;
  EXPECT_THAT(viewer, testing::AllOf(HasSubstr("libQt6Widgets"), testing::Not(HasSubstr("LLVM"))));
  EXPECT_THAT(program, testing::AllOf(HasSubstr("LLVM"), testing::Not(HasSubstr("libQt"))));
}

}  // namespace
}  // namespace pith
