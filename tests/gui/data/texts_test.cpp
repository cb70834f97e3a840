#include <gmock/gmock.h>

#include "core/formats/pith/text.h"
#include "core/support/text.h"
#include "gui/data/job_plan.h"
#include "gui/data/stages.h"
#include "tests/support/program.h"

namespace pith::gui {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> marked(const Listing& lines, LineMark mark) {
  std::vector<std::string> found;
  for (const ListingLine& line : lines)
    if (line.mark == mark) found.push_back(line.text);
  return found;
}

TEST(Traceback, MarksTheFrameOfTheSignatureInTheFirstErrorOfAChain) {
  const Listing lines = tracebackOf(R"(noise
Traceback (most recent call last):
  File "/w/run.py", line 9, in main
    step()
  File "/env/site-packages/torch/_inductor/ir.py", line 40, in realize
    sizes = solve(expr)
  File "/env/site-packages/sympy/core.py", line 7, in solve
    raise TypeError("no")
TypeError: no

The above exception was the direct cause of the following exception:

Traceback (most recent call last):
  File "/env/site-packages/torch/_inductor/ir.py", line 99, in realize
    raise Wrapped() from error
Wrapped: it failed
)",
                                    "TypeError at _inductor/ir.py:realize: no");
  EXPECT_THAT(
      marked(lines, LineMark::Guilty),
      ElementsAre("File \"torch/_inductor/ir.py\", line 40, in realize", "  sizes = solve(expr)"));
  EXPECT_EQ(lines.back().text, "TypeError: no");
  EXPECT_THAT(tracebackOf("Segmentation fault", ""), IsEmpty());
}

TEST(Listing, DropsTerminalColoursAndControlCharacters) {
  EXPECT_THAT(marked(listingOf("\x1b[31mred\x1b[0m\r\n\ta\x07\n\n"), LineMark::None),
              ElementsAre("red", "        a"));
}

TEST(Listing, ADifferenceKeepsTheLongestRunOfCommonLines) {
  const Listing lines = difference(listingOf("a\nb\nc\nd\ne"), listingOf("e\na\nB\nc\nd"));
  EXPECT_THAT(marked(lines, LineMark::None), ElementsAre("a", "c", "d"));
  EXPECT_THAT(marked(lines, LineMark::Removed), ElementsAre("b", "e"));
  EXPECT_THAT(marked(lines, LineMark::Added), ElementsAre("e", "B"));
}

TEST(Stages, AreThoseOfTheCompilerAndLeadBackToTheNodes) {
  const Workspace here;
  here.write("case.pith",
             "x = input f32[6,40]\nr = aten.relu.default(x)\ny = aten.sum.dim_IntList(r, "
             "[1])\nreturn y\n");
  const std::string all = here.pith({"compile", "case.pith", "--emit", "all"}).output;
  std::vector<std::string_view> names;
  for (const std::string_view line : split(all, '\n'))
    if (line.starts_with("==== ")) names.push_back(line.substr(5, line.size() - 10));
  EXPECT_THAT(names, testing::ElementsAreArray(kStageNames));

  for (const char* name : {"prims", "scheduled"}) {
    const StageText stage = readStage(here.pith({"compile", "case.pith", "--emit", name}).output);
    const std::vector<int> lines = stage.linesOf("y");
    EXPECT_THAT(join(lines, "\n", [&](int line) { return stage.lines[line].text; }),
                testing::HasSubstr("reduce add"));
    EXPECT_THAT(stage.nodesAt(lines.at(0)), testing::Contains("y"));
  }
}

TEST(Stages, MachineCodeLeadsBackToTheNodesByWayOfThePlan) {
  const Workspace here;
  const std::string text =
      "x = input f32[64,64]\na = aten.cos.default(x)\nb = aten.mm.default(a, x)\nc = "
      "aten.erf.default(b)\nd = aten.amax.default(c, [1])\nreturn d\n";
  here.write("case.pith", text);
  const auto read = [&](const char* name, const StageText* needed) {
    return readStage(here.pith({"compile", "case.pith", "--emit", name}).output, needed);
  };
  const StageText scheduled = read("scheduled", nullptr);
  const StageText plan = read("plan", &scheduled);
  for (const char* name : {"llvm", "asm"}) {
    const StageText code = read(name, &plan);
    const auto textOf = [&](const char* node) {
      return join(code.linesOf(code.nearestNamed(parseCase(text).graph(), node)), "\n",
                  [&](int line) { return code.lines[line].text; });
    };
    EXPECT_THAT(textOf("a"),
                testing::AllOf(testing::HasSubstr("kernel0"), testing::HasSubstr("Sleef_cos")));
    EXPECT_THAT(textOf("c"), testing::AllOf(testing::HasSubstr("kernel1"),
                                            testing::Not(testing::HasSubstr("Sleef_cos"))));
  }
}

TEST(JobFlags, OnlyThoseThatJudgeAreTakenFromARecordUnasked) {
  const Words line = shellWords(
      "'my case.py' --backend cpu --trust --env LD_PRELOAD=x --python '/an env/python' "
      "--rule torch --timeout 5 --no-accuracy --test 'touch x' --against --trust");
  const RecordedFlags flags = recordedFlags(line, {"--timeout=9"});
  EXPECT_THAT(flags.judging, ElementsAre("--rule=torch", "--no-accuracy", "--against=--trust"));
  EXPECT_THAT(flags.risky, ElementsAre("--trust", "--env=LD_PRELOAD=x", "--python=/an env/python"));
  EXPECT_THAT(recordedFlags(line, {"--python", "mine"}).risky,
              ElementsAre("--trust", "--env=LD_PRELOAD=x"));
  EXPECT_THAT(recordedFlags({}, {}).judging, IsEmpty());
}

TEST(JobFlags, WordsComeBackAsTheyWereQuoted) {
  const Words words = {"it's", "", "a \"b\" $HOME `c`", "\\"};
  EXPECT_EQ(shellWords(join(words, "  ", shellWord)), words);
}

TEST(JobFlags, ACasesFileStaysInItsFolder) {
  EXPECT_EQ(stemFor("/w", "../models/bert.py[cpu]", "0123456789"), "/w/bert-01234567");
  EXPECT_EQ(stemFor("/w", "/w/bert-01234567.pith", "0123456789"), "/w/bert-01234567");
  EXPECT_EQ(stemFor("/w", "a b;..x", "../../x"), "/w/a_b__-______x");
}

}  // namespace
}  // namespace pith::gui
