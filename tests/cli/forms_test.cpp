// Forms other than after-AOT scripts, on the back ends that they imply.
#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace pith {
namespace {

using testing::AllOf;
using testing::HasSubstr;

constexpr const char* kAfterDynamo = R"(
import torch
from torch.nn import *
class Repro(torch.nn.Module):
    def __init__(self):
        super().__init__()
        self.fc = Linear(in_features=5, out_features=4, bias=True)

    def forward(self, L_x_ : torch.Tensor):
        l_x_ = L_x_
        hidden = self.fc(l_x_);  l_x_ = None
        part = hidden[(Ellipsis, slice(None, 3, None))];  hidden = None
        positive = torch.nn.functional.relu(part);  part = None
        scaled = positive * 2;  positive = None
        total = scaled.sum(1);  scaled = None
        return (total,)

mod = Repro()

def load_args(reader):
    buf0 = reader.storage(None, 120)
    reader.tensor(buf0, (6, 5), requires_grad=True, is_leaf=True)  # L_x_
load_args._version = 0

if __name__ == '__main__':
    from torch._dynamo.repro.after_dynamo import run_repro
    run_repro(mod, load_args, accuracy=False, command='run', save_dir=None, autocast=False, backend='aot_eager')
)";

constexpr const char* kTorchScript =
    R"(graph(%x : Float(40, strides=[1], requires_grad=0, device=cpu)):
  %a : Float(40, strides=[1], requires_grad=0, device=cpu) = aten::mul(%x, %x)
  %b : Float(40, strides=[1], requires_grad=0, device=cpu) = aten::tanh(%a)
  return (%b)
)";

TEST(AfterDynamo, IsCheckedOnItsOwnBackEnd) {
  const Workspace here;
  const ProgramRun run = here.pith(
      {"check", here.write("repro.py", kAfterDynamo), "--python", currentPython(), "--json"});
  EXPECT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["backend"], "torch:aot_eager");
}

TEST(AfterDynamo, ShrinksAtItsOwnLevel) {
  const Workspace here;
  const ProgramRun run =
      here.pith({"shrink", here.write("repro.py", kAfterDynamo), "--python", currentPython(),
                 "--backend", "torch:inductor", "--set",
                 "cpp.inject_relu_bug_TESTING_ONLY=compile_error", "-o", "out", "--json"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["after"]["nodes"], 1);
  EXPECT_THAT(here.read("out/repro.py"),
              AllOf(HasSubstr("after_dynamo"), HasSubstr("torch.nn.functional.relu")));
}

TEST(AfterDynamo, LowersToGraphsThatOurCompilerRuns) {
  const Workspace here;
  const ProgramRun run = here.pith({"convert", here.write("repro.py", kAfterDynamo), "--lower",
                                    "-o", "net.pith", "--python", currentPython(), "--json"});
  ASSERT_EQ(run.code, 0) << run.errors;
  for (const char* file : {"net.pith", "net.backward.pith"}) {
    EXPECT_THAT(here.read(file), HasSubstr("mm.default"));
    const ProgramRun check = here.pith({"check", file, "--backend", "cpu"});
    EXPECT_EQ(check.code, 0) << check.errors;
  }
}

bool hasNnc(const Workspace& here) {
  return here.run(currentPython(), {"-c", "import torch; assert torch._C._llvm_enabled()"})
      .succeeded();
}

TEST(TorchScript, NncFusesAndAgreesWithEager) {
  const Workspace here;
  if (!hasNnc(here)) GTEST_SKIP() << "this PyTorch was built without LLVM, so NNC cannot run";
  here.write("graph.txt", kTorchScript);
  const ProgramRun run = here.pith({"check", "graph.txt", "--python", currentPython(), "--json"});
  EXPECT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["backend"], "torch:nnc");
}

TEST(TorchScript, APyTorchWithoutNncGivesNoVerdict) {
  const Workspace here;
  if (hasNnc(here)) GTEST_SKIP() << "this PyTorch has NNC";
  here.write("graph.txt", kTorchScript);
  const ProgramRun run = here.pith({"check", "graph.txt", "--python", currentPython()});
  EXPECT_EQ(run.code, 125);
  EXPECT_THAT(run.errors, testing::HasSubstr("cannot fuse"));
}

TEST(TorchScript, OurCompilerRunsIt) {
  const Workspace here;
  EXPECT_EQ(here.pith({"check", here.write("graph.txt", kTorchScript), "--backend", "cpu"}).code,
            0);
}

TEST(AotInductor, ShowsAWrongResultPlantedInInductor) {
  const Workspace here;
  here.write("case", "pith 1\nx = input f32[3,5]\nr = aten.relu.default(x)\nreturn r\n");
  const ProgramRun run =
      here.pith({"check", "case", "--backend", "torch:aoti", "--python", currentPython(), "--set",
                 "cpp.inject_relu_bug_TESTING_ONLY=accuracy", "--json"});
  EXPECT_EQ(run.code, 1) << run.errors;
  EXPECT_EQ(run.json()["kind"], "mismatch");
}

TEST(Safety, AScriptsForeignCallAndCompilerSettingRunNothing) {
  const Workspace here;
  std::string script = kAfterDynamo;
  script.replace(script.find("positive * 2"), 12, "os.system('touch " + here.path("ran") + "')");
  script.insert(0, "torch._inductor.config.cpp.cxx = ('./compiler',)\n");
  const ProgramRun run =
      here.pith({"check", here.write("repro.py", script), "--python", currentPython()});
  EXPECT_NE(run.code, 0);
  EXPECT_THAT(run.errors, HasSubstr("os.system"));
  EXPECT_FALSE(pathExists(here.path("ran")));
}

TEST(Convert, AnAccuracyReproStaysOne) {
  const Workspace here;
  std::string script = kAfterDynamo;
  script.replace(script.find("accuracy=False"), 14, "accuracy=True");

  here.pith({"convert", here.write("in.py", script), "-o", "out.py"});

  EXPECT_THAT(here.read("out.py"), HasSubstr("accuracy=True"));
}

}  // namespace
}  // namespace pith
