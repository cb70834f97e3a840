#include <fmt/core.h>

#include <QComboBox>
#include <algorithm>

#include "core/support/text.h"
#include "gui/models/tables.h"
#include "gui/screens/screen.h"
#include "gui/widgets/chart.h"
#include "gui/widgets/table_view.h"

namespace pith::gui {
namespace {

// At each end of the chart.
constexpr size_t kMostBars = 40;

QString summaryOf(const RunSummary* run) {
  if (!run) return {};
  return qt(fmt::format("{} of {} pass, {} failed{}{}", run->passed, run->results - run->skipped,
                        run->failed, run->versions.empty() ? "" : ". ", run->versions));
}

// The run before it of the same name, or else the nearest sweep or import.
int64_t counterpartOf(const Runs& runs, int64_t id) {
  if (const Runs series = seriesUpTo(runs, id, 2); series.size() == 2) return series[0].id;
  const auto nearest = std::ranges::min_element(runs, {}, [&](const RunSummary& run) {
    return std::tuple(run.id == id, !run.isSuite(), run.id > id, std::abs(run.id - id));
  });
  return nearest->id;
}

class Compare : public Screen {
 public:
  Compare(Session& session, const Actions& actions)
      : Screen(session, actions, {Topic::Store, Topic::Run}), loader_(session.teller()) {
    for (RunChoice* choice : {before_, after_})
      connect(choice, &QComboBox::activated, [this] { load(); });
    changes_->setEmptyText("Every case ended the same way in both runs.");
    changes_->onOpen = [this](int row) {
      const RowChange& change = comparison_->changes[row];
      followed_ = change.after ? after_->run() : before_->run();
      session_.chooseCase(followed_, change.name);
      session_.goTo(ScreenId::Failures);
    };
    const auto side = [](const QString& title, RunChoice* choice, Label* summary) {
      return Grow{column({row({(new Label(title))->bold(), Grow{choice}}), summary})};
    };
    setContent(
        column(
            {row({side("Before", before_, beforeSummary_), side("  After", after_, afterSummary_)}),
             counts_, Grow{splitter("Compare panes", Qt::Horizontal, changes_, speed_, 68)}}),
        changes_);
  }

 private:
  void refresh() override {
    if (showedNoRuns()) return;
    if (session_.runs().size() < 2) {
      return showEmpty("There is only one run",
                       "Sweep again, or open another log, to see what has changed.", actions_.open);
    }
    showContent();
    const int64_t chosen = session_.run() ? session_.run()->id : session_.runs()[0].id;
    const bool follows = std::exchange(followed_, chosen) != chosen || before_->run() == 0;
    before_->offer(session_.sharedRuns(),
                   follows ? counterpartOf(session_.runs(), chosen) : before_->run());
    after_->offer(session_.sharedRuns(), follows ? chosen : after_->run());
    load();
  }

  void load() {
    beforeSummary_->showText(summaryOf(findRun(session_.runs(), before_->run())));
    afterSummary_->showText("  " + summaryOf(findRun(session_.runs(), after_->run())));
    session_.query(
        loader_,
        [before = before_->run(), after = after_->run()](Database& database) {
          return compareRuns(database, before, after);
        },
        [this](const auto& comparison) { showComparison(comparison); });
  }

  void showComparison(const std::shared_ptr<const Comparison>& comparison) {
    const int row = changes_->currentRow();
    showChanges(changes_->rows(), comparison_ = comparison);
    changes_->markRow(row, false);
    std::vector<std::string> counts;
    for (const Change change : kChanges)
      if (const int64_t count = comparison->counts.at(static_cast<size_t>(change)))
        counts.push_back(fmt::format("{} {}", count, nameOf(change)));
    counts_->showText(counts.empty() ? "Nothing changed" : qt(join(counts, ", ")));
    const std::vector<SpeedUp>& all = comparison->speedUps;
    ChartData data{
        .kind = ChartData::Kind::Ratios,
        .title = all.empty() ? "Speed-up"
                             : qt(fmt::format("Speed-up: {:.3g}× over {}", comparison->meanSpeedUp,
                                              counted(std::ssize(all), "case"))),
        .emptyText = "No case was timed in both runs.\nSweep with --timed.",
        .yText = [](double ratio) {
          return qt(fmt::format("{:.{}f}×", ratio, ratio < 0.1 ? 3 : 2));
        }};
    for (size_t at = 0; at < all.size(); ++at) {
      if (at == kMostBars) at = std::max(at, all.size() - kMostBars);
      data.points.push_back({0, all[at].ratio, qt(all[at].name)});
    }
    speed_->setData(std::move(data));
  }

  RunChoice* before_ = new RunChoice("Before", 20);
  RunChoice* after_ = new RunChoice("After", 20);
  Label* beforeSummary_ = new Label({}, Label::Fit::Elided, Tone::Faint);
  Label* afterSummary_ = new Label({}, Label::Fit::Elided, Tone::Faint);
  Label* counts_ = named("Change counts", new Label({}, Label::Fit::Elided))->bold(1.2);
  TableView* changes_ = new TableView("Changes", changesModel());
  Chart* speed_ = new Chart("Speed-up");
  int64_t followed_ = 0;  // The session's run, when the two were last chosen for it.
  std::shared_ptr<const Comparison> comparison_;
  Loader loader_;
};

}  // namespace

Screen* compareScreen(Session& session, const Actions& actions) {
  return new Compare(session, actions);
}

}  // namespace pith::gui
