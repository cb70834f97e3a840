// A cause is named only on evidence.
#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace pith {
namespace {

using testing::ElementsAre;

TEST(Blame, FallsOnARewriteThatTheCaseItselfAllows) {
  const Workspace here;
  here.write("case", R"(pith 1
x = input f32[6,37]
r = aten.relu.default(x)
total = aten.sum.dim_IntList(r, [1])
return total
)");
  const ProgramRun run = here.pith({"bisect", "case", "--inject", "fused-relu-sum", "--set",
                                    "refuse=all", "--set", "allow=fuse-into-users", "--json"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_THAT(run.json()["rewrites"].get<std::vector<std::string>>(),
              ElementsAre("fuse-into-users@r"));
}

TEST(Blame, SparesAStageThatTheInterpreterCannotFinish) {
  const Workspace here;
  here.write("case", R"(pith 1
x = input f32[8192,1]
y = input f32[8192]
rows = input i64[4] = [0, 5, 2, 2]
outer = aten.mul.Tensor(x, y)
total = aten.sum.dim_IntList(outer, [1], True)
picked = aten.index.Tensor(total, [rows])
return picked
)");
  const ProgramRun run =
      here.pith({"bisect", "case", "--inject", "gather-segfault", "--timeout", "6", "--json"});
  ASSERT_EQ(run.code, 0) << run.errors;
  // A fast machine does finish, and finds the true stage.
  EXPECT_THAT(run.json()["stage"].get<std::string>(), testing::AnyOf("", "llvm"));
}

TEST(Blame, ForSlownessFallsOnTheBackEndAndNotOnAotAutograd) {
  const Workspace here;
  here.write("planted.py", R"(
import time, torch, torch._dynamo

@torch._dynamo.register_backend
def sleepy(graph, examples):
    def run(*args):
        time.sleep(0.05)
        return graph.forward(*args)
    return run
)");
  here.write("train.py", R"(
import planted, torch
torch.compile(lambda x: x.sin(), backend='sleepy')(torch.ones(2))
)");
  // By this ratio, aot_eager is slow too.
  const ProgramRun run = here.pith({"capture", "--slower-than", "0.5", "--import", "planted.py",
                                    "--json", "--", currentPython(), "train.py"});
  ASSERT_EQ(run.code, 1) << run.errors;
  EXPECT_EQ(run.json()["failures"].at(0)["stage"], "the back end");
}

}  // namespace
}  // namespace pith
