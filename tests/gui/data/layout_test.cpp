#include "gui/data/layout.h"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "core/formats/pith/text.h"
#include "core/formats/read.h"
#include "tests/support/program.h"

namespace pith::gui {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Pair;

std::shared_ptr<const Case> caseOf(std::string_view text) {
  return std::make_shared<Case>(parseCase(text));
}

std::shared_ptr<const Case> model(const std::string& name) {
  return std::make_shared<Case>(
      readDocument(projectFile("corpus/models/" + name)).graphs[0].content);
}

// Follows the links from each box, and returns the edges that they draw.
std::set<std::pair<int, int>> edgesDrawn(const picture::Layout& layout) {
  std::set<std::pair<int, int>> edges(layout.longEdges.begin(), layout.longEdges.end());
  std::set<std::pair<int, double>> ends;
  for (const picture::Layout::Layer& layer : layout.layers) {
    for (const int box : layer.boxes) ends.emplace(box, layout.boxes[box].x);
    std::set<std::pair<int, double>> next;
    for (const picture::Layout::Link& link : layer.links) {
      if (!ends.contains({link.producer, link.fromX})) continue;
      if (link.user < 0) next.emplace(link.producer, link.toX);
      if (link.user >= 0 && link.toX == layout.boxes[link.user].x)
        edges.emplace(link.producer, link.user);
    }
    ends = next;
  }
  return edges;
}

void expectSound(const Diagram& diagram) {
  const picture::Layout layout = layOut(diagram);
  std::set<std::pair<int, int>> edges;
  for (int node = 0; node < std::ssize(diagram.nodes); ++node) {
    const picture::Layout::Box& box = layout.boxes[node];
    ASSERT_EQ(layout.boxAt(box.x, box.top() + 1), node);
    for (const int operand : diagram.nodes[node].operands) {
      ASSERT_LT(layout.boxes[operand].layer, box.layer);
      edges.emplace(operand, node);
    }
  }
  EXPECT_TRUE(edgesDrawn(layout) == edges);
  for (const picture::Layout::Layer& layer : layout.layers) {
    double right = -1;
    for (const int node : layer.boxes) {
      const picture::Layout::Box& box = layout.boxes[node];
      ASSERT_GT(box.x - box.width / 2, right) << diagram.nodes[node].path;
      right = box.x + box.width / 2;
      for (const picture::Layout::Link& link : layer.links)
        ASSERT_TRUE(link.producer == node || std::abs(link.fromX - box.x) > box.width / 2);
    }
  }
}

TEST(Layout, DrawsEveryEdgeDownwardsAndThroughNoBox) {
  for (const char* name : {"resnet18.py", "bert_train_backward.py", "lstm.py", "unet.py"}) {
    SCOPED_TRACE(name);
    expectSound(diagramOf(model(name)));
  }
}

TEST(Layout, KeepsAChainStraightAndPutsAWeightJustAboveItsUser) {
  const Diagram diagram = diagramOf(caseOf(R"(
    x = input f32[4]
    w = input f32[4]
    a = aten.neg.default(x)
    b = aten.exp.default(a)
    c = aten.cos.default(b)
    d = aten.mul.Tensor(c, w)
    return d
  )"));
  const picture::Layout layout = layOut(diagram);
  const auto box = [&](const char* name) { return layout.boxes[diagram.find(name)]; };
  EXPECT_EQ(box("w").layer, box("d").layer - 1);
  EXPECT_EQ(box("a").x, box("b").x);
  EXPECT_EQ(box("c").x, box("d").x);
}

TEST(Layout, ADeepModelDoesNotDriftSideways) {
  const picture::Layout layout = layOut(diagramOf(model("resnet50.py")));
  EXPECT_GT(layout.layers.size(), 300);
  EXPECT_LT(layout.width, 3000);
}

TEST(Layout, GivesNoLaneToAnEdgeAcrossHundredsOfLayers) {
  std::string text = "v0 = input f32[4]\n";
  for (int at = 1; at <= 300; ++at)
    text += fmt::format("v{} = aten.neg.default(v{})\n", at, at - 1);
  const Diagram diagram = diagramOf(caseOf(text + "y = aten.add.Tensor(v1, v300)\nreturn y"));
  EXPECT_THAT(layOut(diagram).longEdges, ElementsAre(Pair(diagram.find("v1"), diagram.find("y"))));
  expectSound(diagram);
}

TEST(Diagram, OpensASubgraphWithTheShapesOfItsOperands) {
  const auto content = model("branching_encoder.py");
  const Diagram folded = diagramOf(content);
  EXPECT_TRUE(folded.nodes.at(folded.find("cond")).isFolded);
  EXPECT_THAT(foldablePaths(content->graph()), Contains("cond_1"));

  const Diagram open = diagramOf(content, {"cond"});
  const int owner = open.find("cond");
  int64_t innerCalls = 0;
  for (const DiagramNode& node : open.nodes) {
    if (node.owner != owner) continue;
    innerCalls += node.kind == DiagramNode::Kind::Call ? 1 : 0;
    EXPECT_NE(node.shape, "") << node.path;
    if (node.kind != DiagramNode::Kind::Source) continue;
    EXPECT_EQ(node.shape, open.nodes[node.operands.at(0)].shape);
  }
  EXPECT_EQ(innerCalls, folded.nodes[folded.find("cond")].innerCalls);
  EXPECT_TRUE(open.nodes.at(open.find("cond_1")).isFolded);
  expectSound(open);
}

TEST(Diagram, TellsANodesArgumentsStridesAndSourceLine) {
  const Diagram diagram =
      diagramOf(caseOf("x = input f32[2, 3]\nt = aten.permute.default(x, [1, 0]) line 7\n"
                       "u = mine.op.default(t, scale=2.5)\nreturn u"));
  const Facts facts = factsOf(diagram, diagram.find("t"), {}, {{7, "t = permute(x)"}});
  EXPECT_THAT(facts, testing::IsSupersetOf({Pair("strides", "[1, 3]"), Pair("arg 1", "[1, 0]"),
                                            Pair("line 7", "t = permute(x)")}));
  EXPECT_THAT(factsOf(diagram, diagram.find("u"), {}, {}),
              testing::IsSupersetOf({Pair("type", "not known"), Pair("scale", "2.5")}));
  EXPECT_THAT(diagram.search("PERMUTE"), ElementsAre(diagram.find("t")));
}

}  // namespace
}  // namespace pith::gui
