#include "core/formats/safety.h"
#include "core/formats/write.h"
#include "core/ir/input_values.h"
#include "tests/core/formats/helpers.h"

namespace pith {
namespace {

Case throughFiles(const Case& subject, std::string_view form, const WriteOptions& options = {}) {
  const ScratchFolder folder;
  writeAll(folder, writeCase(subject, form, "out.py", options));
  return readDocument(folder.file("out.py")).graphs.back().content;
}

TEST(Writers, ScriptsKeepGraphLayoutsAndSettings) {
  for (const auto& [name, form] : {std::pair("after_aot.txt", "aot"),
                                   {"after_dynamo.txt", "dynamo"},
                                   {"after_aot.txt", "pith"}}) {
    const Case subject = readLast(inputText(name)).content;
    EXPECT_EQ(shapeOf(throughFiles(subject, form)), shapeOf(subject)) << name;
  }
}

TEST(Writers, ScriptsKeepSubgraphs) {
  const Case subject = readLast(inputText("readable.txt")).content;
  const Case back = throughFiles(subject, "aot");
  EXPECT_EQ(shapeOf(subject.with(back.context())), shapeOf(back));
}

TEST(Writers, ExactDataComesBackFromBesideTheScript) {
  const Case subject =
      parseCase("x = input f32[50,4]\nw = attribute 'w' f16[300] strides [2]\nreturn x, w");

  const Case back = throughFiles(subject, "aot", {.exactStandIns = true});

  for (const int i : {0, 1})
    EXPECT_EQ(makeInputs(back)[i].tensor().values<double>(),
              makeInputs(subject)[i].tensor().values<double>());
}

TEST(Writers, EveryKnownBugSurvivesARoundTrip) {
  if (!isFolder(sharedPath("bugs"))) GTEST_SKIP() << "../shared/bugs is absent";
  const Document bugs = readDocument(sharedPath("bugs"));

  EXPECT_GE(bugs.graphs.size(), 10);
  for (const FoundGraph& bug : bugs.graphs)
    EXPECT_EQ(shapeOf(throughFiles(bug.content, "aot")), shapeOf(bug.content)) << bug.notes[0];
}

TEST(Writers, PicturesShowEveryNodeAndEscapeText) {
  const Case subject =
      parseCase("s = input '</text>\"'\nx = input f32[2]\ny = aten.add.Tensor(x, x)\nreturn y");

  const std::string dot = writeCase(subject, "dot", "g.dot")[0].bytes;
  const std::string svg = writeCase(subject, "svg", "g.svg")[0].bytes;

  EXPECT_THAT(dot, HasSubstr(R"(n2 [label="y\naten.add.Tensor\nf32[2]")"));
  EXPECT_THAT(dot, HasSubstr("n1 -> n2;\n  n3"));
  EXPECT_THAT(dot, HasSubstr(R"('</text>\"')"));
  EXPECT_THAT(svg, testing::AllOf(HasSubstr(">aten.add.Tensor<"), HasSubstr("'&lt;/text&gt;\"'")));
  EXPECT_THROW(writeCase(subject, "png", "g.png"), InputError);
}

TEST(Safety, RefusesWhatCouldLoadCodeOrTouchFiles) {
  for (const char* call : {"builtins.os.system('id')",
                           "builtins.eval('1')",
                           "torch.load('f')",
                           "torch.hub.load('a')",
                           "torch.os.system('id')",
                           "torch.from_file('f')",
                           "aten.from_file.default('f')",
                           "torch.ops.load_library('f')",
                           "torch._C._jit_eval('f')",
                           "debugprims.load_tensor.default('f')",
                           "torch.PyTorchFileWriter('f')",
                           "operator.attrgetter('a')",
                           "operator.call(x)",
                           "builtins.getattr(x, '__class__')",
                           "method __reduce_ex__(x, 2)",
                           "method numpy(x)",
                           "method untyped_storage(x)",
                           "method format('{0.a}', x)",
                           "module nowhere(x)",
                           "aten.add.__init__(x)",
                           "higher_order.wrap(torch.load, 'f')",
                           "higher_order.wrap(builtins.getattr, x, 'a')",
                           "attribute '__class__' f32[1]"}) {
    const Case subject = parseCase(std::string("x = input f32[2]\ny = ") + call + "\nreturn y");
    EXPECT_THROW(requireSafeToRun(subject), Unsupported) << call;
    EXPECT_THROW(writeRepro(subject), Unsupported) << call;
    EXPECT_THROW(writeStandalone(subject), Unsupported) << call;
  }
  EXPECT_THROW(requireSafeToRun(parseCase("layer m = DataParallel()\nreturn")), Unsupported);
}

TEST(Safety, AllowsOrdinaryGraphs) {
  for (const char* call :
       {"aten.__and__.Tensor(x, x)", "mylib.fused.default(x)", "torch._C._nn.linear(x, x)",
        "aten.clone.default(x, memory_format=torch.contiguous_format)", "method storage_offset(x)",
        "torch.amp.autocast_mode._enter_autocast('cuda')", "aten.numpy_T(x)",
        "torch.nn.attention._backend_from_string('MATH')", "torch._C._autograd._get_data_attr(x)"})
    EXPECT_NO_THROW(
        requireSafeToRun(parseCase(std::string("x = input f32[2]\ny = ") + call + "\nreturn y")))
        << call;
}

TEST(Safety, SettingsAndVariablesThatNameProgramsAreDroppedUnlessTrusted) {
  constexpr std::string_view kText = R"(pith 1
    set torch._inductor.config.cpp.cxx = ('evil',)
    set torch._inductor.config.cpp.march = 'native -fplugin=evil.so'
    set torch._inductor.config.sys.executable = 'evil'
    set torch._inductor.config.post_grad_custom_pre_pass = os.system
    set os.sep = 1
    set torch._inductor.config.max_fusion_size = 4
    env LD_PRELOAD = 'evil.so'
    env CXX = 'evil'
    env TRITON_PTXAS_PATH = 'evil'
    env TORCH_LOGS = '+dynamo'
    return)";

  const FoundGraph found = readLast(kText);

  EXPECT_THAT(found.content.context().settings,
              ElementsAre(testing::Key("torch._inductor.config.max_fusion_size")));
  EXPECT_THAT(found.content.context().environment, ElementsAre(testing::Key("TORCH_LOGS")));
  EXPECT_THAT(found.notes, Contains(HasSubstr("cpp.cxx")));
  EXPECT_EQ(readLast(kText, {.trust = true}).content.context().settings.size(), 6);
}

}  // namespace
}  // namespace pith
