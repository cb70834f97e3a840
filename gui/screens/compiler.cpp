#include <fmt/core.h>

#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTabBar>
#include <algorithm>

#include "core/support/files.h"
#include "core/support/text.h"
#include "gui/data/diagram.h"
#include "gui/data/job_plan.h"
#include "gui/models/process.h"
#include "gui/screens/screen.h"
#include "gui/widgets/code_view.h"
#include "gui/widgets/table_view.h"

namespace pith::gui {
namespace {

// A case as a file for `pith compile`, and its calls.
struct Compilable {
  std::shared_ptr<ScratchFolder> folder;
  std::string file;
  Facts calls;  // Names and ops.
};

Compilable compilableOf(const Case& subject) {
  Compilable made{std::make_shared<ScratchFolder>()};
  made.file = saveCase(subject, made.folder->file("case"));
  for (const Node& node : subject.graph().nodes())
    if (node.isCall()) made.calls.emplace_back(node.name, node.target);
  return made;
}

class CompilerScreen : public Screen {
 public:
  CompilerScreen(Session& session, const Actions& actions)
      : Screen(session, actions, {Topic::Case}),
        caseLoader_(session.teller()),
        textLoader_(session.teller()) {
    for (const std::string_view stage : kStageNames) stages_->addTab(qt(stage));
    stages_->setDrawBase(false);
    stages_->setExpanding(false);
    connect(stages_, &QTabBar::currentChanged, [this] { showStage(); });
    connect(search_, &QLineEdit::returnPressed, [this] { code_->findNext(search_->text()); });
    calls_->onCurrent = [this](int row) { session_.selectNode(subject_->calls[row].first); };
    calls_->onOpen = [this](int) { session_.goTo(ScreenId::Graph); };
    code_->onLine = [this](int line) { selectOriginOf(line); };
    session.watch(Topic::Node, [this] { showNode(); });

    sides_ = row(
        {Grow{column({beforeTitle_, Grow{before_}})}, Grow{column({afterTitle_, Grow{after_}})}});
    after_->setEmptyText("With this rewrite it does not compile.");
    bisection_ = column({finding_, Grow{sides_}});
    offer_ = row({new Label("Bisect finds the rewrite or the setting that causes the failure.",
                            Label::Fit::Whole, Tone::Faint),
                  buttonFor(actions.bisect), Grow()});
    QWidget* stage = column({row({stages_, Grow(), search_}), Grow{code_}, remark_});
    QWidget* top = splitter("Compiler panes", Qt::Horizontal,
                            column({versionChoice(session), Grow{calls_}}), stage, 26);
    setContent(column({Grow{splitter("Compiler rows", Qt::Vertical, top, bisection_, 56)}, offer_}),
               calls_);
  }

  void focusSearch() override {
    search_->setFocus();
    search_->selectAll();
  }

 private:
  // A compiler that hangs should not run on unseen.
  void hideEvent(QHideEvent*) override { process_.abandon(); }

  void showEvent(QShowEvent* event) override {
    Screen::showEvent(event);
    if (!shownText_ && !process_.isRunning()) showStage();
  }

  void refresh() override {
    if (showedNoGraph()) return;
    showContent();
    const std::shared_ptr<const CaseRecord>& record = session_.caseRecord();
    const std::string key = session_.shownCaseKey();
    const bool isSameCase = std::exchange(shownKey_, key) == key;
    if (!isSameCase) {
      texts_.clear();
      subject_ = nullptr;
      calls_->rows().setRows(0, {});
      showStage();
      caseLoader_.load([content = session_.shownCase()] { return compilableOf(*content); },
                       [this](const auto& subject) { takeSubject(subject); });
    }
    showBisection(record, isSameCase);
  }

  void takeSubject(const std::shared_ptr<const Compilable>& subject) {
    subject_ = subject;
    calls_->rows().setRows(subject->calls.size(), [subject](int row, int column) {
      const auto& [name, op] = subject->calls[row];
      return column == 0 ? Cell{qt(name)} : Cell{qt(op), Tone::Faint};
    });
    showStage();
  }

  void showBisection(const std::shared_ptr<const CaseRecord>& record, bool isSameCase) {
    const std::optional<Bisection>& found = record->bisection;
    bisection_->setVisible(found.has_value());
    offer_->setVisible(!found);
    const std::string finding = found ? found->finding : "";
    const bool isNews = std::exchange(shownFinding_, finding) != finding || !isSameCase;
    if (!found || !isNews) return;
    const bool hasIr = !found->stage.empty();
    finding_->showText(qt(found->headline()));
    beforeTitle_->showText(
        qt(hasIr ? fmt::format("{}, before {}", found->stage, found->rewrite) : "What was found"));
    afterTitle_->showText(qt(fmt::format("{}, after it", found->stage)));
    after_->parentWidget()->setVisible(hasIr);
    before_->setListing(hasIr ? std::shared_ptr<const Listing>(record, &found->before)
                              : std::make_shared<Listing>(listingOf(found->finding)));
    after_->setListing({record, &found->after});
    if (hasIr)
      stages_->setCurrentIndex(
          static_cast<int>(std::ranges::find(kStageNames, found->stage) - kStageNames.begin()));
  }

