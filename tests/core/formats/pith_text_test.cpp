#include "core/formats/pith/text.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "core/formats/read.h"
#include "core/ir/editor.h"
#include "core/ir/input_values.h"
#include "core/support/error.h"
#include "core/support/files.h"

namespace pith {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view kEverything = R"(pith 1
level dynamo
backend 'torch:inductor'
torch '2.3.0'
tracing 'symbolic'
fault 'wrong-tail'
grad True
autocast True
set 'torch._inductor.config.options' = {'a': [1, 2.5], 'b': set(), 'c': {'x'}}
env 'TORCH_LOGS' = 'it\'s\x0atwo lines'
layer 'blocks.0' = Linear(4, out_features=2)
symbol s0 = 6
storage buf0 = 16*s0 bytes of f32 on 'cuda:1' = uniform(-1.0, 0.1, seed=18446744073709551615)

n = input s0 line 3
k = input -9223372036854775808
f = input 0.5
nothing = input None
a = input f32[s0, 2] strides [1, s0] grad in buf0
b = input f32[((s0 + 1)//2)] offset s0 in buf0
input = input u8[3] = base64('AQID')
w = attribute 'blocks.0.scale' bf16[] = constant(2.0)
graph 'body' {
  x = input
  y = aten.neg.default(x) line 9
  return exactly y
}
c = higher_order.cond(f, graph('body'), missing_graph('lost'), (a,))
g = c[0]
i = input[1]
s = operator.getitem(g, (Ellipsis, slice(None, n, 2)))
m = method 'to'(s, torch.device('cuda:1'), torch.float16, memory_format=torch.channels_last)
z = module 'blocks.0'(m, -math.inf, math.nan, complex(1.0, -0.0), -0.0, 1e-08, True)
return exactly [z, None]
)";

std::string errorOf(std::string_view text) {
  try {
    parseCase(text, {.file = "case.pith"});
  } catch (const InputError& error) {
    return error.location().text() + ": " + error.what() + " | " + error.hint();
  }
  return "no error";
}

TEST(PithText, RoundTripsEveryPartOfACase) {
  const Case subject = parseCase(kEverything);

  EXPECT_EQ(printCase(subject), kEverything);
  EXPECT_EQ(subject.graph().node(4).input->storage, subject.graph().node(5).input->storage);
  EXPECT_EQ(subject.context().environment.at("TORCH_LOGS"), "it's\ntwo lines");
}

TEST(PithText, ReadsShortFormsWithNoHeader) {
  const Case subject = parseCase(R"(
    x = input f32[6,40] strides [1,6] offset 2
    n = input 5
    i = input i64[2,2] strides [1,2] = [[0, 1], [2, 3]]
    j = input i64[50] = integers(3, 4)
    v = aten.max.dim(x, 1)
    g = v[0]
    return g, i
  )");
  const std::vector<Value> inputs = makeInputs(subject);

  EXPECT_THAT(inputs[0].tensor().strides(), ElementsAre(1, 6));
  EXPECT_EQ(inputs[1].scalar().integer(), 5);
  EXPECT_THAT(inputs[2].tensor().values<int64_t>(), ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(inputs[3].tensor().values<int64_t>(), testing::Each(3));
  EXPECT_EQ(subject.graph().result(), Arg::tuple({Arg::value(5), Arg::value(2)}));
  EXPECT_EQ(printNode(subject.graph(), subject.graph().node(4)), "v = aten.max.dim(x, 1)");
}

// A shrink that edits one branch of `cond(p, g, g)` makes such a call.
TEST(PithText, KeepsTwoBodiesThatShareANameInOneCall) {
  const Case apart = parseCase(R"(
    x = input f32[2]
    graph 'g' { a = input; b = aten.sin.default(a); return b }
    graph 'h' { a = input; b = aten.cos.default(a); return b }
    c = higher_order.cond(True, g, h, [x])
    return c
  )");
  Node call = apart.graph().node(1);
  call.args[2] = Arg::subgraph("g", call.args[2].body());
  CaseEditor editor(apart);
  editor.replace(call);

  const Case again = parseCase(printCase(std::move(editor).finish()));

  const std::vector<Arg>& args = again.graph().node(1).args;
  EXPECT_EQ(args[1].body()->node(1).target, "aten.sin.default");
  EXPECT_EQ(args[2].body()->node(1).target, "aten.cos.default");
}

TEST(PithText, ASubgraphMayBeReturnedOrNamedLikeAConstant) {
  constexpr std::string_view kText =
      "pith 1\nlevel aot\n\ngraph 'None' {\n  return\n}\nreturn graph('None'), None\n";

  EXPECT_EQ(printCase(parseCase(kText)), kText);
}

TEST(PithText, KeepsRealBytesInTheDataFolder) {
  const ScratchFolder folder;
  const Case subject = parseCase("x = input i32[2] = [7, 8]\nreturn x");

  const std::string text = printCase(subject, {.dataFolder = folder.path()});

  EXPECT_THAT(text, Not(HasSubstr("base64")));
  EXPECT_TRUE(pathExists(folder.file(subject.storages()[0]->data->hash())));
  EXPECT_EQ(printCase(parseCase(text, {.dataFolder = folder.path()})), printCase(subject));
  EXPECT_THAT(errorOf(text), HasSubstr("--data"));
}

TEST(PithText, ErrorsGiveThePlaceAndAHint) {
  EXPECT_THAT(errorOf("pith 3\nreturn"), HasSubstr("upgrade pith"));
  EXPECT_THAT(errorOf("x = input f32[2]\ny = aten.neg.default(z)\nreturn y"),
              HasSubstr("case.pith:2:22: 'z' is used but never defined"));
  EXPECT_THAT(errorOf("x = input f32[2]\n"), HasSubstr("cut off"));
  EXPECT_THAT(errorOf("x = input f32[2] = [1]\nreturn x"), HasSubstr("expected 2 numbers"));
  EXPECT_THAT(errorOf("x = input u8[2] = stored('../key')\nreturn x"), HasSubstr("is no hash"));
  EXPECT_THAT(errorOf("symbol s = 2\nx = input f32[s]\nsymbol s = 3\nreturn x"),
              HasSubstr(":3:1: 's' already has another value"));
  EXPECT_THAT(errorOf("x = input f32[-2]\nreturn x"), HasSubstr("negative size"));
  EXPECT_THAT(errorOf("x = f(" + std::string(100000, '[')), HasSubstr("nested more than"));
}

TEST(PithText, TheBuiltInCompilersSettingsNeedNoTrust) {
  const FoundGraph found =
      parseDocument(
          "pith 1\nset 'pith.refuse' = 'fuse@a+b,all'\nset 'pith.sanitize' = True\nreturn",
          "a.pith")
          .graphs[0];
  EXPECT_EQ(found.content.context().settings.size(), 2);
  EXPECT_TRUE(found.notes.empty());
}

}  // namespace
}  // namespace pith
