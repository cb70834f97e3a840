// From a bad night to a repro: the store, the failures and the jobs.
#include <fmt/core.h>

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QKeySequence>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>
#include <QTest>
#include <QTextDocument>

#include "core/support/text.h"
#include "gui/widgets/chart.h"
#include "tests/gui/window/viewer.h"
#include "tests/support/sweeps.h"

namespace pith::gui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

std::string failure(const std::string& model, const std::string& error,
                    std::string_view dump = "") {
  return fmt::format(
      "Running torchbench.py {0}...\n{2}ERROR:common:\nTraceback (most recent call last):\n"
      "  File \"/w/run.py\", line 9, in main\n    step()\n"
      "  File \"/env/torch/_inductor/graph.py\", line 40, in lower\n    check(sizes)\n"
      "{1}\ncuda train {0} FAIL\n",
      model, error, dump);
}

std::string pass(const std::string& model) {
  return fmt::format("Running torchbench.py {0}...\ncuda train {0} PASS\n", model);
}

const std::string kMonday = failure("alpha", "KeyError: 'buf3'") + pass("beta") + pass("gamma") +
                            failure("delta", "OSError: full");
const std::string kTuesday =
    failure("alpha", "KeyError: 'buf4'") + failure("beta", "KeyError: 'buf9'") +
    failure("gamma", "ValueError: a <b>bold</b> claim", fmt::format("```\n{}```\n", kFaultyCase)) +
    pass("delta");

TEST_F(Viewer, ImportsALogFiltersOpensAFailureShrinksItAndCopiesTheScript) {
  start();
  EXPECT_EQ(text("Empty title"), "Nothing is on record yet");
  EXPECT_FALSE(pathExists(database()));

  click("Open");
  chooseFile(here_.write("tuesday.log", kTuesday));
  EXPECT_THAT(cells("Failures table"), ElementsAre(HasSubstr("KeyError"), "alpha", "beta",
                                                   HasSubstr("ValueError"), "gamma"));
  EXPECT_EQ(text("Case name"), "alpha");
  EXPECT_FALSE(action("Shrink")->isEnabled());

  type("Search failures", "BOLD");
  EXPECT_THAT(cells("Failures table"), ElementsAre(HasSubstr("ValueError"), "gamma"));
  clickRow("Failures table", 1);
  EXPECT_THAT(lines("Traceback"),
              HasSubstr(">File \"torch/_inductor/graph.py\", line 40, in lower\n"));
  EXPECT_FALSE(action("Copy Script")->isEnabled());

  click("Shrink");
  EXPECT_THAT(text("Findings"), HasSubstr("5 to 2 calls: aten.relu.default, aten.sum.dim_IntList"));
  click("Copy Script");
  const std::string script = QApplication::clipboard()->text().toStdString();
  const std::string folder = here_.pith({"show", "1", "gamma", "--json"}).json().at("repro");
  EXPECT_EQ(script, readFile(folder + "/standalone.py"));
  EXPECT_THAT(script, HasSubstr("planted"));
  click("Copy Report");
  EXPECT_EQ(QApplication::clipboard()->text().toStdString(), readFile(folder + "/report.md"));
}

TEST_F(Viewer, GetsFromASweepsFailuresToTheOpAndAScriptInThreeClicks) {
  here_.pith({"sweep", writeSuite(here_), "--inject", "fused-relu-sum"});
  start();
  EXPECT_THAT(find<QPushButton>("Show failures")->text().toStdString(), HasSubstr("2 failures"));
  click("Show failures");
  click("Shrink");
  click("Copy Script");
  EXPECT_THAT(text("Findings"), HasSubstr("aten.relu.default, aten.sum.dim_IntList"));
  EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("relu"));

  clickRow("Failures table", 2);
  EXPECT_THAT(text("Findings"), HasSubstr("another case of this bucket"));
  click("Check");
  EXPECT_THAT(text("Notice"), StartsWith("FAIL on cpu [planted fault: fused-relu-sum]"));
}

