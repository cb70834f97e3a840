#include "gui/models/loader.h"

#include <QCoreApplication>
#include <QThreadPool>
#include <algorithm>
#include <deque>

#include "core/support/error.h"

namespace pith::gui {
namespace {

int busyLoaders = 0;  // Used on the window's thread alone.

QThreadPool* threads() {
  // With more threads than cores, a long query does not make a short one wait.
  constexpr int kLeastThreads = 8;
  QThreadPool* pool = QThreadPool::globalInstance();
  if (pool && pool->maxThreadCount() < kLeastThreads) pool->setMaxThreadCount(kLeastThreads);
  return pool;
}

}  // namespace

std::string problemText(const std::exception& error) {
  std::string text = error.what();
  if (const auto* input = dynamic_cast<const InputError*>(&error))
    if (const std::string place = input->location().text(); !place.empty())
      text = place + ": " + text;
  if (const auto* ours = dynamic_cast<const UserError*>(&error); ours && !ours->hint().empty())
    text += "\n" + ours->hint();
  return text;
}

struct Loader::State {
  OnProblem onProblem;
  Keeps keeps;
  std::deque<std::function<Delivery()>> waiting;
  bool isRunning = false;
  bool isWanted = false;  // The result of what is running.
};

Loader::Loader(OnProblem onProblem, Keeps keeps)
    : state_(std::make_shared<State>(State{std::move(onProblem), keeps})) {}

Loader::~Loader() { cancel(); }

void Loader::cancel() {
  state_->waiting.clear();
  state_->isWanted = false;
}

bool Loader::isBusy() const { return state_->isRunning; }

bool Loader::isAnyBusy() { return busyLoaders > 0; }

void Loader::enqueue(std::function<Delivery()> work) {
  if (state_->keeps == Keeps::Latest) cancel();
  state_->waiting.push_back(std::move(work));
  startNext(state_);
}

void Loader::startNext(const std::shared_ptr<State>& state) {
  if (state->isRunning || state->waiting.empty()) return;
  state->isRunning = state->isWanted = true;
  ++busyLoaders;
  threads()->start([state, work = std::move(state->waiting.front())] {
    Delivery deliver;
    try {
      deliver = work();
    } catch (const std::exception& error) {
      deliver = [state, text = problemText(error)] { state->onProblem(text); };
    }
    QMetaObject::invokeMethod(QCoreApplication::instance(), [state, deliver] {
      state->isRunning = false;
      if (state->isWanted) deliver();
      startNext(state);
      --busyLoaders;
    });
  });
  state->waiting.pop_front();
}

void Loader::later(const std::function<void()>& work) {
  QThreadPool* pool = QCoreApplication::instance() ? threads() : nullptr;
  if (!pool || !pool->tryStart(work)) work();
}

}  // namespace pith::gui
