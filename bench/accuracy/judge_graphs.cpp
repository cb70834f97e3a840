// Checks graphs on Inductor as `pith check` does, and then again with errors planted in the results
// that Inductor gave. Each run is made once. rates.py reads what this prints.
//
// usage: judge_graphs PYTHON plant|healthy FILE...
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "core/formats/read.h"
#include "core/support/text.h"
#include "minifier/judge/comparison.h"
#include "minifier/judge/judge.h"

namespace pith::minifier {
namespace {

constexpr const char* kInductor = "torch:inductor";

using Plant = void (*)(std::vector<double>& values, int64_t rowLength);

void addBias(std::vector<double>& values, int64_t) {
  for (double& value : values) value *= 1.02;
}

// The position of the item of median size, among those that are not zero.
int64_t typicalOf(const std::vector<double>& sizes) {
  std::vector<int64_t> order;
  for (int64_t i = 0; i < std::ssize(sizes); ++i)
    if (sizes[i] != 0 && std::isfinite(sizes[i])) order.push_back(i);
  std::ranges::sort(order, {}, [&](int64_t i) { return std::abs(sizes[i]); });
  return order.empty() ? 0 : order[order.size() / 2];
}

void zeroRow(std::vector<double>& values, int64_t rowLength) {
  std::vector<double> sums(values.size() / rowLength);
  for (size_t i = 0; i < values.size(); ++i) sums[i / rowLength] += std::abs(values[i]);
  std::fill_n(values.begin() + typicalOf(sums) * rowLength, rowLength, 0);
}

void moveElement(std::vector<double>& values, int64_t) { values[typicalOf(values)] *= 1.05; }

enum class Target : uint8_t { Every, First, Largest };
constexpr std::string_view kTargetNames[] = {"every", "first", "largest"};

std::vector<size_t> positionsOf(Target target, const std::vector<Value>& outputs) {
  std::vector<size_t> floats;
  for (size_t i = 0; i < outputs.size(); ++i)
    if (outputs[i].isTensor() && isFloat(outputs[i].tensor().dtype()) &&
        outputs[i].tensor().count() > 0)
      floats.push_back(i);
  if (target == Target::Every || floats.empty()) return floats;
  const auto count = [&](size_t i) { return outputs[i].tensor().count(); };
  return {target == Target::First ? floats[0] : std::ranges::max(floats, {}, count)};
}

Outcome planted(Outcome outcome, Plant plant, Target target) {
  if (!plant || outcome.calls.empty()) return outcome;
  std::vector<Value>& outputs = outcome.calls[0].outputs;
  for (const size_t position : positionsOf(target, outputs)) {
    const Tensor& right = outputs[position].tensor();
    const Tensor copy = right.copyAs(right.dtype());
    std::vector<double> values = copy.values<double>();
    const auto last = std::ranges::find_if(copy.sizes().rbegin(), copy.sizes().rend(),
                                           [](int64_t size) { return size > 1; });
    plant(values, last == copy.sizes().rend() ? 1 : *last);
    copy.assign(values);
    outputs[position] = copy;
  }
  return outcome;
}

class GraphJudge {
 public:
  GraphJudge(Runners& runners, const std::string& file)
      : runners_(runners), file_(file), subject_(readDocument(file).graphs[0].content) {
    runners_.of(kInductor).warmUp(subject_);
  }

  void judge(std::string_view name, Plant plant, Target target) {
    const RunFunction run = [&](const std::string& backend, const Case& variant, const Job& job) {
      const Outcome& outcome = runOnce(backend, variant, job);
      return backend == kInductor ? planted(outcome, plant, target) : outcome;
    };
    const Verdict verdict = verdictOf([&] {
      const Outcome actual = run(kInductor, subject_, {.wantsResults = true});
      if (!actual.verdict.passed()) return actual.verdict;
      return unlessLeftToEager(compareWithBackend(subject_, actual, {"torch:eager"}, run), actual);
    });
    fmt::print("{}\t{}\t{}\t{}\t{}\n", file_, name, kTargetNames[static_cast<int>(target)],
               nameOf(verdict.status), verdict.summary);
    std::fflush(stdout);
  }

 private:
  const Outcome& runOnce(const std::string& backend, const Case& variant, const Job& job) {
    // The variants of one graph that are given the same job differ in their data.
    const auto hashOf = [](const auto& storage) {
      return storage->data ? storage->data->hash() : "";
    };
    const std::string key = fmt::format(
        "{} {} {} {} {} {} {}", backend, join(variant.storages(), "", hashOf),
        static_cast<int>(variant.context().level), static_cast<int>(job.draws), job.followsDraws,
        static_cast<int>(job.precision), job.roundingSeed.value_or(-1));
    const auto known = runs_.find(key);
    return known != runs_.end() ? known->second : runs_[key] = runners_.run(backend, variant, job);
  }

  Runners& runners_;
  std::string file_;
  Case subject_;
  std::map<std::string, Outcome> runs_;
};

}  // namespace
}  // namespace pith::minifier

int main(int argc, char** argv) try {
  using namespace pith;
  using namespace pith::minifier;
  const std::vector<std::string> words(argv, argv + argc);
  Runners runners({.python = words.at(1)});
  for (const std::string& file : std::span(words).subspan(3)) {
    GraphJudge graph(runners, file);
    graph.judge("healthy", nullptr, Target::Every);
    if (words.at(2) != "plant") continue;
    for (const Target target : {Target::Every, Target::First, Target::Largest}) {
      graph.judge("bias", addBias, target);
      graph.judge("row", zeroRow, target);
      graph.judge("element", moveElement, target);
    }
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
