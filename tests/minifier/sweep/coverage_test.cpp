// A sweep leaves nothing out in silence.
#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "core/support/text.h"
#include "tests/support/sweeps.h"

namespace pith::minifier {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Key;
using testing::Not;
using testing::Pair;
using Json = nlohmann::json;

constexpr std::string_view kPlain = "pith 1\nx = input f32[5]\ny = aten.neg.default(x)\nreturn y\n";
constexpr std::string_view kUnsupported =
    "pith 1\nx = input f32[4, 4]\ny = other.unknown.default(x)\nreturn y\n";

const std::string kForward = R"( ===== Forward graph 0 =====
class GraphModule(torch.nn.Module):
    def forward(self, x: "f32[8, 64]"):
        relu: "f32[8, 64]" = torch.ops.aten.relu.default(x)
        sum_1: "f32[8]" = torch.ops.aten.sum.dim_IntList(relu, [1])
        return (sum_1,)

)";
const std::string kBackward = R"( ===== Backward graph 0 =====
class GraphModule(torch.nn.Module):
    def forward(self, t: "f32[8]"):
        neg: "f32[8]" = torch.ops.aten.neg.default(t)
        return (neg,)

)";

void link(const Workspace& here, const std::string& name, const std::string& target) {
  std::filesystem::create_symlink(target, here.path(name));
}

Column statusesOf(const Workspace& here, const std::string& suite) {
  return columnOf(here.pith({"sweep", suite, "--json"}), "status");
}

Column statusesOfGlob(const Workspace& here, const std::string& glob) {
  return statusesOf(here, here.write("s.toml", "cases = ['" + glob + "']\n"));
}

TEST(Coverage, AFileThatHoldsAGraphIsACaseWhateverItsName) {
  const Workspace here;
  here.write("m/slurm-1.out", "starting\n" + kForward);
  here.write("m/paste", kPlain);
  here.write("m/README.md", "Our models.\n");
  here.write("m/weights.bin", std::string(100, '\0'));
  EXPECT_THAT(statusesOf(here, "m"),
              ElementsAre(Pair("paste", "pass"), Pair("slurm-1.out", "pass")));
}

TEST(Coverage, CheckDoesNotPassAFileWithAGraphThatItCannotTest) {
  const Workspace here;
  here.write("train.log", replaced(kForward, "aten.relu", "other.unknown") + kBackward);
  const ProgramRun all = here.pith({"check", "train.log", "--backend", "cpu"});
  EXPECT_EQ(all.code, 125);
  EXPECT_THAT(all.output + all.errors, HasSubstr("with --graph 1"));
  EXPECT_EQ(here.pith({"check", "train.log", "--backend", "cpu", "--graph", "2"}).code, 0);
}

TEST(Coverage, TwoStarsMatchAtEveryDepth) {
  const Workspace here;
  for (const char* file : {"m/a.pith", "m/x/b.pith", "m/x/y/C.PITH", "m/x/y/d.txt"})
    here.write(file, kPlain);
  for (const char* glob : {"m/**/*.pith", "m/**.pith", "**/*.pith", "m/**/**/*.pith"})
    EXPECT_THAT(statusesOfGlob(here, glob),
                ElementsAre(Key("m/a.pith"), Key("m/x/b.pith"), Key("m/x/y/C.PITH")))
        << glob;
  EXPECT_THAT(statusesOfGlob(here, "m/*/*.pith"), ElementsAre(Key("m/x/b.pith")));
  EXPECT_THAT(statusesOfGlob(here, "**/y/*.txt"), ElementsAre(Key("m/x/y/d.txt")));
  EXPECT_EQ(statusesOfGlob(here, "m/**").size(), 4);
}

TEST(Coverage, ALinkedFolderIsFollowedOnceAndARealNameWins) {
  const Workspace here;
  here.write("m/real/a.pith", kPlain);
  here.write("elsewhere/b.pith", kPlain);
  here.write("outside.pith", kPlain);
  link(here, "m/alias", "real");
  link(here, "m/one", "../elsewhere");
  link(here, "m/two", "../elsewhere");
  link(here, "m/up", "..");
  link(here, "elsewhere/back", "../m");
  EXPECT_THAT(statusesOf(here, "m"), ElementsAre(Key("one/b.pith"), Key("real/a.pith")));
  EXPECT_THAT(statusesOfGlob(here, "m/**/*.pith"),
              ElementsAre(Key("m/one/b.pith"), Key("m/real/a.pith")));
  EXPECT_THAT(statusesOfGlob(here, "m/*/a.pith"), ElementsAre(Key("m/real/a.pith")));
}

