#include "minifier/toolchains/torch/worker/worker.h"

#include <fmt/core.h>

#include <utility>

namespace pith::minifier {
namespace {

// The worker enforces a test's time limit itself; this only catches a worker that hangs.
constexpr double kGraceSeconds = 120;

}  // namespace

void TorchWorker::warmUpFor(std::string_view backend, std::string_view level) {
  warmUp_ = fmt::format("{} {}", level, backend);
}

void TorchWorker::start(const Environment& environment) {
  if (server_ && !server_->isReady(secondsToAnswer())) giveUp();
  const Zygote::Setup setup = zygoteSetupOf(options_, environment);
  if (server_ && !servesOnce_ && zygote_->setup() == setup) return;
  server_.reset();
  if (auto wanted = Zygote::sharedFor(setup, warmUp_); wanted != zygote_)
    previous_ = std::exchange(zygote_, std::move(wanted));
  versions_ = zygote_->versions();
}

// What is left of the worker ends with its zygote.
void TorchWorker::giveUp() {
  server_.reset();
  zygote_->retire();
  zygote_.reset();
}

double TorchWorker::secondsToAnswer() const {
  return options_.limits.seconds > 0 ? options_.limits.seconds + kGraceSeconds : 0;
}

std::optional<Json> TorchWorker::ask(Json request) {
  const bool isInSearch = options_.takesShortcuts && !warmUp_.empty();
  // The first test is the longest, and does not wait for the warm-up.
  const bool isFirst = isInSearch && zygote_->takeFirstTurn();
  if (!server_) {
    server_.emplace(zygote_->fork(!warmUp_.empty() && !isFirst));
    servesOnce_ = isFirst;
  }
  request.update({{"is_in_search", isInSearch}, {"is_first", isFirst}});
  const std::optional<std::string> answer = server_->ask(jsonLine(request), secondsToAnswer());
  if (answer) return Json::parse(*answer);
  giveUp();
  return std::nullopt;
}

const std::string& TorchWorker::versions() {
  if (versions_.empty()) start({});
  return versions_;
}

}  // namespace pith::minifier
