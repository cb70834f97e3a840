// What describes the inputs of a graph, and the values of its symbols.
#include "core/ir/input_values.h"
#include "tests/core/formats/helpers.h"

namespace pith {
namespace {

const std::string kTwoInputs =
    "class Repro(torch.nn.Module):\n  def forward(self, a, b):\n    y = "
    "torch.ops.aten.add.Tensor(a, b);  a = b = None\n    return (y,)\n";

std::vector<std::string> inputsOf(const FoundGraph& found) {
  std::vector<std::string> lines = linesOf(found.content);
  lines.resize(found.content.graph().sources().size());
  return lines;
}

TEST(Hints, ASizeOnTheLeftGivesItsUnknownSymbol) {
  const std::string rest = script(
      "x", "return (x,)", "buf0 = reader.storage(None, 4*s1*s2)\nreader.tensor(buf0, (s1, s2))");
  for (const std::string hint : {"s1*s2 = 15", "s1 + s2 = 8", "2*s1*s2 = 30", "((s1 + s2)//2) = 4",
                                 "s2**2 = 25", "4*(s2 + 1) = 24"}) {
    const std::string text = "s1 = 3\n" + hint + "\n" + rest;
    for (const std::string& form : {text, replaced(text, "\n", " ")})
      EXPECT_THAT(readLast(form).content.symbols(),
                  ElementsAre(std::pair("s1", 3), std::pair("s2", 5)))
          << form;
  }
}

TEST(Hints, TheEndOfASizeIsNoHintOfItsOwn) {
  const FoundGraph found =
      readLast("s2 = 5\nMax(1, s1)*s2 = 15\n" + script("n", "return (n,)", "reader.symint(s2)"));
  EXPECT_EQ(found.content.symbols().at("s2"), 5);
}

TEST(Symbols, AreWorkedOutFromTheBytesOfTheirStorage) {
  const FoundGraph found = readLast(script(
      "x", "return (x,)",
      "buf0 = reader.storage(None, 140)\nreader.tensor(buf0, (2, s0, 5), dtype=torch.float16)"));
  EXPECT_EQ(found.content.symbols().at("s0"), 7);
  EXPECT_THAT(found.notes, Contains(HasSubstr("from their storages: s0 = 7")));
}

TEST(Symbols, AreReadAsPythonPrintsThem) {
  const FoundGraph found = readLast(
      "s0 = 9\n" + script("x", "return (x,)",
                          "buf0 = reader.storage(None, 4*max(1, "
                          "math.trunc(0.5*torch.sym_float(s0))))\nreader.tensor(buf0, (s0//2,))"));
  EXPECT_EQ(found.content.inputBytes(), 16);
  EXPECT_EQ(found.missing, "");
}

TEST(LoadArgs, RepeatsAddUpToTheSizeThatTheScriptPatchesIn) {
  const FoundGraph found = readLast(
      script("r, n", "y = torch.ops.aten.repeat_interleave.Tensor(r, output_size = n)\nreturn (y,)",
             R"(buf0 = reader.storage(None, 24, dtype_hint=torch.int64)
    reader.tensor(buf0, (3,), dtype=torch.int64)  # r
    reader.symint(11, expr='s0')  # n
    if hasattr(reader, 'args'):
        _repeats = reader.args[0]
        _output_size = reader.args[1])"));
  EXPECT_THAT(makeInputs(found.content)[0].tensor().values<int64_t>(), ElementsAre(4, 4, 3));
}

TEST(LoadArgs, ALostConjugateBitIsNoted) {
  const FoundGraph found = readLast(script("z", "return (z,)",
                                           "buf0 = reader.storage(None, 8)\nreader.tensor(buf0, "
                                           "(1,), dtype=torch.complex64, conj=True)  # z"));
  EXPECT_THAT(found.notes, Contains(testing::AllOf(HasSubstr("conjugated"), HasSubstr(": z"))));
}

TEST(Members, AreOnTheDeviceThatTheirConstructorNames) {
  for (const char* constructor :
       {"torch.nn.Parameter(torch.randn([4], dtype=torch.float32)).cuda()",
        "torch.nn.Parameter(torch.randn([4], dtype=torch.float32, device=\"cuda:0\"))",
        "torch.randn([4], dtype=torch.float32).to(\"cuda:0\")",
        "tensor([1., 2., 3., 4.], device='cuda:0').cuda()"}) {
    const Case subject =
        readLast(script("", "w = self.w\nreturn (w,)", "", std::string("self.w = ") + constructor))
            .content;
    EXPECT_THAT(linesOf(subject), ElementsAre("w = attribute 'w' f32[4]")) << constructor;
    EXPECT_EQ(subject.storages().at(0)->device, "cuda:0") << constructor;
  }
}

TEST(Annotations, NameEachShortDtype) {
  for (const std::string dtype :
       {"f16", "bf16", "f32", "f64", "i8", "i32", "i64", "u8", "b8", "c64", "f8e4m3fn"}) {
    const FoundGraph found =
        readLast("def forward(self, x: \"" + dtype + "[2][1]cuda:1\"):\n  x = None\n  return ()");
    EXPECT_THAT(inputsOf(found), ElementsAre("x = input " + dtype + "[2]"));
    EXPECT_EQ(found.content.storages().at(0)->device, "cuda:1");
  }
}

TEST(OldScripts, AppendTheirInputsAndSayTheirModesOutsideTheLaunch) {
  const FoundGraph found = readLast(kTwoInputs + R"(args = []
args.append(rand_strided((2, 3), (1, 2), torch.float16, 'cuda'))  # shape (2, 3)
args.append(4)  # s0
mod = make_fx(Repro(), tracing_mode='symbolic')(*args)
compiled = compile_fx_inner(mod, args)
assert same_two_models(mod, compiled, args, only_fwd=True), "Accuracy failed")");

  EXPECT_THAT(inputsOf(found), ElementsAre("a = input f16[2, 3] strides [1, 2]", "b = input 4"));
  EXPECT_EQ(found.content.storages().at(0)->device, "cuda");
  EXPECT_EQ(found.content.context().tracingMode, "symbolic");
  EXPECT_TRUE(found.accuracy);
}

TEST(OldScripts, EachStepOfTheFxMinifierHasItsOwnInputs) {
  const auto step = [](const std::string& entry) {
    return "# Working Repro with 3 nodes\ninps = [" + entry +
           "]\n"
           "inps = [torch.zeros(())] + [torch.ones(s, dtype=d) for (s, d) in inps]\n"
           "def forward(self, x):\n  y = torch.ops.aten.neg(x);  x = None\n  return (y,)\n";
  };
  const Document document = parseDocument(
      step("(torch.Size([4, 2]), torch.float16)") + step("(torch.Size([3]), torch.int64, 'cpu')"),
      "log");

  ASSERT_EQ(document.graphs.size(), 2);
  EXPECT_THAT(inputsOf(document.graphs[0]), ElementsAre("x = input f16[4, 2]"));
  EXPECT_THAT(inputsOf(document.graphs[1]), ElementsAre("x = input i64[3]"));
}

TEST(HandEdited, InputsComeFromTheCodeAroundTheGraph) {
  const std::string byName =
      "a = torch.randn(2, 3, dtype=torch.float16, device=DEVICE)\nb = torch.randint(0, 9, (3,))\n";
  for (const std::string& text :
       {kTwoInputs + byName, byName + kTwoInputs,
        kTwoInputs +
            "args = [rand_strided((2, 3), (3, 1), dtype=torch.float16), torch.tensor([1, 2, 3])]",
        kTwoInputs + "p = torch.ones([2, 3], dtype=torch.half).cuda()\ninputs = (p, "
                     "torch.randint(9, size=(3,)))"}) {
    const FoundGraph found = readLast(text);
    EXPECT_THAT(inputsOf(found), ElementsAre("a = input f16[2, 3]", "b = input i64[3]")) << text;
    EXPECT_THAT(found.notes, Contains(HasSubstr("code around the graph: a, b"))) << text;
  }
}

TEST(HandEdited, AnInputThatIsComputedIsNotGuessed) {
  const FoundGraph found =
      readLast(kTwoInputs + "a = torch.randn(2, 3).t()\nb = torch.randn(2) * 2\n");
  EXPECT_THAT(found.missing, HasSubstr("no type or shape is given for some inputs: a, b"));
}

TEST(HandEdited, AnAnnotationCountsForMoreThanAVariable) {
  const FoundGraph found = readLast(replaced(kTwoInputs, "a, b):", "a: \"i8[1]\", b):") +
                                    "a = torch.randn(2)\nb = torch.randn(2)\n");
  EXPECT_THAT(inputsOf(found), ElementsAre("a = input i8[1]", "b = input f32[2]"));
}

}  // namespace
}  // namespace pith
