// scripts/test-install tries the wheel and the .deb in a bare system.
#include <gmock/gmock.h>

#include <filesystem>

#include "tests/support/program.h"

namespace pith {
namespace {

using testing::HasSubstr;

TEST(Install, AnotherProjectPlugsItsCompilerIntoAMovedInstallation) {
  const Workspace here;
  const auto run = [&](const std::string& program, const std::vector<std::string>& args) {
    const Exit exit = here.run(program, args);
    EXPECT_TRUE(exit.succeeded()) << exit.output << exit.errors;
    return exit.output;
  };
  run("cmake", {"--install", PITH_BUILD_DIR, "--prefix", "first"});
  std::filesystem::rename(here.path("first"), here.path("prefix"));
  EXPECT_THAT(
      filesBelow(here.path("prefix")),
      testing::IsSupersetOf({"bin/pith-run", "share/man/man1/pith.1",
                             "share/bash-completion/completions/pith", "share/doc/pith/NOTICE.md",
                             "lib/python3/dist-packages/graphpith/py.typed"}));

  run("cmake", {"-G", "Ninja", "-S", "prefix/share/doc/pith/examples/plugin", "-B", "toy",
                "-DCMAKE_PREFIX_PATH=" + here.path("prefix")});
  run("cmake", {"--build", "toy"});
  EXPECT_THAT(run("ctest", {"--test-dir", "toy", "--verbose"}), HasSubstr("7 -> 1 call"));
  EXPECT_THAT(here.read("toy/result/case.pith"), HasSubstr("alpha="));

  // The case names no library, so opening a stranger's runs none of their code.
  const ProgramRun alone = here.pith({"check", "toy/result/case.pith"});
  EXPECT_EQ(alone.code, 125);
  EXPECT_THAT(alone.errors, HasSubstr("--import"));
  EXPECT_EQ(here.pith({"check", "toy/result/case.pith", "--import", "toy/libtoy.so"}).code, 1);
  EXPECT_EQ(here.pith({"check", projectFile("corpus/models/dlrm.py"), "--backend", "plugin",
                       "--import", "toy/libtoy.so"})
                .code,
            125);
}

TEST(Install, TheDebDependsOnTheLibrariesThatItLoads) {
  if (!findProgram("dpkg-shlibdeps")) GTEST_SKIP() << "this system makes no .deb";
  const Workspace here;
  const std::string settings = PITH_BUILD_DIR "/CPackConfig.cmake";
  const Exit packed =
      here.run("cpack", {"--config", settings, "-B", ".", "-D", "CPACK_DEBIAN_FILE_NAME=pith.deb"});
  ASSERT_TRUE(packed.succeeded()) << packed.output << packed.errors;
  const std::string needed = here.run("dpkg-deb", {"--field", "pith.deb", "Depends"}).output;
  for (const char* package : {"libllvm19", "libdnnl2", "libsleef3", "libopenblas0-pthread"})
    EXPECT_THAT(needed, HasSubstr(package));
}

}  // namespace
}  // namespace pith
