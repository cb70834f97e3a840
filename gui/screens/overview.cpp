#include <fmt/core.h>

#include <QPushButton>
#include <QTableView>

#include "core/support/text.h"
#include "gui/models/tables.h"
#include "gui/screens/screen.h"
#include "gui/widgets/chart.h"
#include "gui/widgets/table_view.h"

namespace pith::gui {
namespace {

constexpr size_t kRunsInATrend = 30;

QString timeText(double seconds) {
  if (seconds == 0) return "0";
  return qt(seconds < 1 ? fmt::format("{:.3g} ms", seconds * 1e3)
                        : fmt::format("{:.4g} s", seconds));
}

class Overview : public Screen {
 public:
  Overview(Session& session, const Actions& actions)
      : Screen(session, actions, {Topic::Store, Topic::Run}),
        trendLoader_(session.teller()),
        bucketLoader_(session.teller()) {
    failures_ = named("Show failures", button({}, [this] { showFailures(""); }));
    failures_->setFont(name_->font());
    runs_->onCurrent = [this](int row) { session_.chooseRun(session_.runs()[row].id); };
    runs_->onOpen = [this](int) { session_.goTo(ScreenId::Failures); };
    buckets_->onOpen = [this](int row) { showFailures((*bucketList_)[row].id); };
    connect(buckets_, &QTableView::clicked,
            [this](const QModelIndex& at) { buckets_->onOpen(at.row()); });
    setContent(
        column({row({Grow{column({name_, details_})}, failures_}),
                Grow{splitter("Overview rows", Qt::Vertical,
                              row({Grow{rate_}, Grow{compile_}, Grow{speed_}}),
                              splitter("Overview tables", Qt::Horizontal, titled("Runs", runs_),
                                       titled("Largest buckets", buckets_), 50),
                              36)}}),
        runs_);
  }

 private:
  void showFailures(const std::string& bucket) {
    if (!session_.run()) return;
    session_.chooseRun(session_.run()->id, bucket);
    session_.goTo(ScreenId::Failures);
  }

  void refresh() override {
    if (showedNoRuns()) return;
    showContent();
    const RunSummary* run = session_.run();
    if (!run) return;
    if (shownRuns_ != session_.sharedRuns())
      showRuns(runs_->rows(), shownRuns_ = session_.sharedRuns());
    const bool isAnother = std::exchange(shownRun_, run->id) != run->id;
    runs_->markRow(static_cast<int>(run - session_.runs().data()), isAnother);
    showHeadline(*run);
    session_.query(
        trendLoader_,
        [series = seriesUpTo(session_.runs(), run->id, kRunsInATrend)](Database& database) {
          return trendOf(database, series);
        },
        [this](const auto& trend) { showTrend(*trend); });
    session_.query(
        bucketLoader_, [id = run->id](Database& database) { return listBuckets(database, id); },
        [this](const auto& buckets) {
          const int row = buckets_->currentRow();
          showBuckets(buckets_->rows(), bucketList_ = buckets);
          buckets_->markRow(row, false);
        });
  }

  void showHeadline(const RunSummary& run) {
    std::string text =
        fmt::format("Run {}, {}, {}: {} of {} pass", run.id, run.command,
                    localTime(run.started).toStdString(), run.passed, run.results - run.skipped);
    if (run.incomplete > 0) text += fmt::format(", {} incomplete", run.incomplete);
    if (!run.versions.empty()) text += ". " + run.versions;
    name_->showText(qt(run.title()));
    details_->showText(qt(text));
    failures_->setText(qt(fmt::format("  {}  ›  ", counted(run.failed, "failure"))));
    buckets_->setEmptyText(run.failed == 0 ? "Nothing failed in this run."
                           : run.isSuite() ? "The failures of this run came with no error text."
                                           : "Only sweeps and imported logs have buckets.");
  }

  void showTrend(const std::vector<TrendPoint>& trend) {
    const auto plot = [&](Chart* chart, ChartData data, const auto& valueOf) {
      std::vector<int64_t> ids;
      for (const TrendPoint& point : trend) {
        if (valueOf(point) <= 0 && data.top == 0) continue;
        data.points.push_back(
            {0, valueOf(point),
             qt(fmt::format("#{}\n", point.run.id)) + localTime(point.run.started)});
        ids.push_back(point.run.id);
      }
      chart->setData(std::move(data));
      chart->mark(!ids.empty() && ids.back() == shownRun_ ? static_cast<int>(ids.size()) - 1 : -1);
      chart->onPick = [this, ids](int point) { session_.chooseRun(ids[point]); };
    };
    plot(rate_,
         {.title = "Pass rate",
          .yText = [](double percent) { return qt(fmt::format("{:.3g}%", percent)); },
          .top = 100},
         [](const TrendPoint& point) { return 100 * point.run.passRate(); });
    const bool isSample = !trend.empty() && trend.back().run.results > kMostCasesInAMean;
    const QString mean =
        isSample ? qt(fmt::format(" (first {} cases)", kMostCasesInAMean)) : " (geometric mean)";
    plot(compile_,
         {.title = "Compile time" + mean,
          .emptyText = "These runs have no compile times.",
          .yText = timeText},
         [](const TrendPoint& point) { return point.compileSeconds; });
    const bool hasEager = !trend.empty() && trend.back().speedUp > 0;
    plot(speed_,
         {.title = (hasEager ? "Speed-up over eager" : "Run time") + mean,
          .emptyText = "These runs were not timed.\nSweep with --timed.",
          .yText =
              hasEager ? [](double ratio) { return qt(fmt::format("{:.3g}×", ratio)); } : timeText},
         [=](const TrendPoint& point) { return hasEager ? point.speedUp : point.runSeconds; });
  }

  Label* name_ = (new Label({}, Label::Fit::Elided))->bold(1.4);
  Label* details_ = named("Run details", new Label({}, Label::Fit::Elided, Tone::Faint));
  QPushButton* failures_;
  Chart* rate_ = new Chart("Pass rate");
  Chart* compile_ = new Chart("Compile time");
  Chart* speed_ = new Chart("Speed");
  TableView* runs_ = new TableView("Runs", runsModel());
  TableView* buckets_ = new TableView("Buckets", bucketsModel());
  std::shared_ptr<const Runs> shownRuns_;
  int64_t shownRun_ = 0;
  std::shared_ptr<const std::vector<Bucket>> bucketList_;
  Loader trendLoader_;
  Loader bucketLoader_;
};

}  // namespace

Screen* overviewScreen(Session& session, const Actions& actions) {
  return new Overview(session, actions);
}

}  // namespace pith::gui
