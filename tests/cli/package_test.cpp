// pith compile -o, pith-run, and the flags that check the compiler's own code.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include "core/formats/common/archive.h"
#include "core/formats/safetensors/safetensors.h"
#include "core/support/text.h"
#include "tests/support/program.h"

namespace pith {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const std::string kRunner = PITH_PROGRAM "-run";

std::string model(int rows) {
  return fmt::format(R"(pith 1
symbol s0 = {}
graph up {{ a = input; b = aten.exp.default(a); return b }}
graph down {{ a = input; b = aten.neg.default(a); return b }}
n = input s0
x = input f32[s0,6] strides [1,s0]
count = input i64[] = [4]
w = attribute 'w' f32[6,2] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0.5]
h = aten.mm.default(x, w)
scaled = aten.div.Tensor(h, 50)
y = higher_order.cond(count, up, down, [scaled])
more = aten.add_.Tensor(count, n)
return y, n, 0.5
)",
                     rows);
}

TEST(Package, RunsAtOtherSizesAsTheCompilerDoes) {
  const Workspace here;
  ASSERT_EQ(here.pith({"compile", here.write("a.pith", model(3)), "-o", "m.pithpkg"}).code, 0);
  ASSERT_EQ(here.pith({"run", here.write("b.pith", model(21)), "--save-inputs", "in",
                       "--save-outputs", "want"})
                .code,
            0);
  const Exit run = here.run(
      kRunner, {"m.pithpkg", "--inputs", "in", "--save-outputs", "got", "--save-state", "state"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_THAT(run.output, HasSubstr("0: f32[21, 2]"));
  EXPECT_EQ(here.read("got"), here.read("want"));
  std::vector<NamedTensor> state = readSafetensors(here.path("state"));
  EXPECT_THAT(std::ranges::find(state, "count", &NamedTensor::name)->tensor.values<int64_t>(),
              ElementsAre(25));

  std::erase_if(state, [](const NamedTensor& tensor) { return tensor.name == "w"; });
  writeSafetensors(here.path("no-weights"), state);
  EXPECT_EQ(
      here.run(kRunner, {"m.pithpkg", "--inputs", "no-weights", "--save-outputs", "again"}).code,
      0);
  EXPECT_EQ(here.read("again"), here.read("want"));
}

TEST(Package, ATimedRunSavesWhatOneRunGives) {
  const Workspace here;
  here.pith({"compile", here.write("a.pith", model(3)), "-o", "m.pithpkg"});
  here.run(kRunner, {"m.pithpkg", "--save-outputs", "outputs", "--save-state", "state"});
  const Exit timed = here.run(kRunner, {"m.pithpkg", "--save-outputs", "timed-outputs",
                                        "--save-state", "timed-state", "--time"});
  EXPECT_THAT(timed.output, HasSubstr("median"));
  EXPECT_EQ(here.read("timed-outputs"), here.read("outputs"));
  EXPECT_EQ(here.read("timed-state"), here.read("state"));
}

TEST(Package, PaddingTimesInfinityIsNanOnEveryBackEnd) {
  const Workspace here;
  here.write("a.pith", R"(pith 1
x = input f32[2, 2, 2] = [inf, 0, 0, 0, 0, 0, 0, 0]
y = aten.conv1d.default(x, x, None, [2], [2])
return y
)");
  const std::string right = "[nan, inf, nan, 0, nan, 0, ...]";
  const auto printed = [](const Exit& run) { return replaced(run.output, "-nan", "nan"); };
  for (const char* backend : {"ref", "cpu", "cuda-sim"})
    EXPECT_THAT(printed(here.pith({"run", "a.pith", "--backend", backend})), HasSubstr(right));
  here.pith({"compile", "a.pith", "-o", "m.pithpkg"});
  EXPECT_THAT(printed(here.run(kRunner, {"m.pithpkg"})), HasSubstr(right));
}

TEST(Package, TheRunnerLinksNeitherLlvmNorPython) {
  const std::string libraries = Workspace().run("ldd", {kRunner}).output;
  EXPECT_THAT(libraries, testing::AllOf(HasSubstr("libdnnl"), Not(HasSubstr("LLVM")),
                                        Not(HasSubstr("python"))));
}

TEST(Package, InputsThatDoNotFitAreNamed) {
  const Workspace here;
  here.pith({"compile", here.write("a.pith", model(3)), "-o", "m.pithpkg"});
  here.pith({"run", here.write("b.pith", model(1)), "--save-inputs", "one-row"});
  const Exit guarded = here.run(kRunner, {"m.pithpkg", "--inputs", "one-row"});
  EXPECT_EQ(guarded.code, 125);
  EXPECT_THAT(guarded.errors, HasSubstr("only where s0 >= 2, but s0 is 1"));

  writeSafetensors(here.path("few"), {{"n", Tensor::scalar(DType::I64, 3)}});
  const Exit missing = here.run(kRunner, {"m.pithpkg", "--inputs", "few"});
  EXPECT_EQ(missing.code, 2);
  EXPECT_THAT(missing.errors, HasSubstr("no value for the input 'x'"));
}

TEST(Package, InputsThatOutgrowTheirStridesAreRefused) {
  const Workspace here;
  const std::string file = here.write("a.pith",
                                      "pith 1\nsymbol s0 = 4\nx = input f32[3,s0] strides [6,1]\ny "
                                      "= aten.neg.default(x)\nreturn y\n");
  here.pith({"compile", file, "-o", "m.pithpkg"});
  const auto runOn = [&](int64_t columns) {
    const Tensor x = Tensor::zeros(DType::F32, {3, columns});
    x.set({1, 0}, 1);
    writeSafetensors(here.path("in"), {{"x", x}});
    return here.run(kRunner, {"m.pithpkg", "--inputs", "in"});
  };
  EXPECT_EQ(runOn(5).code, 0);
  const Exit run = runOn(7);
  EXPECT_EQ(run.code, 125);
  EXPECT_THAT(run.errors, HasSubstr("overlap"));
}

TEST(Package, DamageIsToldBeforeAnyCodeRuns) {
  const Workspace here;
  here.pith({"compile", here.write("a.pith", model(3)), "-o", "m.pithpkg"});
  std::string bytes = here.read("m.pithpkg");
  here.write("cut", bytes.substr(0, bytes.size() / 2));
  bytes[bytes.find("\177ELF") + 4200] ^= 1;
  for (const std::string& file :
       {here.write("flipped", bytes), std::string("cut"), std::string("a.pith")}) {
    const Exit run = here.run(kRunner, {file});
    EXPECT_EQ(run.code, 2) << file;
    EXPECT_THAT(run.errors, HasSubstr("damaged")) << file;
  }
}

std::string packed(const std::string& manifest) {
  return packArchive({{"pithpkg.json", std::as_bytes(std::span(manifest))}, {"kernels.so", {}}});
}

TEST(Package, ALaterVersionIsRefusedByName) {
  const Workspace here;
  const Exit run = here.run(kRunner, {here.write("new", packed(R"({"version": 99})"))});
  EXPECT_EQ(run.code, 125);
  EXPECT_THAT(run.errors, HasSubstr("version 99"));
}

TEST(Sanitize, APlantedOverrunFailsWhereTheInterpreterPasses) {
  const Workspace here;
  const std::string file =
      here.write("c.pith", "pith 1\nx = input f32[37]\ny = aten.cos.default(x)\nreturn y\n");
  EXPECT_EQ(here.pith({"check", file, "--sanitize"}).code, 0);
  const ProgramRun run =
      here.pith({"check", file, "--sanitize", "--inject", "tail-overruns", "--json"});
  EXPECT_EQ(run.code, 1);
  EXPECT_THAT(run.json()["signature"].get<std::string>(), HasSubstr("outside a buffer"));
  EXPECT_EQ(
      here.pith({"check", file, "--inject", "tail-overruns", "--set", "interpret=scheduled"}).code,
      0);
  EXPECT_EQ(here.pith({"check", file, "--set", "interpret=llvm"}).code, 2);
}

TEST(Widths, NarrowerVectorsGiveTheSameResults) {
  const Workspace here;
  for (const std::string bytes : {"16", "32"})
    for (const std::string name : {"expert_mixture_bf16", "unet_train_backward"})
      EXPECT_EQ(here.pith({"check", projectFile("corpus/models/" + name + ".py"), "--backend",
                           "cpu", "--env", "PITH_VECTOR_BYTES=" + bytes})
                    .code,
                0)
          << name << bytes;
}

}  // namespace
}  // namespace pith
