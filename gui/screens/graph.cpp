#include <fmt/core.h>

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPaintEvent>
#include <QPainter>
#include <QPushButton>
#include <algorithm>
#include <cmath>

#include "core/support/text.h"
#include "gui/models/tables.h"
#include "gui/screens/screen.h"
#include "gui/widgets/graph_view.h"
#include "gui/widgets/table_view.h"

namespace pith::gui {
namespace {

std::string findingOf(const CaseRecord& record) {
  std::vector<std::string> lines;
  if (record.located) {
    // The first line is the node's error, and an indented one is its source. The table has both.
    lines.push_back("Located: " + record.locatedText() + ".");
    const std::vector<std::string_view> said = split(record.located->cause, '\n');
    for (size_t at = 1; at < said.size(); ++at)
      if (!said[at].starts_with(' ')) lines[0] += " " + std::string(said[at]);
  }
  if (record.reduction.smallest) lines.push_back(record.shrunkText());
  if (!lines.empty() || !record.isComplete) return join(lines, "\n\n");
  return "Locate colours the nodes by their error, and Shrink marks those that matter.";
}

class Legend : public QWidget {
 public:
  Legend() { setFixedHeight(fontMetrics().height() + 4); }

 protected:
  void paintEvent(QPaintEvent*) override {
    const Theme& t = theme();
    const std::pair<QString, QColor> keys[] = {
        {"not compared", colourOf(Health::NotCompared, t)},
        {"within its allowed error", colourOf(Health::Right, t)},
        {"up to 10× that", colourOf(Health::Wrong, t)},
        {"more", colourOf(Health::FarOff, t)},
        {"kept by the shrink", t.kept}};
    QPainter painter(this);
    int x = 1;
    for (const auto& [text, colour] : keys) {
      painter.setPen(QPen(colour, colour == t.kept ? 2 : 1));
      painter.setBrush(colour == t.kept ? t.base : t.wash(colour, 0.3));
      painter.drawRect(x, height() / 2 - 5, 14, 10);
      painter.setPen(t.faint);
      painter.drawText(rect().adjusted(x + 20, 0, 0, 0), Qt::AlignVCenter, text);
      x += fontMetrics().horizontalAdvance(text) + 36;
    }
  }
};

class GraphScreen : public Screen {
 public:
  GraphScreen(Session& session, const Actions& actions)
      : Screen(session, actions, {Topic::Case}),
        loader_(session.teller()),
        exporter_(session.teller(), Loader::Keeps::All) {
    view_->onSelect = [this](int node) {
      session_.selectNode(view_->drawing()->diagram().nodes[node].path);
    };
    view_->onFold = [this](int node) { toggle(view_->drawing()->diagram().nodes[node]); };
    session.watch(Topic::Node, [this] { showNode(); });
    connect(graphs_, &QComboBox::activated, [this](int at) {
      const CaseRecord& record = *session_.caseRecord();
      const bool isAttached = !record.hasOwnCase;
      session_.show({isAttached ? record.target.result : 0, record.target.file, at + 1});
    });
    connect(search_, &QLineEdit::textEdited, [this] { search(0); });
    connect(search_, &QLineEdit::returnPressed, [this] {
      search(QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) ? -1 : 1);
    });
    connect(actions.exportGraph, &QAction::triggered, this, [this] { askToExport(); });
    first_ = button("First wrong value", [this] { jumpTo(view_->drawing()->firstWrong); });
    kept_ = button("Next kept call", [this] { jumpToKept(); });
    unfold_ = button("Unfold all", [this] { toggleAll(); });
    facts_->wrapRows();
    facts_->setEmptyText("Select a node to see its arguments, strides and source line.");
    search_->setMinimumWidth(160);
    QWidget* tools =
        row({graphs_, versionChoice(session), Grow{search_}, matches_, first_, kept_, unfold_,
             button("Fit", [this] { view_->fit(); }), buttonFor(actions.exportGraph)});
    setContent(column({tools, Grow{splitter(
                                  "Graph panes", Qt::Horizontal, column({Grow{view_}, new Legend}),
                                  column({summary_, remark_, finding_, Grow{facts_}}), 73)}}),
               view_);
  }

  void focusSearch() override {
    search_->setFocus();
    search_->selectAll();
  }

  void zoom(int steps) override {
    steps == 0 ? view_->fit() : view_->zoomBy(std::pow(1.25, steps));
  }

 private:
  void refresh() override {
    if (showedNoGraph()) return;
    const CaseRecord& record = *session_.caseRecord();
    graphs_->clear();
    for (const std::string& graph : record.graphs) graphs_->addItem(qt(graph));
    graphs_->setCurrentIndex(record.graph - 1);
    graphs_->setVisible(record.graphs.size() > 1);
    finding_->showText(qt(findingOf(record)));
    summary_->showText(qt(counted(session_.shownCase()->graph().callCount(), "call") + ", " +
                          byteText(session_.shownCase()->inputBytes()) + " of inputs"));
    remark_->showText(qt(shortened(record.remark, 200)));
    remark_->setToolTip(plainTip(qt(record.remark)));
    const bool isSameGraph = session_.shownCaseKey() == drawnKey_;
    if (!isSameGraph) {
      open_.clear();
      view_->setDrawing(nullptr, false);
      drawnKey_.clear();
      for (QPushButton* needsDrawing : {first_, kept_, unfold_}) needsDrawing->hide();
      showNode();
    }
    showContent();
    draw(isSameGraph ? view_->drawing() : nullptr);
  }