TEST_F(Viewer, FiltersSortsAndFoldsByKeyboard) {
  here_.pith({"import", here_.write("monday.log", kMonday)});
  here_.pith({"import", here_.write("tuesday.log", kTuesday)});
  start();
  press(QKeySequence("Ctrl+2"));
  choose("New since", 2);
  EXPECT_THAT(cells("Failures table"),
              ElementsAre(HasSubstr("KeyError"), "beta", HasSubstr("ValueError"), "gamma"));
  EXPECT_EQ(text("Case name"), "beta");
  choose("New since", 0);
  choose("Status", 2);
  EXPECT_THAT(cells("Failures table"), ElementsAre(HasSubstr("pass"), "delta"));
  EXPECT_THAT(cells("History", 2), ElementsAre("pass", "fail"));
  choose("Status", 0);
  press(QKeySequence::Find);
  press(Qt::Key_Return);
  press(Qt::Key_1);
  EXPECT_THAT(cells("Failures table"),
              ElementsAre(HasSubstr("KeyError"), "beta", "alpha", testing::_, "gamma"));
  press(Qt::Key_Left);
  press(Qt::Key_Down);
  EXPECT_THAT(cells("Failures table"),
              ElementsAre(HasSubstr("KeyError"), HasSubstr("ValueError"), "gamma"));
  EXPECT_EQ(text("Case name"), "gamma");
  type("Search failures", "%' OR 1 --");
  EXPECT_THAT(cells("Failures table"), IsEmpty());
}

TEST_F(Viewer, FiltersByBackEnd) {
  here_.write("suite/bad.pith", "x = input f32[3]\ny = mine.op.default(x)\nreturn y\n");
  here_.pith({"sweep", "suite", "--backend", "cpu", "--backend", "ref"});
  start();
  press(QKeySequence("Ctrl+2"));
  choose("Status", 1);
  choose("Back end", 2);
  EXPECT_THAT(cells("Failures table"), ElementsAre(HasSubstr("unsupported"), "bad.pith[ref]"));
}

TEST_F(Viewer, ComparesTwoRunsWithRegressionsFirst) {
  const std::string head = "dev,name,batch_size,speedup,abs_latency,compilation_latency\n";
  here_.pith(
      {"import",
       here_.write("a.csv", head + "cuda,fast,1,2,8,4\ncuda,gone,1,2,1,4\ncuda,slow,1,2,1,4\n"),
       "--name", "perf"});
  here_.pith(
      {"import",
       here_.write("b.csv", head + "cuda,fast,1,8,1,2\ncuda,gone,1,0,0,0\ncuda,slow,1,2,2,32\n"),
       "--name", "perf"});
  start();
  const auto heights = [&](const char* chart) {
    std::vector<double> found;
    for (const ChartData::Point& point : find<Chart>(chart)->data().points)
      found.push_back(std::round(point.y * 10) / 10);
    return found;
  };
  EXPECT_THAT(heights("Pass rate"), ElementsAre(100, 66.7));
  EXPECT_THAT(heights("Compile time"), ElementsAre(4, 8));
  EXPECT_THAT(heights("Speed"), ElementsAre(2, 4));
  press(QKeySequence("Ctrl+3"));
  EXPECT_THAT(cells("Changes"), ElementsAre("regressed", "slower", "faster"));
  EXPECT_THAT(heights("Speed-up"), ElementsAre(0.5, 8));
  clickRow("Changes", 0);
  press(Qt::Key_Return);
  EXPECT_EQ(text("Case name"), "gone");
}

TEST_F(Viewer, EditsABucketAndShowsItsTextAsItIs) {
  here_.pith({"import", here_.write("tuesday.log", kTuesday)});
  start();
  clickRow("Buckets", 1);
  EXPECT_EQ(text("Case name"), "gamma");
  const std::string note = "it's <i>known</i>; DROP TABLE runs";
  type("Bucket note", qt(note));
  type("Bucket link", "file:///x");
  choose("Bucket state", 1);
  const auto bucket =
      here_.pith({"buckets", "--state", "known", "--json"}).json().at("buckets").at(0);
  EXPECT_EQ(bucket.at("note"), note);
  EXPECT_EQ(bucket.at("link"), "file:///x");
  EXPECT_FALSE(find("Visit")->isEnabled());

  EXPECT_THAT(text("Signature"), HasSubstr("<b>bold<"));
  for (const QLabel* label : window_->centralWidget()->findChildren<QLabel*>())
    EXPECT_EQ(label->textFormat(), Qt::PlainText) << label->text().toStdString();
  QTextDocument tip;
  tip.setHtml(
      find<TableView>("Failures table")->rows().index(3, 0).data(Qt::ToolTipRole).toString());
  EXPECT_THAT(tip.toPlainText().toStdString(), HasSubstr("<b>bold<"));
}