  void showStage() {
    const int stage = stages_->currentIndex();
    process_.abandon();
    textLoader_.cancel();
    shownText_ = texts_.contains(stage) ? texts_.at(stage) : nullptr;
    code_->setListing(shownText_ ? std::shared_ptr<const Listing>(shownText_, &shownText_->lines)
                                 : nullptr);
    code_->setEmptyText(shownText_ ? "This stage is empty." : "Compiling…");
    showNode();
    if (!shownText_ && subject_ && isVisible()) compile(stage);
  }

  void compile(int stage) {
    const int needed = stageNeededBy(stage);
    if (needed >= 0 && !texts_.contains(needed)) return compile(needed);
    process_.start(
        actions_.pith,
        {"compile", subject_->file, "--target", "file", "--emit",
         std::string(kStageNames.at(stage))},
        [=, this](const Ending& ending) {
          if (ending.status == 0)
            return read(stage, ending.output, needed < 0 ? nullptr : texts_.at(needed));
          code_->setEmptyText("pith's compiler does not get this far:\n" + ending.problem());
        });
  }

  void read(int stage, const QByteArray& text, const std::shared_ptr<const StageText>& needed) {
    textLoader_.load(
        [=] { return readStage(std::string_view(text.constData(), text.size()), needed.get()); },
        [this, stage](const auto& found) {
          texts_[stage] = found;
          showStage();
        });
  }

  void selectOriginOf(int line) {
    const std::vector<std::string> nodes = shownText_->nodesAt(line);
    if (nodes.empty() || std::ranges::count(nodes, session_.node()) != 0) return;
    const QScopedValueRollback staying(staysInPlace_, true);
    session_.selectNode(nodes.back());
  }

  void showNode() {
    const std::string node = session_.node().substr(session_.node().rfind('/') + 1);
    if (subject_) {
      const auto call = std::ranges::find(subject_->calls, node, &Facts::value_type::first);
      calls_->markRow(
          call == subject_->calls.end() ? -1 : static_cast<int>(call - subject_->calls.begin()));
    }
    const std::shared_ptr<const Case> content = session_.shownCase();
    if (!content) return;
    const std::string linked = shownText_ ? shownText_->nearestNamed(content->graph(), node) : "";
    code_->link(linked.empty() ? std::vector<int>() : shownText_->linesOf(linked), !staysInPlace_);
    const std::string& backend = content->context().backend;
    const std::string whose =
        backend.empty() ? ""
                        : "This is pith's own compiler; the case's back end is " + backend + ".";
    remark_->showText(qt(remarkOn(node, linked) + " " + whose));
  }

  std::string remarkOn(const std::string& node, const std::string& linked) const {
    if (!shownText_) return "";
    if (shownText_->spans.empty()) return "No line of this stage can be tied to a node.";
    if (node.empty()) return "Select a call or a line to see what belongs together.";
    if (linked.empty()) return fmt::format("No line names {}.", node);
    if (linked != node)
      return fmt::format("No line names {}; marked is {}, which depends on it.", node, linked);
    return fmt::format("{} from {}.", counted(std::ssize(code_->linked()), "line"), node);
  }

  TableView* calls_ = new TableView("Calls", new TableModel({{"Call", 16}, {"Op"}}));
  QTabBar* stages_ = named("Stages", new QTabBar);
  QLineEdit* search_ = lineEdit("Search the stage", "Search");
  CodeView* code_ = new CodeView("Stage text", CodeView::Style::Code);
  Label* remark_ = named("Stage remark", new Label({}, Label::Fit::Elided, Tone::Faint));
  Label* finding_ = named("Bisection finding", new Label({}, Label::Fit::Wrapped))->bold();
  Label* beforeTitle_ = new Label({}, Label::Fit::Elided, Tone::Faint);
  Label* afterTitle_ = new Label({}, Label::Fit::Elided, Tone::Faint);
  CodeView* before_ = new CodeView("Before the rewrite", CodeView::Style::Code);
  CodeView* after_ = new CodeView("After the rewrite", CodeView::Style::Code);
  QWidget* sides_;
  QWidget* bisection_;
  QWidget* offer_;
  std::string shownKey_;
  std::string shownFinding_;
  bool staysInPlace_ = false;
  std::shared_ptr<const Compilable> subject_;
  std::map<int, std::shared_ptr<const StageText>> texts_;
  std::shared_ptr<const StageText> shownText_;
  Loader caseLoader_;
  Loader textLoader_;
  Process process_;
};

}  // namespace

Screen* compilerScreen(Session& session, const Actions& actions) {
  return new CompilerScreen(session, actions);
}

}  // namespace pith::gui
