#include <gmock/gmock.h>

#include <filesystem>

#include "tests/support/program.h"

namespace pith {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

constexpr const char* kCase = "pith 1\nx = input f32[3]\ny = aten.neg.default(x)\nreturn y\n";

TEST(Files, NoCommandOverwritesItsInput) {
  const Workspace here;
  here.write("case", kCase);
  fs::create_symlink("case", here.path("link"));
  for (const std::vector<std::string>& command :
       std::vector<std::vector<std::string>>{{"convert", "case", "--to", "svg", "-o", "./case"},
                                             {"compile", "case", "-o", "link"},
                                             {"run", "case", "--save-outputs", "case"},
                                             {"run", "link", "--save-inputs", "case"}}) {
    const ProgramRun run = here.pith(command);
    EXPECT_EQ(run.code, 2) << command[0];
    EXPECT_THAT(run.errors, HasSubstr("would overwrite the input"));
    EXPECT_EQ(here.read("case"), kCase);
  }
}

TEST(Files, OneThatWasNotNamedIsReplacedOnlyByForce) {
  const Workspace here;
  here.write("case", kCase);
  std::vector<std::string> command = {"convert",          "case", "--to",         "aot",
                                      "--with-stand-ins", "-o",   "out/repro.py", "--json"};
  const nlohmann::json files = here.pith(command).json()["files"];
  ASSERT_EQ(files.size(), 2);
  EXPECT_EQ(here.pith(command).code, 0) << "the same bytes are in nobody's way";

  const std::string beside = files[1];
  writeFile(beside, std::string_view("mine"));
  EXPECT_EQ(here.pith(command).code, 2);
  EXPECT_EQ(readFile(beside), "mine");
  command.emplace_back("--force");
  EXPECT_EQ(here.pith(command).code, 0);
  EXPECT_NE(readFile(beside), "mine");
}

TEST(Files, AWriteThatFailsLeavesTheOldFileWhole) {
  const Workspace here;
  here.write("out/old", "old");
  fs::create_symlink("old", here.path("out/link"));
  const Exit run =
      here.run("sh", {"-c", R"(trap '' XFSZ; ulimit -f 1; exec "$@")", "sh", PITH_PROGRAM,
                      "convert", projectFile("corpus/models/dlrm.py"), "-o", "out/link"});
  EXPECT_EQ(run.code, 2);
  EXPECT_THAT(run.errors, HasSubstr("cannot write"));
  EXPECT_EQ(here.read("out/old"), "old");
  EXPECT_THAT(filesBelow(here.path("out")), testing::ElementsAre("link", "old"));
}

TEST(Files, AReplacedFileKeepsItsLinkAndItsPermissions) {
  const Workspace here;
  fs::permissions(here.path(here.write("private", "old")), fs::perms::owner_all);
  fs::create_symlink("private", here.path("link"));
  here.write("link", "new");
  EXPECT_TRUE(fs::is_symlink(here.path("link")));
  EXPECT_EQ(here.read("private"), "new");
  EXPECT_EQ(fs::status(here.path("private")).permissions(), fs::perms::owner_all);
}

TEST(Files, ANameMayBeAsLongAsTheFileSystemAllows) {
  const Workspace here;
  here.write("case", kCase);
  for (const size_t length : {250, 255}) {
    const std::string name(length, 'n');
    ASSERT_EQ(here.pith({"convert", "case", "-o", name}).code, 0);
    EXPECT_THAT(here.read(name), HasSubstr("aten.neg"));
  }
  EXPECT_EQ(here.pith({"convert", "case", "-o", std::string(256, 'n')}).code, 2);
}

TEST(Files, AnOutputThatWouldNotBeWrittenIsRefused) {
  const Workspace here;
  here.pith({"compile", here.write("case", kCase), "-o", "package"});
  here.pith({"check", "case"});
  for (const char* command :
       {"$0 run case --save-outputs ''", "$0 run case --save-inputs ''", "$0 compile case -o ''",
        "$0 sweep . -o out", "$0 report 1 --format html --json", "$0-run package --save-outputs ''",
        "$0-run package --save-state a --save-state b",
        "$0-run package --check case --save-outputs a"})
    EXPECT_EQ(here.run("sh", {"-c", command, PITH_PROGRAM}).code, 2) << command;
}

TEST(Files, AStandaloneScriptKeepsRealDataOfAnySize) {
  const Workspace here;
  std::string values;
  for (int i = 0; i < 200; ++i) values += std::to_string(i * i) + ", ";
  here.write("case",
             "pith 1\nx = input f32[200] = [" + values + "]\ny = aten.neg.default(x)\nreturn y\n");
  ASSERT_EQ(here.pith({"convert", "case", "--to", "standalone", "-o", "plain.py"}).code, 0);
  EXPECT_THAT(here.read("plain.py"), HasSubstr("x = load("));
}

TEST(Files, NorAFileOfAnInputFolderNorOneOutputWithAnother) {
  const Workspace here;
  here.write("folder/a.pith", kCase);
  EXPECT_EQ(here.pith({"convert", "folder", "--to", "dot", "-o", "folder/a.pith"}).code, 2);
  EXPECT_EQ(here.read("folder/a.pith"), kCase);
  EXPECT_EQ(here.pith({"run", "folder", "--save-inputs", "f", "--save-outputs", "./f"}).code, 2);
  EXPECT_FALSE(pathExists(here.path("f")));
}

TEST(Files, AFullDiskBehindStandardOutputIsAnError) {
  const Workspace here;
  here.write("case", kCase);
  for (const char* command : {"convert case -o -", "check case --json", "info case", "--help"}) {
    const Exit run = here.run("sh", {"-c", R"("$0" $1 >/dev/full)", PITH_PROGRAM, command});
    EXPECT_EQ(run.code, 2) << command;
    EXPECT_THAT(run.errors, HasSubstr("cannot write to standard output"));
  }
}

TEST(Files, ImportingADatabaseFollowsNoLinkOutOfItsFolder) {
  const Workspace here;
  here.pith({"check", here.write("case", kCase), "--db", "theirs.db"});
  here.write("theirs.db.tensors/aa", "kept");
  fs::create_symlink(here.path(here.write("private", "private")),
                     here.path("theirs.db.tensors/bb"));
  EXPECT_EQ(here.pith({"import", "theirs.db"}).code, 0);
  EXPECT_THAT(filesBelow(here.path("pith.db.tensors")), testing::ElementsAre("aa"));
}

}  // namespace
}  // namespace pith