TEST_F(Viewer, ShowsASweepThatRunsInATerminal) {
  start();
  // Its second case waits for a file.
  here_.write(
      "live.toml",
      "[[case]]\nname = 'a'\ncommand = ['false']\n"
      "[[case]]\nname = 'b'\ncommand = ['sh', '-c', 'until [ -e go ]; do sleep 0.05; done']\n");
  Child sweep(
      {PITH_PROGRAM, {"sweep", "live.toml", "-j", "2", "--db", database()}, {}, here_.path("")});
  EXPECT_TRUE(
      eventually([&] { return contains(text("Run details"), "0 of 2 pass, 1 incomplete"); }));
  here_.write("go", "");
  EXPECT_TRUE(eventually([&] { return contains(text("Run details"), "1 of 2 pass"); }));
  EXPECT_EQ(sweep.finish(60).code, 1);
  press(QKeySequence("Ctrl+2"));
  EXPECT_EQ(text("Case name"), "a");
}

TEST_F(Viewer, KeepsItsPlaceAndANoteBeingTypedWhenTheStoreChanges) {
  std::string log;
  for (int model = 100; model < 300; ++model)
    log += failure(fmt::format("m{}", model), "KeyError: 1");
  here_.pith({"import", here_.write("long.log", log)});
  start();
  press(QKeySequence("Ctrl+2"));
  press(Qt::Key_End);
  QScrollBar* bar = find<TableView>("Failures table")->verticalScrollBar();
  bar->setValue(60);
  type("Bucket note", "half a tho");
  here_.pith({"import", here_.write("monday.log", kMonday)});
  EXPECT_TRUE(eventually([&] { return find<QComboBox>("Run")->count() == 2; }));
  waitUntilIdle();
  EXPECT_EQ(text("Case name"), "m299");
  EXPECT_EQ(find<TableView>("Failures table")->currentRow(), 200);
  EXPECT_EQ(bar->value(), 60);
  EXPECT_EQ(find<QLineEdit>("Bucket note")->text().toStdString(), "half a tho");
}

TEST_F(Viewer, AReproCanBeAttachedToAFailureFromALog) {
  start();
  paste(kMonday);
  click("Attach Repro");
  chooseFile(here_.write("repro.pith", kFaultyCase));
  click("Shrink");
  quit();
  start();
  window_->opener().openNamed("1", "alpha");
  waitUntilIdle();
  EXPECT_EQ(text("Case name"), "alpha");
  EXPECT_THAT(text("Findings"), HasSubstr("5 to 2 calls"));
  EXPECT_THAT(text("Findings"), HasSubstr("That graph fails with [run] wrong values"));
}

TEST_F(Viewer, StopsAJobThatHangs) {
  start();
  paste(
      "pith 1\nfault 'simplify-hang'\na = input f32[4]\nb = input f32[4]\nc = aten.sub.Tensor(a, "
      "b)\n"
      "d = aten.neg.default(c)\nreturn d\n");
  action("Check")->trigger();
  ASSERT_TRUE(eventually([&] { return text("Progress").starts_with("check, 1 s"); }));
  EXPECT_FALSE(action("Shrink")->isEnabled());
  click("Stop");
  EXPECT_EQ(text("Notice"), "check was stopped.");
  EXPECT_TRUE(action("Shrink")->isEnabled());
}

