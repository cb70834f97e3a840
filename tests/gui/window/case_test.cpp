// The screens that show one case.
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QImage>
#include <QKeySequence>
#include <QSlider>
#include <QSpinBox>
#include <QSvgRenderer>
#include <QTabBar>
#include <QTest>

#include "core/support/text.h"
#include "gui/widgets/code_view.h"
#include "gui/widgets/graph_view.h"
#include "tests/gui/window/viewer.h"

namespace pith::gui {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class CaseViewer : public Viewer {
 protected:
  void open(std::string_view text = kFaultyCase) {
    start();
    drop(here_.write("case.pith", text));
  }
  GraphView& graph() const { return *find<GraphView>("Graph"); }
  const Diagram& diagram() const { return graph().drawing()->diagram(); }
  const NodeLook& lookOf(const char* node) const {
    return graph().drawing()->looks.at(diagram().find(node));
  }
  QPoint placeOf(const char* node) const {
    return graph()
        .onScreen(rectOf(graph().drawing()->layout().boxes.at(diagram().find(node))).center())
        .toPoint();
  }
  std::string selected() const { return cells("Node facts", 1).at(0); }
};

TEST_F(CaseViewer, ColoursNodesByErrorAndMarksTheFirstAndTheKeptOnes) {
  open(replaced(kFaultyCase, "fused-relu-sum", "sum-drops-tail"));
  EXPECT_EQ(lookOf("z").health, Health::NotCompared);
  click("Locate");
  EXPECT_EQ(graph().drawing()->firstWrong, diagram().find("y"));
  EXPECT_EQ(selected(), "y");
  EXPECT_EQ(lookOf("r").health, Health::Right);
  EXPECT_EQ(lookOf("z").health, Health::FarOff);

  click("Shrink");
  EXPECT_THAT(graph().drawing()->marks.kept, ElementsAre("y"));
  EXPECT_TRUE(lookOf("y").isKept);
  choose("Version", 1);
  EXPECT_EQ(diagram().find("z"), -1);
  EXPECT_EQ(lookOf("y").health, Health::NotCompared);

  click("Bisect");
  press(QKeySequence("Ctrl+7"));
  EXPECT_THAT(text("Bisection finding"),
              testing::AllOf(StartsWith("Once shrunk: "), HasSubstr("vectorise@y")));
}

TEST_F(CaseViewer, SelectsANodeByMouseKeysAndSearchAndShowsItsSource) {
  start();
  window_->opener().openPath(projectFile("corpus/models/branching_encoder.py"));
  waitUntilIdle();
  press(QKeySequence::Find);
  type("Search nodes", "cond_1");
  EXPECT_EQ(selected(), "cond_1");
  EXPECT_TRUE(graph().rect().contains(placeOf("cond_1")));
  EXPECT_THAT(cells("Node facts", 1),
              Contains(StartsWith("cond_1 = torch.ops.higher_order.cond(")));

  const size_t folded = diagram().nodes.size();
  const QPoint place = placeOf("cond_1");
  QTest::mouseClick(&graph(), Qt::LeftButton, {}, place);
  press(Qt::Key_Return);
  EXPECT_GT(diagram().nodes.size(), folded);
  press(Qt::Key_Up);
  EXPECT_THAT(selected(), testing::AnyOf(StartsWith("cond_1/"), "gt_1"));
  click("Fold all");
  EXPECT_EQ(diagram().nodes.size(), folded);
}

TEST_F(CaseViewer, PansByDraggingAndByTheMapAndZooms) {
  start();
  window_->opener().openPath(projectFile("corpus/models/resnet18.py"));
  waitUntilIdle();
  const double top = graph().visible().top();
  QTest::mousePress(&graph(), Qt::LeftButton, {}, {5, 400});
  QTest::mouseMove(&graph(), {5, 100});
  QTest::mouseRelease(&graph(), Qt::LeftButton, {}, {5, 100});
  EXPECT_NEAR(graph().visible().top() - top, 300, 1);
  const double height = graph().drawing()->layout().height();
  QTest::mouseClick(&graph(), Qt::LeftButton, {}, {graph().width() - 40, graph().height() * 3 / 4});
  EXPECT_NEAR(graph().visible().center().y() / height, 0.75, 0.03);
  press(Qt::Key_Minus);
  EXPECT_LT(graph().scale(), 1);
  press(QKeySequence("Ctrl+0"));
  EXPECT_GE(graph().visible().height(), height);
}

TEST_F(CaseViewer, ExportsTheGraphAsSvgAndPng) {
  open();
  click("Export Graph");
  chooseFile("graph.svg");
  EXPECT_TRUE(QSvgRenderer(qt(here_.path("graph.svg"))).isValid());
  EXPECT_THAT(here_.read("graph.svg"),
              testing::AllOf(HasSubstr(">sum.dim_IntList<"), HasSubstr(">f32[3,5]<")));
  click("Export Graph");
  chooseFile("graph.png");
  EXPECT_EQ(QImage(qt(here_.path("graph.png"))).size(),
            (extentOf(graph().drawing()->layout()).size() * 2).toSize());
}

TEST_F(CaseViewer, OffersEachGraphOfAPastedPage) {
  start();
  const auto script = [](const char* name) {
    return "```\n" + readFile(projectFile("tests/core/formats/inputs/") + name) + "```\n";
  };
  paste("Crash in my model #12\n" + script("after_dynamo.txt") + "Minified:\n" +
        script("after_aot.txt"));
  EXPECT_EQ(diagram().content->context().level, Level::Aot);
  choose("Graph of the file", 0);
  EXPECT_EQ(diagram().content->context().level, Level::Dynamo);
  paste("a page with nothing in it");
  EXPECT_THAT(text("Notice"), HasSubstr("no graph was found"));
}

TEST_F(CaseViewer, JumpsToTheWorstElementThatCheckNamed) {
  open();
  press(QKeySequence("Ctrl+5"));
  EXPECT_EQ(text("Empty title"), "This case has not been compared");
  click("Check");
  EXPECT_THAT(text("Tensor summary"), StartsWith("f32[3, 5]: 15 of 15 elements differ"));
  const auto element = [&] {
    return listText(Index{find<QSpinBox>("Index on axis 0")->value(),
                          find<QSpinBox>("Index on axis 1")->value()});
  };
  const std::string worst = element();
  const QString value = find("Actual")->accessibleDescription();
  EXPECT_THAT(text("Notice"), HasSubstr(worst));
  find("Difference")->setFocus();
  press(worst[1] == '0' ? Qt::Key_Down : Qt::Key_Up);
  choose("Axis of the rows", 1);
  EXPECT_NE(element(), worst);
  EXPECT_NE(find("Actual")->accessibleDescription(), value);
  click("Worst element");
  EXPECT_EQ(element(), worst);
  EXPECT_EQ(find("Actual")->accessibleDescription(), value);
}

TEST_F(CaseViewer, StepsThroughTheShrinkThatWroteAFolder) {
  const auto steps =
      here_.pith({"shrink", here_.write("case.pith", kFaultyCase), "-o", "bug", "--json"})
          .json()
          .at("steps");
  start();
  drop("bug");
  press(QKeySequence("Ctrl+6"));
  auto* slider = find<QSlider>("Steps");
  EXPECT_EQ(slider->maximum(), steps.size());
  int won = 0;
  for (const std::string& cell : cells("Passes", 1)) won += std::stoi(cell);
  EXPECT_EQ(won, 3);
  slider->setFocus();
  press(Qt::Key_Home);
  EXPECT_THAT(text("Step"), StartsWith("The start: 5 calls"));
  press(Qt::Key_Right);
  EXPECT_THAT(text("Step"), HasSubstr(steps[0].at("pass").get<std::string>()));
  EXPECT_THAT(lines("Step difference"), testing::AllOf(HasSubstr("\n-"), HasSubstr("\n+")));

  // Run 1 keeps its script, which moves aside when another case is shrunk into the folder.
  EXPECT_TRUE(action("Copy Script")->isEnabled());
  here_.pith({"shrink", here_.write("other.pith", replaced(kFaultyCase, "cos", "sin")), "-o", "bug",
              "--passes", "cut-nodes"});
  window_->opener().openNamed("1", "");
  waitUntilIdle();
  EXPECT_EQ(text("Case name"), "case.pith");
  EXPECT_TRUE(action("Copy Script")->isEnabled());
  EXPECT_TRUE(pathExists(here_.path("bug/earlier-1/standalone.py")));
}

TEST_F(CaseViewer, OpensAResultFolderThatIsNotOnRecord) {
  here_.pith(
      {"shrink", here_.write("case.pith", kFaultyCase), "-o", "bug", "--db", "elsewhere.db"});
  start();
  drop("bug");
  EXPECT_EQ(diagram().content->graph().callCount(), 2);
  click("Copy Script");
  EXPECT_EQ(QApplication::clipboard()->text().toStdString(), here_.read("bug/standalone.py"));
  drop("elsewhere.db");
  EXPECT_THAT(cells("Runs", 2), ElementsAre("shrink"));
  EXPECT_FALSE(pathExists(database()));
}

TEST_F(CaseViewer, LinksStagesToTheNodeAndShowsTheRewriteThatBisectionBlames) {
  open();
  QTest::mouseClick(&graph(), Qt::LeftButton, {}, placeOf("v"));
  press(QKeySequence("Ctrl+7"));
  auto* code = find<CodeView>("Stage text");
  EXPECT_THAT(code->listing().at(code->linked().at(0)).text, HasSubstr("cos"));
  type("Search the stage", "reduce add");
  press(Qt::Key_Return);
  EXPECT_EQ(window_->session().node(), "y");
  find<QTabBar>("Stages")->setCurrentIndex(6);
  waitUntilIdle();
  EXPECT_THAT(code->listing().at(code->linked().at(0)).text, StartsWith("define i32 @kernel"));

  click("Bisect");
  EXPECT_THAT(text("Bisection finding"), HasSubstr("fuse-into-users@r"));
  EXPECT_THAT(lines("Before the rewrite"), HasSubstr("\n-"));
  EXPECT_THAT("\n" + lines("After the rewrite"), HasSubstr("\n+"));
  EXPECT_THAT(lines("Stage text"), HasSubstr("kernel for"));
  press(QKeySequence("Ctrl+4"));
  EXPECT_EQ(selected(), "y");
}

TEST_F(CaseViewer, ShowsAFileThatFailsOnlyWithTheFlagsAsAnotherCase) {
  open(replaced(kFaultyCase, "fault 'fused-relu-sum'\n", ""));
  click("Shrink");
  EXPECT_THAT(text("Notice"), StartsWith("nothing fails"));
  type("Flags", "--inject nonsense");
  click("Check");
  EXPECT_THAT(text("Notice"), HasSubstr("there is no fault named"));
  type("Flags", "--inject fused-relu-sum");
  click("Locate");
  EXPECT_EQ(text("Shown case"), "case.pith [planted fault: fused-relu-sum]");
  EXPECT_EQ(selected(), "y");
}

}  // namespace
}  // namespace pith::gui
