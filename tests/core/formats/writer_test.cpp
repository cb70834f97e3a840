#include "core/ir/input_values.h"
#include "minifier/toolchains/torch/forms.h"
#include "tests/core/formats/helpers.h"

namespace pith {
namespace {

Case throughFiles(const Case& subject, std::string_view form,
                  const minifier::WriteOptions& options = {}) {
  const ScratchFolder folder;
  writeAll(folder, minifier::writeCase(subject, form, "out.py", options));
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

TEST(Writers, AScriptKeepsFloat32UnderAnotherDefaultDtype) {
  const Case subject = parseCase(
      "set 'torch.set_default_dtype' = torch.float64\nx = input f32[40] = constant(1)\nreturn x");
  EXPECT_THAT(minifier::writeStandalone(subject)[0].bytes, HasSubstr("torch.ones((40,)).float()"));
}

TEST(Writers, PicturesShowEveryNodeAndEscapeText) {
  const Case subject =
      parseCase("s = input '</text>\"'\nx = input f32[2]\ny = aten.add.Tensor(x, x)\nreturn y");

  const std::string dot = minifier::writeCase(subject, "dot", "g.dot")[0].bytes;
  const std::string svg = minifier::writeCase(subject, "svg", "g.svg")[0].bytes;

  EXPECT_THAT(dot, HasSubstr(R"(n2 [label="y\naten.add.Tensor\nf32[2]")"));
  EXPECT_THAT(dot, HasSubstr("n1 -> n2;\n  n3"));
  EXPECT_THAT(dot, HasSubstr(R"('</text>\"')"));
  EXPECT_THAT(svg, testing::AllOf(HasSubstr(">aten.add.Tensor<"),
                                  HasSubstr("&#39;&#60;/text&#62;&#34;&#39;")));
  EXPECT_THROW(minifier::writeCase(subject, "png", "g.png"), InputError);
}

}  // namespace
}  // namespace pith
