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

}  // namespace
}  // namespace pith