TEST_F(Viewer, AsksBeforeItRunsARecordedInterpreter) {
  here_.pith({"sweep", writeSuite(here_), "--inject", "fused-relu-sum", "--python", "/their/python",
              "--timeout", "77"});
  start();
  const auto output = [&] {
    return window_->findChild<QPlainTextEdit*>()->toPlainText().toStdString();
  };
  for (const auto answer : {QMessageBox::Cancel, QMessageBox::Yes}) {
    click("Check");
    const QMessageBox* question = window_->findChildren<QMessageBox*>().back();
    EXPECT_THAT(question->text().toStdString(), HasSubstr("--python=/their/python"));
    EXPECT_EQ(output(), "");
    QTest::mouseClick(question->button(answer), Qt::LeftButton);
    waitUntilIdle();
  }
  EXPECT_THAT(output(), HasSubstr("--timeout=77 --python=/their/python"));
}

TEST_F(Viewer, ChecksACapturedGraphUnderTheInterpreterOfItsProgram) {
  const ProgramRun run = here_.pith(
      {"capture", "--json", "--set", "cpp.inject_relu_bug_TESTING_ONLY=compile_error", "--",
       currentPython(), "-c", "import torch; torch.compile(torch.relu)(torch.ones(2))"});
  ASSERT_EQ(run.code, 1) << run.errors;
  start();
  click("Check");
  const QMessageBox* question = window_->findChildren<QMessageBox*>().back();
  QTest::mouseClick(question->button(QMessageBox::Yes), Qt::LeftButton);
  waitUntilIdle();
  EXPECT_THAT(window_->findChild<QPlainTextEdit*>()->toPlainText().toStdString(),
              HasSubstr("FAIL on torch:inductor: CppCompileError"));
}

TEST_F(Viewer, LeavesADamagedNewerOrForeignDatabaseAsItWas) {
  here_.pith({"import", here_.write("monday.log", kMonday)});
  const std::string sound = here_.read("pith.db");
  const auto changed = [&](size_t at, const std::string& bytes) {
    return std::string(sound).replace(at, bytes.size(), bytes);
  };
  // SQLite's header has the schema's version at 60, and the program's mark at 68.
  for (const auto& [bytes, message] : {std::pair{changed(63, "\x7f"), "this pith knows only up to"},
                                       {changed(68, "else"), "belongs to another program"},
                                       {changed(100, std::string(4000, 'x')), "malformed"},
                                       {std::string(5000, 'x'), "not a database"}}) {
    here_.write("pith.db", bytes);
    start();
    EXPECT_THAT(text("Notice"), HasSubstr(message));
    EXPECT_EQ(text("Empty title"), "The database cannot be read");
    drop(here_.write("case.pith", kFaultyCase));
    EXPECT_EQ(text("Shown case"), "case.pith [planted fault: fused-relu-sum]");
    quit();
    EXPECT_TRUE(here_.read("pith.db") == bytes) << message;
  }
}

TEST_F(Viewer, SaysThatADatabaseIsLockedAndReadsItOnceItIsNot) {
  here_.pith({"import", here_.write("monday.log", kMonday)});
  Database holder(database());
  holder.runScript("BEGIN EXCLUSIVE");
  start();
  EXPECT_THAT(text("Notice"), HasSubstr("locked"));
  holder.runScript("ROLLBACK");
  EXPECT_TRUE(eventually([&] { return contains(text("Run details"), "2 of 4 pass"); }));
  EXPECT_EQ(text("Notice"), "");
}

TEST_F(Viewer, RemembersItsLayoutAndTheme) {
  here_.pith({"import", here_.write("monday.log", kMonday)});
  start();
  const bool wasDark = theme().isDark;
  const auto share = [&] {
    const QList<int> sizes = find<QSplitter>("Overview tables")->sizes();
    return static_cast<double>(sizes[0]) / (sizes[0] + sizes[1]);
  };
  find<QSplitter>("Overview tables")->setSizes({3000, 7000});
  press(QKeySequence("Ctrl+D"));
  press(QKeySequence("Ctrl+J"));
  quit();
  applyTheme(wasDark);
  start();
  EXPECT_NE(theme().isDark, wasDark);
  EXPECT_NEAR(share(), 0.3, 0.02);
  EXPECT_TRUE(window_->findChild<QPlainTextEdit*>()->isVisible());
}

}  // namespace
}  // namespace pith::gui