  // Lays the graph out again, unless an `earlier` drawing has its layout.
  void draw(const std::shared_ptr<const MarkedDrawing>& earlier) {
    const bool reuses = earlier && open_ == drawnOpen_;
    loader_.load(
        [drawing = reuses ? earlier->drawing : nullptr, content = session_.shownCase(),
         open = open_, record = session_.showsShrunk() ? nullptr : session_.caseRecord()] {
          // Errors were measured in the original, and say nothing of the shrunk case.
          NodeMarks marks = record ? marksOf(*record) : NodeMarks();
          if (drawing) return markDrawing(drawing, std::move(marks));
          auto fresh = std::make_shared<Drawing>(Drawing{diagramOf(content, open)});
          fresh->layout = layOut(fresh->diagram);
          return markDrawing(fresh, std::move(marks));
        },
        [this, key = session_.shownCaseKey(), open = open_](const auto& marked) {
          view_->setDrawing(marked, std::exchange(drawnKey_, key) == key);
          drawnOpen_ = open;
          first_->setVisible(marked->firstWrong >= 0);
          kept_->setVisible(!marked->marks.kept.empty());
          unfold_->setVisible(
              std::ranges::any_of(marked->diagram().nodes, &DiagramNode::innerCalls));
          unfold_->setText(open.empty() ? "Unfold all" : "Fold all");
          showNode();
        });
  }

  void showNode() {
    const auto& marked = view_->drawing();
    const int node = marked ? marked->diagram().find(session_.node()) : -1;
    if (node != view_->selected()) view_->select(node);
    const auto& record = session_.caseRecord();
    Facts facts;
    if (node >= 0 && record && record->sourceLines)
      facts = factsOf(marked->diagram(), node, marked->marks, *record->sourceLines);
    if (std::exchange(shownFacts_, facts) != facts) showFacts(facts_->rows(), facts);
  }

  void jumpTo(int node) {
    if (node < 0) return;
    if (view_->scale() < 0.5) view_->zoomBy(1 / view_->scale());
    view_->select(node);
    view_->onSelect(node);
  }

  void jumpToKept() {
    const std::vector<NodeLook>& looks = view_->drawing()->looks;
    const int count = static_cast<int>(looks.size());
    for (int step = 1; step <= count; ++step)
      if (const int node = (view_->selected() + step) % count; looks[node].isKept)
        return jumpTo(node);
  }

  void search(int step) {
    if (!view_->drawing()) return;
    const std::vector<int> found =
        view_->drawing()->diagram().search(search_->text().trimmed().toStdString());
    const int count = static_cast<int>(found.size());
    match_ = step == 0 || count == 0 ? 0 : (match_ + step + count) % count;
    matches_->showText(search_->text().isEmpty() ? QString()
                       : count == 0              ? "no match"
                                                 : qt(fmt::format("{} of {}", match_ + 1, count)));
    if (count > 0) jumpTo(found[match_]);
  }

  void toggle(const DiagramNode& node) {
    if (node.innerCalls == 0 && !node.isFolded) return;
    if (open_.erase(node.path) == 0) open_.insert(node.path);
    draw(nullptr);
  }

  void toggleAll() {
    open_ = open_.empty() ? foldablePaths(session_.shownCase()->graph()) : std::set<std::string>();
    draw(nullptr);
  }

  void askToExport() {
    if (!session_.shownCase()) return;
    session_.goTo(ScreenId::Graph);
    auto* dialog =
        new QFileDialog(this, "Export the graph", "graph.svg", "SVG (*.svg);;PNG (*.png)");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("svg");
    connect(dialog, &QFileDialog::filterSelected, [dialog](const QString& filter) {
      dialog->setDefaultSuffix(filter.left(3).toLower());
    });
    connect(dialog, &QFileDialog::fileSelected,
            [this](const QString& path) { exportTo(path.toStdString()); });
    dialog->open();
  }

  void exportTo(const std::string& path) {
    if (!view_->drawing()) return;
    exporter_.load(
        [marked = view_->drawing(), colours = theme(), path] {
          return exportGraph(*marked, colours, path);
        },
        [this, path](const auto& scale) {
          session_.tell(
              {"Wrote " + path +
               (*scale >= 0.5 ? "" : ". It had to be scaled down; SVG keeps every detail.")});
        });
  }

  GraphView* view_ = new GraphView;
  QComboBox* graphs_ = choiceBox("Graph of the file", 22);
  QLineEdit* search_ = lineEdit("Search nodes", "Search names and ops");
  Label* matches_ = named("Matches", new Label({}, Label::Fit::Whole, Tone::Faint));
  QPushButton* first_;
  QPushButton* kept_;
  QPushButton* unfold_;
  Label* summary_ = (new Label({}, Label::Fit::Elided))->bold();
  Label* remark_ = new Label({}, Label::Fit::Wrapped, Tone::Faint);
  Label* finding_ = named("Graph finding", new Label({}, Label::Fit::Wrapped));
  TableView* facts_ = new TableView("Node facts", factsModel());
  Facts shownFacts_;
  std::set<std::string> open_;
  std::set<std::string> drawnOpen_;
  std::string drawnKey_;
  int match_ = 0;
  Loader loader_;
  Loader exporter_;
};

}  // namespace

Screen* graphScreen(Session& session, const Actions& actions) {
  return new GraphScreen(session, actions);
}

}  // namespace pith::gui
