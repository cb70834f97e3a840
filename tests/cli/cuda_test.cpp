// The CUDA back end as a user meets it, on a machine that need have no GPU.
#include <gmock/gmock.h>

#include "tests/support/program.h"

namespace pith {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

// It has no function that needs libdevice.
constexpr const char* kGraph = R"(pith 1
x = input f32[6,301]
w = input f32[301,301]
a = aten.mul.Tensor(x, x)
h = aten.mm.default(a, w)
r = aten.relu.default(h)
top = aten.amax.default(r, [1], True)
d = aten.sub.Tensor(r, top)
s = aten.sum.dim_IntList(d, [1])
both = aten.sort.default(s)
y = both[0]
return y
)";

const std::string kRunner = PITH_PROGRAM "-run";

TEST(Cuda, WithNoGpuTheSimulatorIsSuggested) {
  const Workspace here;
  const ProgramRun run = here.pith({"check", here.write("case", kGraph), "--backend", "cuda",
                                    "--env", "CUDA_VISIBLE_DEVICES=-1"});
  EXPECT_EQ(run.code, 125);
  EXPECT_THAT(run.errors, HasSubstr("cuda-sim"));
  EXPECT_EQ(here.pith({"check", "case", "--backend", "cuda-sim"}).code, 0);
}

TEST(Cuda, TheSimulatorGivesNoTiming) {
  const Workspace here;
  const ProgramRun run = here.pith({"bench", here.write("case", kGraph), "--backend", "cuda-sim"});
  EXPECT_EQ(run.code, 125);
  EXPECT_THAT(run.errors, HasSubstr("simulation"));
}

TEST(Cuda, PtxIsOneModuleForTheChosenArchitecture) {
  const Workspace here;
  const std::string ptx =
      here.pith({"compile", here.write("case", kGraph), "--emit", "ptx", "--arch", "sm_90"}).output;
  EXPECT_THAT(ptx, HasSubstr(".target sm_90"));
  EXPECT_THAT(ptx, HasSubstr("ld.global.nc.v4.f32"));
  EXPECT_THAT(ptx, HasSubstr("shfl.sync"));
  EXPECT_EQ(ptx.find(".version"), ptx.rfind(".version"));
  EXPECT_EQ(here.pith({"compile", "case", "--emit", "ptx", "--target", "cpu"}).code, 2);
}

TEST(Cuda, PlantedFaultsAreCaughtShrunkAndNamed) {
  for (const auto& [fault, message, rule] :
       {std::tuple("missing-barrier", "race on shared memory", "reduce-in-block@"),
        {"wrong-tail-guard", "outside a buffer", "vector-accesses@"}}) {
    const Workspace here;
    const auto run = [&, fault = fault](const char* command) {
      return here.pith({command, here.write("case", kGraph), "--backend", "cuda-sim", "--inject",
                        fault, "--json"});
    };
    EXPECT_THAT(run("check").json()["message"].get<std::string>(), HasSubstr(message));
    const ProgramRun shrunk = run("shrink");
    ASSERT_EQ(shrunk.code, 0) << shrunk.errors;
    EXPECT_LE(shrunk.json().at("after").at("nodes"), 3);
    EXPECT_THAT(run("bisect").json()["rewrites"].get<std::vector<std::string>>(),
                ElementsAre(StartsWith(rule)));
    EXPECT_EQ(here.pith({"check", "case", "--backend", "cpu", "--inject", fault}).code, 2);
  }
}

TEST(Cuda, FuzzedGraphsAgreeWithTheReferenceOnTheSimulator) {
  const ProgramRun run = Workspace().pith(
      {"fuzz", "--backend", "cuda-sim", "--count", "300", "--no-shrink", "--json"});
  EXPECT_EQ(run.code, 0) << run.json()["failures"];
  EXPECT_GT(run.json()["passed"], 260);
}

// The interpreter is a stand-in that notes which device it was given.
TEST(Cuda, TestsAreSpreadOverTheNamedDevices) {
  const Workspace here;
  here.write("python",
             "#!/bin/sh\ntouch \"$(dirname \"$0\")/saw-$CUDA_VISIBLE_DEVICES\"\nsleep 1\n");
  here.run("chmod", {"+x", "python"});
  here.pith(
      {"fuzz", "--backend", "torch:inductor", "--python", here.path("python"), "--gpus", "3,5"});
  EXPECT_TRUE(pathExists(here.path("saw-3")));
  EXPECT_TRUE(pathExists(here.path("saw-5")));
  EXPECT_EQ(here.pith({"fuzz", "--gpus", "0"}).code, 2);

  here.write("cases/a.pith", kGraph);
  here.write("cases/b.pith", kGraph);
  here.pith({"sweep", "cases", "--backend", "torch:inductor", "--python", here.path("python"),
             "--gpus", "6,7"});
  EXPECT_TRUE(pathExists(here.path("saw-6")));
  EXPECT_TRUE(pathExists(here.path("saw-7")));
}

TEST(Cuda, APackageIsCheckedAgainstTheReference) {
  const Workspace here;
  here.write("case", kGraph);
  for (const auto& [fault, code] : {std::pair("wrong-tail-guard", 1), {"", 0}}) {
    ASSERT_EQ(here.pith({"compile", "case", "--target", "cuda", "--inject", fault, "-o", "p"}).code,
              0);
    EXPECT_EQ(here.run(kRunner, {"p", "--simulate", "--check", "case"}).code, code) << fault;
  }
  std::string other = kGraph;
  here.write("other", other.replace(other.find("aten.sub"), 8, "aten.add"));
  EXPECT_EQ(here.run(kRunner, {"p", "--simulate", "--check", "other"}).code, 1);
  EXPECT_EQ(here.run(kRunner, {"p", "--simulate", "--time"}).code, 2);
}

TEST(Cuda, TheBundleIsRehearsedWithTheSimulatorAndResumes) {
  const Workspace here;
  const Exit packed = here.run(
      currentPython(), {projectFile("bench/gpu/pack.py"), "--only", here.write("a.pith", kGraph),
                        "--programs", parentFolder(PITH_PROGRAM), "-o", "bundle"});
  ASSERT_EQ(packed.code, 0) << packed.errors;
  const auto check = [&](const char* seconds) {
    return here.run(currentPython(), {"bundle/check.py", "--simulate", "--seconds", seconds});
  };
  EXPECT_EQ(check("0").code, 3);
  EXPECT_THAT(check("500").output, HasSubstr("1 of 1 agree with the reference: simulation"));
  EXPECT_EQ(check("0").code, 0);
  EXPECT_FALSE(pathExists(here.path("bundle/gpu.json")));
}

}  // namespace
}  // namespace pith
