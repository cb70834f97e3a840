#include "minifier/fuzz/campaign.h"

#include <algorithm>
#include <deque>

#include "core/process/interrupt.h"
#include "core/support/hash.h"
#include "core/support/stopwatch.h"
#include "minifier/fuzz/random_case.h"

namespace pith::minifier {
namespace {

constexpr size_t kMostWrongResults = 30;
// For each worker, so that one slow test leaves none idle.
constexpr size_t kLookAhead = 16;

std::string wrongOpOf(const FuzzFailure& failure) {
  const Graph& graph = failure.content.graph();
  for (const Node& node : graph.nodes()) {
    if (std::ranges::count(failure.verdict.wrongNodes, node.name) == 0) continue;
    return node.isGetItem() ? graph.node(node.operands()[0]).target : node.target;
  }
  return "";
}

void addFailure(FuzzTally& tally, FuzzFailure failure) {
  ++tally.failed;
  auto bucket = std::ranges::find_if(tally.buckets, [&](const FuzzBucket& known) {
    return known.examples[0].verdict.signature.matches(failure.verdict.signature);
  });
  if (bucket == tally.buckets.end()) bucket = tally.buckets.emplace(bucket);
  ++bucket->count;
  if (bucket->examples.size() < kMostWrongResults &&
      std::ranges::count(bucket->examples, wrongOpOf(failure), wrongOpOf) == 0)
    bucket->examples.push_back(std::move(failure));
}

void count(FuzzTally& tally, const FuzzFailure& tested) {
  ++tally.graphs;
  const Verdict& verdict = tested.verdict;
  if (verdict.failed()) return addFailure(tally, tested);
  ++(verdict.passed()                    ? tally.passed
     : verdict.status == Status::Invalid ? tally.invalid
                                         : tally.unsupported);
  if (!verdict.passed()) ++tally.untested[maskMessage(verdict.summary)];
}

}  // namespace

Case fuzzCase(const FuzzOptions& options, int64_t number) {
  Context context = options.context;
  // Inductor by itself takes only graphs that have been decomposed and made functional.
  const bool isPublic = toolchainOf(context.backend).takesOnlyPublicOps();
  if (isPublic) context.level = Level::Dynamo;
  return randomCase(randomWord(options.seed, number), options.mostCalls,
                    isPublic ? Ops::Public : Ops::All)
      .with(context);
}

FuzzTally fuzz(const FuzzOptions& options, TestPool& pool,
               const std::function<void(const FuzzTally&)>& afterTest) {
  FuzzTally tally;
  std::deque<std::pair<Workers::Ticket, std::shared_ptr<FuzzFailure>>> running;
  const Stopwatch watch;
  pool.workers().setDeadline(options.seconds);
  try {
    for (int64_t next = 0; options.count == 0 || tally.graphs < options.count;
         running.pop_front()) {
      while (running.size() < kLookAhead * pool.workers().count() &&
             (options.count == 0 || next < options.count)) {
        const auto test = std::make_shared<FuzzFailure>(FuzzFailure{next++});
        const auto work = [=](Judge& judge) {
          test->content = fuzzCase(options, test->number);
          test->verdict = judge.tryTest(test->content);
        };
        running.emplace_back(pool.submit(work), test);
      }
      pool.workers().wait(running.front().first);
      count(tally, *running.front().second);
      if (afterTest) afterTest(tally);
    }
  } catch (const Interrupted&) {
    // What was found so far is the result.
    tally.wasInterrupted = options.seconds == 0 || watch.seconds() < options.seconds;
  }
  pool.workers().setDeadline(0);
  return tally;
}

}  // namespace pith::minifier
