// How the programs describe themselves.
#include <gmock/gmock.h>

#include "core/support/text.h"
#include "tests/support/program.h"

namespace pith {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::vector<std::string> wordsOf(const std::string& text, char separator = '\n') {
  const std::vector<std::string_view> words = split(trim(text), separator);
  return {words.begin(), words.end()};
}

TEST(Help, EachCommandHasAnExampleWithRealFlagsAndAPlaceInTheManual) {
  const Workspace here;
  const std::vector<std::string> commands = wordsOf(here.pith({"__complete", ""}).output);
  ASSERT_GT(commands.size(), 20);
  const std::string manual = here.pith({"__manual"}).output;
  const std::string documented = readFile(projectFile("docs/commands.md"));
  for (const std::string& command : commands) {
    const std::string help = here.pith({command, "--help"}).output;
    ASSERT_THAT(help, HasSubstr("\nExample")) << command;
    const std::string examples = help.substr(help.find("\nExample"));
    EXPECT_THAT(examples, HasSubstr(command == "minify" ? "pith shrink" : "pith " + command));
    const std::vector<std::string> flags = wordsOf(here.pith({"__complete", command, "-"}).output);
    for (const std::string& word : wordsOf(replaced(examples, "\n", " "), ' ')) {
      if (!word.starts_with('-') || word == "--") continue;
      EXPECT_THAT(flags, Contains(word)) << command;
    }
    EXPECT_THAT(manual, HasSubstr(".SS pith " + command + "\n"));
    EXPECT_THAT(documented, HasSubstr("`" + command));
  }
}

TEST(Help, TheProgramsGiveOneVersion) {
  const Workspace here;
  const std::string version = here.pith({"--version"}).output;
  EXPECT_THAT(version, testing::MatchesRegex("pith [0-9]+\\.[0-9]+\\.[0-9]+\n"));
  EXPECT_EQ(here.run(PITH_PROGRAM "-run", {"--version"}).output, version);
}

std::vector<std::string> completedByBash(const std::string& line) {
  const char* script = R"sh(
    source <("$0" completion bash)
    COMP_LINE=$1 COMP_POINT=${#1}
    _pith "$0"
    printf '%s\n' "${COMPREPLY[@]}")sh";
  return wordsOf(Workspace().run("bash", {"-c", script, PITH_PROGRAM, line}).output);
}

TEST(Completion, BashGetsCommandsFlagsAndValues) {
  EXPECT_THAT(completedByBash("pith report 1 --format m"), ElementsAre("markdown"));
  EXPECT_THAT(completedByBash("pith sh"), ElementsAre("shrink", "show"));
  EXPECT_THAT(completedByBash("pith shrink a.py --ti"), ElementsAre("--timeout", "--time-limit"));
  EXPECT_THAT(completedByBash("pith check a.py --rule "), ElementsAre("strict", "torch"));
  EXPECT_THAT(completedByBash("pith check --backend torch:i"), ElementsAre("inductor"));
  EXPECT_THAT(completedByBash("pith check --inject fused-r"), Contains("fused-relu-sum"));
}

TEST(Completion, FilesAndACapturedProgramAreLeftToTheShell) {
  const Workspace here;
  const std::vector<std::string> lines[] = {{"__complete", "check", "re"},
                                            {"__complete", "check", "--python", ""},
                                            {"__complete", "capture", "--", "python", "--a"}};
  for (const std::vector<std::string>& words : lines) {
    const ProgramRun run = here.pith(words);
    EXPECT_TRUE(run.succeeded()) << run.errors;
    EXPECT_EQ(run.output, "") << words[2];
  }
}

TEST(Colour, IsOnlyForATerminalAndNoColorTurnsItOff) {
  const Workspace here;
  const auto onTerminal = [&](const std::string& setting) {
    return here
        .run("env", {"TERM=xterm", setting, "script", "-qc",
                     shellWord(PITH_PROGRAM) + " info absent", "/dev/null"})
        .output;
  };
  EXPECT_THAT(onTerminal("NO_COLOR="), HasSubstr("\x1b[1;31merror:"));
  EXPECT_THAT(onTerminal("NO_COLOR=1"), HasSubstr("absent: error: cannot open"));
  EXPECT_THAT(here.pith({"info", "absent"}).errors, Not(HasSubstr("\x1b")));
}

}  // namespace
}  // namespace pith
