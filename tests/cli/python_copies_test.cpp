#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace pith {
namespace {

constexpr const char* kConjugates = R"(
import sys, torch
sys.dont_write_bytecode = True
sys.path.insert(0, sys.argv[1])
from graphpith.worker.values import copies_of

x = torch.tensor([1 + 2j]).conj()
print([copy.item() for copy in copies_of([x, x.imag])])
)";

TEST(Graphpith, CopiesOfConjugatedArgumentsKeepTheirValues) {
  const Workspace here;
  const Exit exit = here.run(currentPython(), {"-c", kConjugates, projectFile("minifier/python")});
  EXPECT_EQ(exit.output, "[(1-2j), -2.0]\n") << exit.errors;
}

}  // namespace
}  // namespace pith
