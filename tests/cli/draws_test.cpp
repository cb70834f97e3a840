// Graphs that draw random numbers are compared like any other.
#include <gmock/gmock.h>

#include "core/support/text.h"
#include "tests/support/planted_backends.h"

namespace pith {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* kDropout = R"(level dynamo
grad True
x = input f32[4, 6] strides [1, 4] grad
y = aten.tanh.default(x)
d = aten.dropout.default(y, 0.3, True)
e = aten.exp.default(d)
return e
)";

constexpr const char* kTwoDraws = R"(level dynamo
x = input f32[4, 6]
a = aten.rand_like.default(x)
b = aten.rand_like.default(x)
c = aten.sub.Tensor(a, b)
return c
)";

TEST(Draws, ARealBugBesideADropoutIsFoundOnTheGraphAsItIs) {
  const ProgramRun run = checkOn("inductor", R"(level dynamo
x = input f32[2, 2, 6, 6] strides [72, 36, 1, 6]
h = input f32[8]
m = aten.max_pool2d_with_indices.default(x, [6, 6])
i = m[1]
d = aten.dropout.default(h, 0.1, True)
return i, d
)");
  ASSERT_EQ(run.code, 1) << run.errors;
  EXPECT_THAT(messageOf(run), AllOf(HasSubstr("output 0"), Not(HasSubstr("same random"))));
}

TEST(Draws, DrawnResultsAreComparedInShapeValueAndGradient) {
  EXPECT_EQ(checkOn("shape", kDropout).json()["signature"], "[run] wrong dtype");
  for (const char* backend : {"nan", "drops_more"})
    EXPECT_THAT(messageOf(checkOn(backend, kDropout)),
                AllOf(HasSubstr("wrong"), HasSubstr("same random numbers")));
  EXPECT_THAT(messageOf(checkOn("wrong_gradient", kDropout)), HasSubstr("output 1 has"));
}

TEST(Draws, ABackEndThatDrawsOfItsOwnAccordFails) {
  EXPECT_EQ(checkOn("adds_dropout", "x = input f32[4, 6]\ny = aten.tanh.default(x)\nreturn y").code,
            1);
}

TEST(Draws, HealthyDropoutPassesForwardAndBackwardAfterDynamoAndAfterAot) {
  for (const std::string& python : {currentPython(), oldPython()}) {
    const Workspace here;
    const ProgramRun run = onBackend(here, "check", "inductor", kDropout, {}, python);
    EXPECT_EQ(run.code, 0) << run.errors;
    EXPECT_EQ(run.json()["only_run"], false);
    here.pith({"convert", "case", "--lower", "--python", python, "-o", "aten.pith"});
    ASSERT_THAT(here.read("aten.pith"), HasSubstr("inductor_random"));
    for (const char* file : {"aten.pith", "aten.backward.pith"})
      EXPECT_EQ(here.pith({"check", file, "--python", python}).code, 0) << file;
  }
}

TEST(Draws, AWrongResultBehindInductorsOwnGeneratorIsFound) {
  const ProgramRun run = onBackend(Workspace(), "check", "inductor", R"(x = input f32[40]
seeds = prims.inductor_seeds.default(1, device(type='cpu'))
seed = prims.inductor_lookup_seed.default(seeds, 0)
noise = prims.inductor_random.default([40], seed, 'randn')
noisy = aten.mul.Tensor(x, noise)
y = aten.relu.default(noisy)
return y, seeds
)",
                                   {"--set", "cpp.inject_relu_bug_TESTING_ONLY=accuracy"});
  ASSERT_EQ(run.code, 1) << run.errors;
  EXPECT_THAT(messageOf(run), AllOf(HasSubstr("output 0"), HasSubstr("same random numbers")));
}

TEST(Draws, TheirOrderIsFreeButMergingOrMixingThemIsNoPass) {
  EXPECT_EQ(
      checkOn("swaps_draws", replaced(kTwoDraws, "b = aten.rand_like", "b = aten.randn_like")).code,
      0);
  const ProgramRun merged = checkOn("merges_draws", kTwoDraws);
  EXPECT_EQ(merged.code, 125);
  EXPECT_THAT(messageOf(merged), HasSubstr("fewer draws"));
  EXPECT_EQ(checkOn("reuses_draw", kTwoDraws).code, 125);
}

TEST(Draws, ANanFromTheBackEndsOwnGeneratorIsNoPass) {
  const ProgramRun run = checkOn("broken_generator", kTwoDraws);
  EXPECT_EQ(run.code, 125);
  EXPECT_THAT(messageOf(run), HasSubstr("own random numbers"));
}

TEST(Draws, InASweepADrawnResultCannotHideBehindAKnownFailure) {
  const Workspace here;
  here.write("suite/a.pith",
             "pith 1\nlevel dynamo\nx = input f32[24]\ny = aten.tanh.default(x)\n"
             "d = aten.dropout.default(x, 0.5, True)\nreturn y, d");
  const ProgramRun run =
      here.pith({"sweep", "suite", "--backend", "torch:worsens", "--env", "WORSE=1", "--json",
                 "--python", currentPython(), "--import", kPlantedBackends});
  EXPECT_THAT(run.json()["results"].at(0)["signature"].get<std::string>(),
              AllOf(HasSubstr("wrong dtype: output 0"), HasSubstr("wrong values: output 1")));
}

TEST(Draws, SizesThatDependOnThemAndCheckpointedDrawsRaiseNoAlarm) {
  const ProgramRun sizes = checkOn("inductor", R"(level dynamo
x = input f32[64] = uniform(0.2, 0.8)
kept = aten.bernoulli.default(x)
places = aten.nonzero.default(kept)
return places
)");
  EXPECT_EQ(sizes.code, 0) << sizes.output;
  const ProgramRun again = checkOn("aot_eager", R"(level dynamo
grad True
x = input f32[4, 6] grad
graph 'body' {
  a = input
  b = torch.nn.functional.dropout(a, 0.5, True)
  c = method 'sin'(b)
  return c
}
y = higher_order.tag_activation_checkpoint(graph('body'), x, use_reentrant=False)
z = y[0]
return z
)");
  EXPECT_EQ(again.code, 0) << again.output;
}

TEST(Draws, AFailureThatNeedsThemShrinksToAScriptThatPassesWithoutTheBug) {
  const Workspace here;
  const ProgramRun run = onBackend(here, "shrink", "drops_more", kDropout, {"-o", "out"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["after"]["nodes"], 1);
  here.write("out/mended.py", replaced(here.read("out/standalone.py"), "backend='drops_more'",
                                       "backend='inductor'"));
  const Exit mended = here.run(currentPython(), {"out/mended.py"});
  EXPECT_TRUE(mended.succeeded()) << mended.errors;
}

TEST(Draws, WhatCannotDrawAlikeIsUntestedAndSaysSo) {
  const Workspace here;
  here.write("case", "pith 1\nx = input f32[9]\ny = aten.rand_like.default(x)\nreturn y\n");
  const ProgramRun run = here.pith({"check", "case", "--backend", "cpu", "--against", "torch:eager",
                                    "--python", currentPython(), "--json"});
  EXPECT_EQ(run.code, 125);
  EXPECT_EQ(run.json()["only_run"], true);
  EXPECT_THAT(messageOf(run), HasSubstr("cannot be given the same random numbers"));
}

}  // namespace
}  // namespace pith
