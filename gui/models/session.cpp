#include "gui/models/session.h"

#include <fmt/core.h>
#include <sys/stat.h>

#include <algorithm>
#include <chrono>

#include "core/support/error.h"
#include "core/support/files.h"

namespace pith::gui {
namespace {

constexpr int kPollMilliseconds = 500;

// Changes with every write. Empty just after one, as the next could get the same time.
std::string stampOf(const std::string& path) {
  using namespace std::chrono;
  struct stat file{};
  if (stat(path.c_str(), &file) != 0) return "none";
  const nanoseconds written = seconds(file.st_mtim.tv_sec) + nanoseconds(file.st_mtim.tv_nsec);
  if (abs(system_clock::now().time_since_epoch() - written) < 20ms) return "";
  return fmt::format("{} {} {}", file.st_ino, file.st_size, written.count());
}

}  // namespace

CaseRecord recordAt(const std::string& path, const Target& target, const CaseRecord* earlier) {
  std::optional<Database> database;
  try {
    database = openStore(path);
  } catch (const InputError&) {
    if (target.result != 0) throw;
  }
  return readCaseRecord(database ? &*database : nullptr, target, earlier);
}

Session::Session(const std::string& database)
    : database_(absolutePath(database)),
      runsLoader_([this](const std::string& problem) {
        const bool isNews = std::exchange(storeProblem_, problem) != problem;
        // A lock passes, so it is tried again.
        if (problem.find("locked") != std::string::npos) stamp_.clear();
        if (!isNews) return;
        tell({problem, true});
        announce(Topic::Store);
      }),
      choiceLoader_(teller()),
      recordLoader_([this](const std::string& problem) {
        tell({problem, true});
        if (isCaseRecordCurrent()) return;
        target_ = {};
        caseRecord_ = nullptr;
        announce(Topic::Case);
      }),
      editLoader_(teller(), Loader::Keeps::All) {
  pollTimer_.callOnTimeout([this] { poll(); });
  pollTimer_.start(kPollMilliseconds);
  refresh();
}

void Session::watch(Topic topic, std::function<void()> watcher) {
  watchers_.emplace(topic, std::move(watcher));
}

void Session::announce(Topic topic) const {
  const auto [first, last] = watchers_.equal_range(topic);
  for (auto watcher = first; watcher != last; ++watcher) watcher->second();
}

void Session::useDatabase(const std::string& path) {
  database_ = absolutePath(path);
  runs_ = nullptr;
  run_ = 0;
  followsNewest_ = true;
  storeProblem_.clear();
  show(Target());
  refresh();
  announce(Topic::Store);
}

void Session::poll() {
  // Reading without a pause would keep the writer waiting.
  if (!Loader::isAnyBusy() && (stamp_.empty() || stamp_ != stampOf(database_))) refresh();
}

void Session::refresh() {
  stamp_ = stampOf(database_);
  runsLoader_.load(
      [path = database_, known = runs_] {
        // A file of no bytes is a database that another pith is about to fill.
        if (!pathExists(path) || (isRegularFile(path) && fileSize(path) == 0)) return Runs();
        Database database = openStore(path);
        return listRuns(database, known ? *known : Runs());
      },
      [this](const auto& runs) { takeRuns(runs); });
}

void Session::takeRuns(const std::shared_ptr<const Runs>& runs) {
  if (!storeProblem_.empty() && notice_.text == storeProblem_) tell({});
  storeProblem_.clear();
  const int64_t failedBefore = run() ? run()->failed : 0;
  runs_ = runs;
  const auto suite = std::ranges::find_if(*runs, &RunSummary::isSuite);
  const int64_t newest = suite != runs->end() ? suite->id : runs->empty() ? 0 : runs->front().id;
  const bool mayMove = !run() || (followsNewest_ && screen_ == ScreenId::Overview);
  const bool moves = mayMove && newest != run_;
  const bool hasFirstFailure =
      !moves && followsNewest_ && failedBefore == 0 && run() && run()->failed > 0;
  if (moves) run_ = newest;
  if (!target_.isEmpty()) readCaseRecord();
  if (run() && target_.file.empty() && !choiceLoader_.isBusy() &&
      (moves || hasFirstFailure || target_.isEmpty())) {
    const bool follows = followsNewest_;
    chooseRun(run_);
    followsNewest_ = follows;
  }
  announce(Topic::Store);
}

const Runs& Session::runs() const {
  static const Runs kNone;
  return runs_ ? *runs_ : kNone;
}

void Session::chooseRun(int64_t id, const std::string& bucket) {
  run_ = id;
  followsNewest_ = false;
  query(
      choiceLoader_, [=](Database& database) { return firstFailure(database, id, bucket); },
      [this](const auto& result) {
        const bool follows = followsNewest_;
        show({*result});
        followsNewest_ = follows;
      });
  announce(Topic::Run);
}

void Session::chooseCase(int64_t run, const std::string& name) {
  run_ = run;
  followsNewest_ = false;
  query(
      choiceLoader_,
      [=](Database& database) {
        if (const int64_t result = resultNamed(database, run, name)) return result;
        throw InputError(fmt::format("run {} has no case {}", run, name));
      },
      [this](const auto& result) { show({*result}); });
  announce(Topic::Run);
}

void Session::show(const Target& target, int64_t run) {
  choiceLoader_.cancel();
  // A new sweep must not take away what the user is looking at.
  followsNewest_ &= target.isEmpty();
  if (run != 0 && std::exchange(run_, run) != run) announce(Topic::Run);
  if (std::exchange(target_, target) == target) return;
  if (target.isEmpty()) {
    recordLoader_.cancel();
    caseRecord_ = nullptr;
    announce(Topic::Case);
    return;
  }
  readCaseRecord();
  announce(Topic::Job);
}

void Session::show(const std::shared_ptr<const CaseRecord>& record) {
  choiceLoader_.cancel();
  recordLoader_.cancel();
  takeCaseRecord(record);
  show(record->target, record->run);
}

void Session::takeCaseRecord(const std::shared_ptr<const CaseRecord>& record) {
  const bool isSameCase = caseRecord_ && caseRecord_->hash == record->hash;
  const auto firstWrong = [](const CaseRecord& of) { return of.located ? of.located->node : ""; };
  if (!isSameCase) showsShrunk_ = false;
  if (!isSameCase || firstWrong(*caseRecord_) != firstWrong(*record)) node_ = firstWrong(*record);
  target_ = record->target;
  caseRecord_ = record;
  announce(Topic::Case);
}

void Session::readCaseRecord() {
  recordLoader_.load([path = database_, target = target_,
                      earlier = caseRecord_] { return recordAt(path, target, earlier.get()); },
                     [this](const auto& record) { takeCaseRecord(record); });
}

std::shared_ptr<const Case> Session::shownCase() const {
  if (!caseRecord_) return nullptr;
  return showsShrunk() ? caseRecord_->reduction.smallest : caseRecord_->content;
}

std::string Session::shownCaseKey() const {
  if (!shownCase()) return "";
  return fmt::format("{} {}", caseRecord_->hash,
                     showsShrunk() ? caseRecord_->reduction.steps.back().content.id : 0);
}

void Session::showShrunk(bool isShrunk) {
  if (std::exchange(showsShrunk_, isShrunk) != isShrunk) announce(Topic::Case);
}

void Session::selectNode(const std::string& path) {
  if (std::exchange(node_, path) != path) announce(Topic::Node);
}

void Session::saveBucket(const Bucket& bucket) {
  editLoader_.load(
      [path = database_, bucket] {
        Database database = openStore(path, Database::Access::Create);
        pith::saveBucket(database, bucket);
        return true;
      },
      [this](const auto&) { refresh(); });
}

void Session::goTo(ScreenId screen) {
  if (std::exchange(screen_, screen) != screen) announce(Topic::Screen);
}

void Session::landOn(ScreenId usual) {
  goTo(std::exchange(landing_, std::nullopt).value_or(usual));
}

void Session::tell(Notice notice) {
  notice_ = std::move(notice);
  announce(Topic::Notice);
}

Loader::OnProblem Session::teller() {
  return [this](const std::string& problem) { tell({problem, true}); };
}

}  // namespace pith::gui
