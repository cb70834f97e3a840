#pragma once

// What the window is showing: a store, one of its runs, a case and a node. It has no widget.

#include <QTimer>

#include "gui/data/case_record.h"
#include "gui/data/runs.h"
#include "gui/models/loader.h"

namespace pith::gui {

enum class ScreenId : uint8_t { Overview, Failures, Compare, Graph, Tensors, Reduction, Compiler };

enum class Topic : uint8_t {
  Store,  // It has been read again.
  Run,
  Case,
  Node,
  Job,
  Notice,
  Screen,
};

struct Notice {
  std::string text;  // Empty for none.
  bool isProblem = false;
};

class Session {
 public:
  explicit Session(const std::string& database);

  // The watcher has to live as long as events are handled.
  void watch(Topic topic, std::function<void()> watcher);
  void announce(Topic topic) const;

  const std::string& databasePath() const { return database_; }
  // Where jobs leave their cases and results.
  std::string workFolder() const { return database_ + ".repros"; }
  void useDatabase(const std::string& path);
  // Reads the store again. That also happens by itself when another program writes to it.
  void refresh();
  bool hasReadStore() const { return runs_ != nullptr; }
  // Why it could not be read.
  const std::string& storeProblem() const { return storeProblem_; }
  const Runs& runs() const;
  const std::shared_ptr<const Runs>& sharedRuns() const { return runs_; }

  // Null if there is none.
  const RunSummary* run() const { return findRun(runs(), run_); }
  // Also shows its first failure, or that of one bucket.
  void chooseRun(int64_t id, const std::string& bucket = "");
  // Shows the result of that name, if the run has one.
  void chooseCase(int64_t run, const std::string& name);

  const Target& target() const { return target_; }
  void show(const Target& target, int64_t run = 0);
  // For one that has been read already.
  void show(const std::shared_ptr<const CaseRecord>& record);
  // That of the last target stays until the next is read. Null if there is none.
  const std::shared_ptr<const CaseRecord>& caseRecord() const { return caseRecord_; }
  bool isCaseRecordCurrent() const { return caseRecord_ && caseRecord_->target == target_; }

  // The graph screen and the compiler screen show the same graph and node.
  std::shared_ptr<const Case> shownCase() const;
  std::string shownCaseKey() const;
  bool showsShrunk() const {
    return showsShrunk_ && caseRecord_ && caseRecord_->reduction.smallest;
  }
  void showShrunk(bool isShrunk);
  const std::string& node() const { return node_; }
  void selectNode(const std::string& path);

  void saveBucket(const Bucket& bucket);

  ScreenId screen() const { return screen_; }
  void goTo(ScreenId screen);
  // Where to go after opening something, unless the user has asked for another screen.
  void landOn(ScreenId usual);
  void preferLanding(ScreenId screen) { landing_ = screen; }
  const Notice& notice() const { return notice_; }
  void tell(Notice notice);
  // For a loader whose problems the user should see.
  Loader::OnProblem teller();

  // Runs `work` on a connection of its own.
  template <typename Work, typename Done>
  void query(Loader& loader, Work work, Done done) const {
    loader.load(
        [path = database_, work = std::move(work)] {
          Database database = openStore(path);
          return work(database);
        },
        std::move(done));
  }

 private:
  void poll();
  void takeRuns(const std::shared_ptr<const Runs>& runs);
  void readCaseRecord();
  void takeCaseRecord(const std::shared_ptr<const CaseRecord>& record);

  std::string database_;
  std::string stamp_;  // Of its file, when it was last read.
  std::string storeProblem_;
  std::shared_ptr<const Runs> runs_;
  int64_t run_ = 0;
  bool followsNewest_ = true;
  Target target_;
  std::shared_ptr<const CaseRecord> caseRecord_;
  bool showsShrunk_ = false;
  std::string node_;
  ScreenId screen_ = ScreenId::Overview;
  std::optional<ScreenId> landing_;
  Notice notice_;
  std::multimap<Topic, std::function<void()>> watchers_;
  QTimer pollTimer_;
  Loader runsLoader_;
  Loader choiceLoader_;
  Loader recordLoader_;
  Loader editLoader_;
};

// With the store at `path`, if there is one that can be read.
CaseRecord recordAt(const std::string& path, const Target& target,
                    const CaseRecord* earlier = nullptr);

}  // namespace pith::gui
