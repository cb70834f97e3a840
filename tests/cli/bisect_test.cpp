#include <gmock/gmock.h>

#include "core/support/files.h"
#include "tests/support/program.h"

namespace pith {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* kGraph = R"(pith 1
x = input f32[6,37]
rows = input i64[4] = [0, 5, 2, 2]
a = aten.tanh.default(x)
t = aten.permute.default(a, [1,0])
part = aten.slice.Tensor(t, 0, 2, 36)
r = aten.relu.default(x)
total = aten.sum.dim_IntList(r, [1])
gap = aten.sub.Tensor(x, a)
grown = aten.exp.default(gap)
norm = aten.sum.dim_IntList(grown, [1])
picked = aten.index.Tensor(a, [rows])
spread = aten.index_put.default(x, [rows], picked, True)
halved = aten.mul.Tensor(part, 0.5)
return halved, total, norm, spread
)";

// Inductor 2.3.0 fails an assertion as it fuses these.
constexpr const char* kConcatenation = R"(pith 1
backend 'torch:inductor'
x = input f32[2,2]
y = input f32[2]
s = aten.add.Tensor(x, y)
c = aten.cat.default([x, s, x])
return c
)";

// Runs the two commands through a shell, as a user would.
nlohmann::json bisected(const std::string& graph, std::vector<std::string> flags) {
  const Workspace here;
  flags.insert(flags.begin(), {"bisect", here.write("it's a case", graph), "--json"});
  const ProgramRun run = here.pith(flags);
  EXPECT_EQ(run.code, 0) << run.errors;
  nlohmann::json found = run.json();
  const auto exitOf = [&](const std::string& line) {
    return here.run("sh", {"-c", "PATH=$0:$PATH; " + line, parentFolder(PITH_PROGRAM)}).code;
  };
  EXPECT_EQ(exitOf(found["good"]), 0) << found["good"];
  EXPECT_EQ(exitOf(found["bad"]), 1) << found["bad"];
  EXPECT_THAT(here.pith({"show", "1"}).output, HasSubstr(found["cause"].get<std::string>()));
  return found;
}

std::vector<std::string> rewritesBehind(const std::string& fault) {
  return bisected(kGraph, {"--inject", fault})["rewrites"];
}

TEST(Bisect, NamesTheRewriteBehindEachPlantedFaultThatSitsInOne) {
  EXPECT_THAT(rewritesBehind("merge-views-crash"), ElementsAre("merge-views@part"));
  EXPECT_THAT(rewritesBehind("fused-relu-sum"), ElementsAre("fuse-into-users@r"));
  EXPECT_THAT(rewritesBehind("fused-shift-lost"),
              ElementsAre("fuse-into-users@grown", "fuse-into-users@gap"));
  EXPECT_THAT(rewritesBehind("sum-drops-tail"), ElementsAre(StartsWith("vectorise@")));
  const std::string small =
      "pith 1\nx = input f32[37]\nd = aten.sub.Tensor(x, 1)\nn = aten.neg.default(d)\nc = "
      "aten.cos.default(n)\nreturn c\n";
  EXPECT_THAT(bisected(small, {"--inject", "simplify-hang", "--timeout", "2"})["rewrites"],
              ElementsAre("order-operands@n"));
  EXPECT_THAT(bisected(small, {"--inject", "tail-overruns", "--sanitize"})["rewrites"],
              ElementsAre("vectorise@c"));
}

TEST(Bisect, ShowsTheIrBeforeAndAfter) {
  const nlohmann::json found = bisected(kGraph, {"--inject", "fused-relu-sum"});
  EXPECT_THAT(found["ir"].get<std::string>(),
              testing::AllOf(StartsWith("loops, before and after"),
                             testing::ContainsRegex("\n- .*f32 max")));
}

TEST(Bisect, NamesTheStageOfAFaultThatSitsInNoRewrite) {
  const nlohmann::json late = bisected(kGraph, {"--inject", "gather-segfault"});
  EXPECT_EQ(late.at("rewrites").size(), 0);
  EXPECT_EQ(late["stage"], "llvm");
  EXPECT_EQ(bisected(kGraph, {"--inject", "scatter-overwrites"})["stage"], "loops or before");
}

TEST(Bisect, SaysWhenNothingFails) {
  const Workspace here;
  EXPECT_EQ(here.pith({"bisect", here.write("g", kGraph)}).code, 1);
}

TEST(BisectPyTorch, NamesAFusionAndAWorkaround) {
  const nlohmann::json found = bisected(kConcatenation, {"--python", oldPython()});
  EXPECT_EQ(found["stage"], "Inductor");
  EXPECT_THAT(found["rewrites"].get<std::vector<std::string>>(), Contains(StartsWith("fuse@")));
  EXPECT_THAT(found["workarounds"], Contains("torch._inductor.config.max_fusion_size = 1"));
}

TEST(BisectPyTorch, ComparesInstalls) {
  const nlohmann::json found =
      bisected(kConcatenation, {"--python", currentPython(), "--python", oldPython()});
  EXPECT_THAT(found["cause"].get<std::string>(),
              testing::ContainsRegex("fails on torch 2.3.0.*passes on torch 2.14.1"));
  EXPECT_EQ(found["versions"].size(), 2);
}

}  // namespace
}  // namespace pith