TEST(Coverage, WhatCannotBeOpenedFailsToLoadAndWhatIsHiddenIsNamed) {
  const Workspace here;
  here.write("m/a.pith", kPlain);
  here.write("m/.old/b.pith", kPlain);
  link(here, "m/unmounted", "../nowhere");
  ASSERT_EQ(mkfifo(here.path("m/pipe.log").c_str(), S_IRWXU), 0);
  const ProgramRun run = here.pith({"sweep", "m", "--json"});
  EXPECT_EQ(run.code, 1);
  EXPECT_THAT(columnOf(run, "status"),
              ElementsAre(Pair("a.pith", "pass"), Pair("pipe.log", "load_fail"),
                          Pair("unmounted", "load_fail")));
  EXPECT_THAT(run.errors, HasSubstr(".old"));
  EXPECT_EQ(statusesOfGlob(here, "m/*/*.pith")["m/unmounted"], "load_fail");
}

TEST(Coverage, AnUnreadableFolderFailsToLoad) {
  if (geteuid() == 0) GTEST_SKIP() << "root can read every folder";
  const Workspace here;
  here.write("m/a.pith", kPlain);
  here.write("m/shut/b.pith", kPlain);
  chmod(here.path("m/shut").c_str(), 0);
  EXPECT_EQ(statusesOf(here, "m")["shut"], "load_fail");
  EXPECT_EQ(statusesOfGlob(here, "m/**/*.pith")["m/shut"], "load_fail");
  chmod(here.path("m/shut").c_str(), S_IRWXU);
}

TEST(Coverage, EachDistinctGraphOfAFileHasARow) {
  const Workspace here;
  here.write("m/two.log", kForward + kForward + kBackward);
  here.write("m/twice.log", kBackward + kBackward);
  here.write("old.csv", "name,accuracy\ntwo.log,fail\n");
  const std::vector<std::string> sweep = {"sweep",          "m",     "--backend", "cpu", "--inject",
                                          "fused-relu-sum", "--json"};
  const auto with = [&](const std::vector<std::string>& flags) {
    std::vector<std::string> words = sweep;
    words.insert(words.end(), flags.begin(), flags.end());
    return here.pith(words);
  };
  const ProgramRun run = with({"--shrink", "--expected", "old.csv"});
  EXPECT_EQ(run.code, 1);
  EXPECT_THAT(run.errors, HasSubstr("two.log has a row for each graph"));
  EXPECT_THAT(
      columnOf(run, "status"),
      ElementsAre(Pair("twice.log", "pass"), Pair("two.log#1", "fail"), Pair("two.log#3", "pass")));
  EXPECT_THAT(readFile(columnOf(run, "repro")["two.log#1"] + "/case.pith"), HasSubstr("aten.relu"));
  EXPECT_THAT(here.pith({"show", "m", "two.log#1"}).output, HasSubstr("two.log --graph 1"));
  EXPECT_THAT(with({"--resume"}).errors, HasSubstr("finished already"));
  EXPECT_EQ(columnOf(with({"-k", "*o.log"}), "status").size(), 2);
  with({"--shard", "1/2", "--name", "cut"});
  with({"--shard", "2/2", "--name", "cut"});
  EXPECT_EQ(columnOf(here.pith({"show", "cut", "--json"}), "status"), columnOf(run, "status"));
}

TEST(Coverage, AChosenGraphIsTheOnlyOneAndIsNotReplacedByAnother) {
  const Workspace here;
  here.write("two.log", kForward + kBackward);
  const std::string first = "backends = 'cpu'\n[[case]]\npath = 'two.log'\ngraph = 1\n";
  EXPECT_THAT(statusesOf(here, here.write("s.toml", first)), ElementsAre(Pair("two.log", "pass")));
  here.write("s.toml", first + "[[case]]\npath = 'two.log'\ngraph = 2\n");
  EXPECT_THAT(here.pith({"sweep", "s.toml"}).errors, HasSubstr("two graphs are named"));
}

