// No command loses what an earlier one, or the user, put in its folder.
#include <gmock/gmock.h>

#include <filesystem>

#include "core/store/store.h"
#include "tests/support/program.h"

namespace pith {
namespace {

using testing::HasSubstr;

constexpr const char* kSine = "pith 1\nx = input f32[3]\ny = aten.sin.default(x)\nreturn y\n";
constexpr const char* kNegation = "pith 1\nx = input f32[3]\ny = aten.neg.default(x)\nreturn y\n";

ProgramRun shrinkInto(const Workspace& here, const std::string& folder, const char* text) {
  return here.pith({"shrink", here.write("case", text), "--test", "grep -q aten", "--skip",
                    "plainer-ops", "-o", folder});
}

// Runs a script in which `$0` is pith.
Exit shell(const Workspace& here, const std::string& script) {
  here.write("sine", kSine);
  here.write("negation", kNegation);
  return here.run("sh", {"-c", script, PITH_PROGRAM});
}

TEST(ResultFolders, ASecondResultMovesTheFirstAsideWithItsEdits) {
  const Workspace here;
  ASSERT_EQ(shrinkInto(here, "bug", kSine).code, 0);
  const std::vector<std::string> moved = {"report.md", "standalone.py", "imports/ops.py",
                                          "side-findings/1.pith", "data/storages/00"};
  const std::vector<std::string> left = {"notes.md", "data/mine.pt"};
  for (const auto& names : {moved, left})
    for (const std::string& name : names) here.write("bug/" + name, "my " + name);

  const ProgramRun second = shrinkInto(here, "bug/", kNegation);
  ASSERT_EQ(second.code, 0) << second.errors;
  EXPECT_THAT(second.errors, HasSubstr("to bug/earlier-1"));
  ASSERT_EQ(shrinkInto(here, "bug", kNegation).code, 0);
  for (const std::string& name : moved) EXPECT_EQ(here.read("bug/earlier-1/" + name), "my " + name);
  for (const std::string& name : left) EXPECT_EQ(here.read("bug/" + name), "my " + name);
  EXPECT_THAT(here.read("bug/earlier-1/case.pith"), HasSubstr("aten.sin"));
  EXPECT_THAT(here.read("bug/earlier-2/case.pith"), HasSubstr("aten.neg"));
  EXPECT_FALSE(pathExists(here.path("bug/side-findings")));

  Store store(here.path("pith.db"));
  std::vector<std::string> links;
  for (const auto& row : store.database().query("SELECT repro FROM results ORDER BY id", {}))
    links.push_back(std::filesystem::path(row.text(0)).filename());
  EXPECT_THAT(links, testing::ElementsAre("earlier-1", "earlier-2", "bug"));
}

TEST(ResultFolders, AFolderOfResultsGivesTheLatestOfEach) {
  const Workspace here;
  shrinkInto(here, "all/bug", kSine);
  shrinkInto(here, "all/bug", kNegation);
  EXPECT_THAT(here.pith({"convert", "all", "-o", "-"}).output, HasSubstr("aten.neg"));
  EXPECT_THAT(here.pith({"convert", "all/bug/earlier-1", "-o", "-"}).output, HasSubstr("aten.sin"));
}

TEST(ResultFolders, NothingMovesUnlessThereIsANewResult) {
  const Workspace here;
  shrinkInto(here, "bug", kSine);
  const std::vector<std::string> before = filesBelow(here.path("bug"));
  for (const char* folder : {"bug", "new"})
    EXPECT_EQ(here.pith({"shrink", "case", "-o", folder}).code, 1);
  EXPECT_EQ(filesBelow(here.path("bug")), before);
  EXPECT_FALSE(pathExists(here.path("new")));
}

TEST(ResultFolders, NoFileThatTheCommandReadsIsMoved) {
  const Workspace here;
  shrinkInto(here, "bug", kSine);
  here.write("bug/imports/test.sh", "true");
  EXPECT_EQ(here.pith({"shrink", "case", "--test", "sh bug/imports/test.sh", "-o", "bug"}).code, 2);
  EXPECT_EQ(here.pith({"capture", "--shrink", "-o", "bug", "--", "cat", "bug/repro.py"}).code, 2);
  EXPECT_FALSE(pathExists(here.path("bug/earlier-1")));
}

TEST(ResultFolders, AFolderInUseIsRefused) {
  for (const std::string second :
       {"shrink negation --test true -o bug", "capture -o bug -- true", "fuzz --count 1 -o bug"}) {
    const Workspace here;
    here.write("test.sh", "test -e status || { '" PITH_PROGRAM "' " + second +
                              " 2>errors; echo $? >status; }; grep -q sin $1");
    EXPECT_EQ(shell(here, "$0 shrink sine --test 'sh test.sh' -j1 -o bug").code, 0);
    EXPECT_EQ(here.read("status"), "2\n") << second;
    EXPECT_THAT(here.read("errors"), HasSubstr("is using this folder"));
    EXPECT_THAT(here.read("bug/case.pith"), HasSubstr("aten.sin"));
  }
}

TEST(ResultFolders, CommandsAtOnceGetDefaultFoldersOfTheirOwn) {
  const Workspace here;
  shell(here, R"($0 check sine; for i in 1 2 3 4; do
                   $0 shrink sine --test 'grep -q sin' & $0 capture -- true &
                 done; wait)");
  for (const std::string suffix : {"", "-2", "-3", "-4"}) {
    EXPECT_TRUE(pathExists(here.path("pith-result" + suffix + "/report.md"))) << suffix;
    EXPECT_TRUE(isFolder(here.path("pith-capture" + suffix + "/graphs"))) << suffix;
  }
}

TEST(ResultFolders, CaptureMovesOnlyItsOwnGraphs) {
  const Workspace here;
  const auto capture = [&](const std::string& folder) {
    return here.pith({"capture", "-o", folder, "--", "true"}).code;
  };
  ASSERT_EQ(capture("out"), 125);
  here.write("out/graphs/1-dynamo.pith", kSine);
  ASSERT_EQ(here.pith({"shrink", "out/graphs/1-dynamo.pith", "--test", "true", "-o", "out"}).code,
            0);
  EXPECT_EQ(capture("out"), 125);
  EXPECT_EQ(here.read("out/earlier-1/graphs/1-dynamo.pith"), kSine);
  EXPECT_TRUE(pathExists(here.path("out/earlier-1/report.md")));
  EXPECT_FALSE(pathExists(here.path("out/graphs/1-dynamo.pith")));

  here.write("mine/graphs/loss.png", "mine");
  EXPECT_EQ(capture("mine"), 2);
  EXPECT_THAT(filesBelow(here.path("mine")), testing::ElementsAre("graphs/loss.png"));
}

TEST(ResultFolders, AProgramThatOutlivesItsPithKeepsTheFolder) {
  const Workspace here;
  here.write("orphan.py", R"(
import json, os, subprocess, sys, time
parent = os.getppid()
os.kill(parent, 9)
while os.getppid() == parent:
    time.sleep(0.01)
print(subprocess.call([sys.argv[1], 'capture', '-o', 'out', '--', 'true']),
      os.path.isdir(json.loads(os.environ['PITH_CAPTURE'])['journal']))
)");
  EXPECT_EQ(shell(here, "$0 capture -o out -- " + currentPython() + " orphan.py $0 | cat").output,
            "2 True\n");
}

TEST(ResultFolders, FuzzKeepsAnEditedFinding) {
  const Workspace here;
  const std::vector<std::string> command = {"fuzz",    "--inject", "sum-drops-tail",
                                            "--count", "100",      "--no-shrink",
                                            "-o",      "finds",    "--json"};
  const std::string folder = here.pith(command).json().at("failures").at(0).at("folder");
  here.write(folder + "/case.pith", "mine");
  EXPECT_EQ(here.pith(command).code, 1);
  EXPECT_EQ(here.read(folder + "/earlier-1/case.pith"), "mine");
}

}  // namespace
}  // namespace pith
