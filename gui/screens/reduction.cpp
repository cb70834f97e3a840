#include <fmt/core.h>

#include <QSignalBlocker>
#include <QSlider>
#include <algorithm>
#include <cmath>

#include "core/support/text.h"
#include "gui/models/tables.h"
#include "gui/screens/screen.h"
#include "gui/widgets/chart.h"
#include "gui/widgets/code_view.h"
#include "gui/widgets/table_view.h"

namespace pith::gui {
namespace {

class ReductionScreen : public Screen {
 public:
  ReductionScreen(Session& session, const Actions& actions)
      : Screen(session, actions, {Topic::Case}), loader_(session.teller()) {
    slider_->setTickPosition(QSlider::TicksBelow);
    slider_->setPageStep(1);
    connect(slider_, &QSlider::valueChanged, [this] { showStep(); });
    for (Chart* chart : {calls_, bytes_})
      chart->onPick = [this](int step) { slider_->setValue(step); };
    difference_->setEmptyText("The data of this step was too large to keep.");
    QWidget* steps = column({step_, slider_, Grow{difference_}});
    setContent(
        column({summary_,
                Grow{splitter("Reduction rows", Qt::Vertical, row({Grow{calls_}, Grow{bytes_}}),
                              splitter("Reduction panes", Qt::Horizontal,
                                       titled("What each pass won", passes_), steps, 42),
                              34)}}),
        slider_);
  }

 private:
  const std::vector<StoredStep>& steps() const { return shown_->reduction.steps; }

  void refresh() override {
    if (showedNoGraph()) return;
    if (session_.caseRecord()->reduction.steps.empty()) {
      return showEmpty("No shrink of this case is on record",
                       "Shrink looks for the smallest case that fails the same way. Its steps show "
                       "here as it takes them.",
                       actions_.shrink);
    }
    showContent();
    const std::shared_ptr<const CaseRecord> old = std::exchange(shown_, session_.caseRecord());
    const bool isSame = old && old->hash == shown_->hash;
    summary_->showText(qt(shown_->shrunkText()));
    showPasses(passes_->rows(), shown_);
    plot(calls_, "Calls", &StoredCase::nodes,
         [](double calls) { return QString::number(calls, 'f', 0); });
    plot(bytes_, "Size of the inputs", &StoredCase::inputBytes, [](double bytes) {
      const int unit = std::min(static_cast<int>(std::log10(std::max(bytes, 1.0)) + 1e-9) / 3, 3);
      constexpr const char* kUnits[] = {"B", "kB", "MB", "GB"};
      return qt(fmt::format("{:.3g} {}", bytes / std::pow(1e3, unit), kUnits[unit]));
    });
    // The slider follows a running shrink, unless the user has moved it back.
    const bool follows = !isSame || slider_->value() == slider_->maximum();
    const QSignalBlocker quiet(slider_);
    slider_->setRange(0, static_cast<int>(steps().size()) - 1);
    if (follows) slider_->setValue(slider_->maximum());
    showStep();
  }

  void plot(Chart* chart, const QString& title, int64_t StoredCase::* size,
            ChartData::Format yText) {
    ChartData data{.kind = ChartData::Kind::Steps,
                   .title = title,
                   .yText = std::move(yText),
                   .xText = [](double seconds) { return qt(fmt::format("{:.4g} s", seconds)); },
                   .isLogarithmic = true};
    for (const StoredStep& step : steps())
      data.points.push_back({step.seconds, static_cast<double>(step.content.*size), qt(step.pass)});
    chart->setData(std::move(data));
  }

  void showStep() {
    const int at = slider_->value();
    const StoredCase& after = steps()[at].content;
    const StoredCase& before = steps()[std::max(at - 1, 0)].content;
    const std::string size = counted(after.nodes, "call") + ", " + byteText(after.inputBytes);
    step_->showText(qt(at == 0 ? "The start: " + size
                               : fmt::format("Step {} of {}, {}: {}", at, slider_->maximum(),
                                             steps()[at].pass, size)));
    calls_->mark(at);
    bytes_->mark(at);
    const std::string key = fmt::format("{} {} {}", shown_->hash, before.id, after.id);
    if (std::exchange(shownKey_, key) == key) return;
    session_.query(
        loader_,
        [before = before.id, after = after.id](Database& database) {
          return stepDifference(database, before, after);
        },
        [this](const auto& lines) { difference_->setListing(lines); });
  }

  Label* summary_ = named("Reduction summary", new Label({}, Label::Fit::Elided))->bold(1.2);
  Chart* calls_ = new Chart("Calls over time");
  Chart* bytes_ = new Chart("Inputs over time");
  TableView* passes_ = new TableView("Passes", passesModel());
  Label* step_ = named("Step", new Label({}, Label::Fit::Elided))->bold();
  QSlider* slider_ = named("Steps", new QSlider(Qt::Horizontal));
  CodeView* difference_ = new CodeView("Step difference", CodeView::Style::Code);
  std::shared_ptr<const CaseRecord> shown_;
  std::string shownKey_;
  Loader loader_;
};

}  // namespace

Screen* reductionScreen(Session& session, const Actions& actions) {
  return new ReductionScreen(session, actions);
}

}  // namespace pith::gui