TEST(Coverage, AGraphThatIsCutOffOrUnreadableIsNoPass) {
  const Workspace here;
  here.write("m/cut.log", kForward + kBackward.substr(0, kBackward.find("        return")));
  here.write("m/odd.log", replaced(kForward, "(self, x:", "(self, $ x:") + kBackward);
  const ProgramRun run = here.pith({"sweep", "m", "--backend", "cpu", "--json"});
  EXPECT_THAT(columnOf(run, "status"),
              ElementsAre(Pair("cut.log#1", "pass"), Pair("cut.log#2", "unsupported"),
                          Pair("odd.log", "pass"), Pair("odd.log#unread", "load_fail")));
}

TEST(Coverage, AnUntestedRowIsAnErrorEverywhereUntilItIsExpected) {
  const Workspace here;
  here.write("m/ok.pith", kPlain);
  here.write("m/odd.pith", kUnsupported);
  here.write("e.csv", "name,accuracy\nok.pith,pass\nodd.pith,pass\n");
  const auto sweep = [&] { return here.pith({"sweep", "m", "--expected", "e.csv"}).code; };
  const auto junit = [&] { return here.pith({"report", "m", "--format", "junit"}).output; };
  EXPECT_EQ(sweep(), 125);
  EXPECT_EQ(sweep(), 125);
  EXPECT_THAT(junit(), HasSubstr(R"(errors="1" skipped="0")"));
  const ProgramRun diff = here.pith({"diff", "m~1", "m", "--json"});
  EXPECT_EQ(diff.code, 125);
  EXPECT_EQ(diff.json()["untested"], Json({"odd.pith"}));
  here.pith({"expect", "m", "e.csv"});
  EXPECT_EQ(sweep(), 0);
  EXPECT_THAT(junit(), HasSubstr(R"(errors="0" skipped="1")"));
  EXPECT_EQ(here.pith({"diff", "m~1", "m"}).code, 0);
}

TEST(Coverage, ACaseWithNoSymbolIsUntestedIfNoStaticRowHasIt) {
  const Workspace here;
  here.write("m/a.pith", kPlain);
  EXPECT_EQ(here.pith({"sweep", "m", "--shapes", "dynamic"}).code, 125);
  EXPECT_EQ(here.pith({"sweep", "m", "--shapes", "dynamic", "--shapes", "static"}).code, 0);
}

TEST(Coverage, AModelThatItsRunnerSkipsIsUntestedUntilThatIsExpected) {
  const Workspace here;
  here.write("log", "cpu eval a\npass_due_to_skip\n");
  here.write("s.toml", "expected = 'e.csv'\n[[case]]\nname = 'a'\ncommand = ['cat', 'log']\n");
  EXPECT_EQ(here.pith({"sweep", "s.toml"}).code, 125);
  here.pith({"expect", "s", "e.csv"});
  EXPECT_EQ(here.read("e.csv"), "name,accuracy,signature\na,pass_due_to_skip,\n");
  EXPECT_EQ(here.pith({"sweep", "s.toml"}).code, 0);
}

TEST(Coverage, APassThatComparedNothingFixesNoWrongResult) {
  const Workspace here;
  writeSuite(here);
  here.pith({"sweep", here.write("s.toml", "cases = 'suite'\n"), "--inject", "fused-relu-sum"});
  here.write("s.toml", "cases = 'suite'\naccuracy = false\n");
  EXPECT_EQ(here.pith({"sweep", "s.toml", "--inject", "fused-relu-sum"}).code, 0);
  EXPECT_EQ(here.pith({"buckets", "--json"}).json()["buckets"][0]["state"], "new");
  const ProgramRun diff = here.pith({"diff", "s~1", "s"});
  EXPECT_EQ(diff.code, 1);
  EXPECT_THAT(diff.output, Not(HasSubstr("fixed")));
}

}  // namespace
}  // namespace pith::minifier
