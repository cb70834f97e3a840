#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace pith {
namespace {

using testing::HasSubstr;

nlohmann::json checkNamed(const ProgramRun& doctor, const std::string& name) {
  const nlohmann::json report = doctor.json();
  for (const nlohmann::json& check : report["checks"])
    if (check["name"] == name) return check;
  return {};
}

TEST(Doctor, NamesWhatIsMissingWithItsCureAndChangesNothing) {
  const Workspace here;
  const ProgramRun run = here.pith({"doctor", "--python", "no-such-python", "--json"});
  EXPECT_EQ(run.code, 0);
  EXPECT_EQ(checkNamed(run, "cpu")["ok"], true);
  EXPECT_EQ(checkNamed(run, "pytorch")["ok"], false);
  EXPECT_THAT(checkNamed(run, "pytorch")["cure"].get<std::string>(), HasSubstr("--python"));
  EXPECT_FALSE(pathExists(here.path("pith.db")));
}

TEST(Doctor, FailsIfPithCannotWork) {
  const Workspace here;
  here.write("pith.db", std::string(4096, 'x'));
  const ProgramRun run = here.pith({"doctor", "--python", "no-such-python"});
  EXPECT_EQ(run.code, 125);
  EXPECT_THAT(run.output, HasSubstr("BROKEN  database"));
}

TEST(Doctor, FindsThatInductorHasNoCompiler) {
  const ProgramRun run{Workspace().run(
      "env", {"CXX=no-such-compiler", PITH_PROGRAM, "doctor", "--python", oldPython(), "--json"})};
  EXPECT_THAT(checkNamed(run, "pytorch")["detail"].get<std::string>(), HasSubstr("torch 2.3.0"));
  EXPECT_THAT(checkNamed(run, "inductor")["cure"].get<std::string>(), HasSubstr("g++"));
}

}  // namespace
}  // namespace pith
