// Cases that call their graph several times.
#include <gmock/gmock.h>

#include "tests/support/planted_backends.h"

namespace pith {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

// With the planted fault stale_gain, the third call is wrong, and only after the first.
constexpr const char* kThreeCalls = R"(level dynamo
x = input f32[4, 6] = uniform(-30, -20)
y = input f32[6]
a = aten.add.Tensor(x, y)
b = aten.mul.Tensor(a, y)
c = aten.sum.dim_IntList(b, [1])
return c
call { x = input f32[4, 6] }
call { x = input f32[7, 6] = uniform(20, 30) }
call { x = input f32[4, 6] }
)";

// A running total, which each call has to find as the last one left it.
constexpr const char* kState = R"(level dynamo
symbol s0 = 3
x = input f32[s0, 2]
total = attribute 'total' f32[2]
s = aten.sum.dim_IntList(x, [0])
t = aten.add_.Tensor(total, s)
y = aten.mul.Tensor(x, t)
return y
call { x = input f32[s0, 2] }
call { symbol s0 = 5; x = input f32[s0, 2] }
)";

TEST(SeveralCalls, AWrongThirdCallShrinksToItAndTheFirst) {
  const Workspace here;
  const ProgramRun run = onBackend(here, "shrink", "stale_gain", kThreeCalls, {"-o", "out"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["before"]["times_called"], 4);
  EXPECT_EQ(run.json()["after"]["times_called"], 2);
  EXPECT_EQ(run.json()["after"]["nodes"], 1);
  EXPECT_EQ(run.json()["call"], 2);
  EXPECT_THAT(run.json()["needs"].dump(), HasSubstr("call 1 of the graph"));
  EXPECT_EQ(nlohmann::json::parse(here.read("out/result.json")), run.json());

  const Exit shown = here.run(currentPython(), {"out/standalone.py"});
  EXPECT_THAT(shown.errors, HasSubstr("not close"));
  std::string script = here.read("out/standalone.py");
  script.replace(script.find("[make_inputs_1, "), 16, "[");
  EXPECT_TRUE(here.run(currentPython(), {here.write("out/last.py", script)}).succeeded());
}

const std::string kNegation = "level dynamo\nx = input f32[4]\ny = aten.neg.default(x)\nreturn y\n";

TEST(SeveralCalls, ALaterCallMustLeaveEarlierOutputsAlone) {
  const ProgramRun run =
      onBackend(Workspace(), "shrink", "reuses_outputs", kNegation + "call { x = input f32[4] }",
                {"--passes", "drop-calls"});
  EXPECT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["signature"], "[run] overwritten output");
}

TEST(SeveralCalls, PyTorchsLimitOnRecompilesHolds) {
  std::string text = kNegation;
  for (int size = 5; size < 14; ++size)
    text += "call { x = input f32[" + std::to_string(size) + "] }\n";
  const auto statusWith = [&](std::vector<std::string> flags) {
    flags.insert(flags.end(), {"--shapes", "static"});
    return onBackend(Workspace(), "check", "dynamo", text, flags).code;
  };
  EXPECT_EQ(statusWith({}), 125);
  EXPECT_EQ(statusWith({"--set", "fullgraph=True"}), 1);
  EXPECT_EQ(statusWith({"--fails-on", "recompile"}), 1);
}

TEST(SeveralCalls, EachIsComparedAndStateLasts) {
  const Workspace here;
  here.write("case", std::string("pith 2\n") + kState);
  for (const auto& [backend, against] :
       {std::pair("cpu", "torch:eager"), std::pair("torch:aot_eager", "ref")}) {
    const ProgramRun run = here.pith({"check", "case", "--backend", backend, "--against", against,
                                      "--python", currentPython(), "--json"});
    EXPECT_EQ(run.code, 0) << run.output << run.errors;
    EXPECT_THAT(run.json()["compared"],
                testing::IsSupersetOf({"output 0 of call 1", "input 'total' of call 3"}));
  }
}

TEST(SeveralCalls, AFaultInALaterCallAloneLeavesOneCall) {
  const Workspace here;
  here.write("case", R"(pith 2
x = input f32[4, 6]
y = aten.neg.default(x)
return y
call { x = input f32[4, 6] strides [1, 4] }
call { x = input f32[4, 6] }
)");
  const ProgramRun checked = here.pith({"check", "case", "--inject", "ignored-strides", "--json"});
  EXPECT_THAT(messageOf(checked), HasSubstr("in call 2 of the graph"));
  const ProgramRun run = here.pith({"shrink", "case", "--inject", "ignored-strides", "--json"});
  ASSERT_EQ(run.code, 0) << run.errors;
  EXPECT_EQ(run.json()["after"]["times_called"], 1);
  EXPECT_EQ(here.pith({"locate", "case", "--inject", "ignored-strides", "--json"}).json()["node"],
            "y");
}

TEST(SeveralCalls, AFormThatHoldsOneCallRefusesThem) {
  const Workspace here;
  here.write("case", std::string("pith 2\n") + kState);
  const ProgramRun run = here.pith({"convert", "case", "-o", "repro.py"});
  EXPECT_EQ(run.code, 125);
  EXPECT_THAT(run.errors, HasSubstr("--to standalone"));
}

TEST(CompileOptions, ReachTheWorkerAndTheScript) {
  const Workspace here;
  const std::string& text = kNegation;
  EXPECT_EQ(onBackend(here, "check", "wrong_if_dynamic", text).code, 0);
  EXPECT_EQ(onBackend(here, "check", "wrong_if_dynamic", text, {"--set", "dynamic=True"}).code, 1);
  EXPECT_EQ(onBackend(here, "check", "wrong_in_a_mode", text, {"--set", "mode=fast"}).code, 1);
  EXPECT_EQ(onBackend(here, "check", "export", text, {"--set", "mode=default"}).code, 125);
  EXPECT_EQ(onBackend(here, "check", "inductor", text, {"--set", "mode=none-such"}).code, 125);
  EXPECT_EQ(onBackend(here, "check", "inductor", text, {"--set", "fullgraph=3"}).code, 2);

  here.write("set",
             "pith 1\nbackend 'torch:inductor'\nset 'torch.compile.mode' = 'max-autotune'\n"
             "set 'torch.compile.fullgraph' = False\n" +
                 text);
  EXPECT_THAT(here.pith({"convert", "set", "--to", "standalone", "-o", "-"}).output,
              AllOf(HasSubstr("fullgraph=False, mode='max-autotune'"),
                    Not(HasSubstr("torch.compile.mode"))));
}

}  // namespace
}  // namespace pith
