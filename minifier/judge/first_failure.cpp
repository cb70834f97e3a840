#include "minifier/judge/first_failure.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/ir/editor.h"
#include "core/stand_ins/stand_ins.h"
#include "core/support/error.h"

namespace pith::minifier {
namespace {

constexpr int kOtherSeeds = 2;

// Unscaled noise for floats, and zeros for the rest.
Case withPyTorchsData(const Case& subject, uint64_t seed) {
  return mapStorages(subject, [&](StorageSpec storage) {
    storage.recipe =
        isInexact(storage.dtype) ? Recipe{.seed = ++seed} : Recipe{Recipe::Kind::Constant, 0};
    return storage;
  });
}

}  // namespace

FirstFailure testFirst(const Case& subject, TestPool& pool, const FailureFilter& filter) {
  FirstFailure tested{subject, pool.tryTest(subject, {})};
  if (tested.verdict.failed())
    tested.shortcuts = propertyOf(tested.verdict).shortcutsTo(tested.verdict, pool.options());
  tested.isFound = tested.verdict.failed() && (!filter || filter(tested.verdict));
  return tested;
}

FirstFailure findFailure(const Case& subject, TestPool& pool, const HuntOptions& options) {
  FirstFailure first = testFirst(subject, pool, options.filter);
  first.tests = 1;
  if (first.isFound || (!first.verdict.passed() && !first.verdict.failed())) return first;

  std::vector<std::pair<Case, std::string>> attempts(std::max<int64_t>(options.runs, 1) - 1,
                                                     {subject, ""});
  if (std::ranges::any_of(subject.storages(), [](const auto& storage) { return !storage->data; })) {
    attempts.emplace_back(withPyTorchsData(subject, options.seed),
                          "the kind of data that PyTorch makes up");
    for (uint64_t seed = options.seed + 1; seed <= options.seed + kOtherSeeds; ++seed)
      attempts.emplace_back(fitStandIns(subject, seed), fmt::format("the data of --seed {}", seed));
  }
  for (const auto& [variant, data] : attempts) {
    FirstFailure other = testFirst(variant, pool, options.filter);
    other.tests = ++first.tests;
    // Data that does not fit its uses overflows easily, so only a plain error counts on it.
    const bool isClear = other.verdict.referenceIsFinite &&
                         other.verdict.margin() >= kClearMargin &&
                         !traitsOf(other.verdict).keepsValues && !traitsOf(other.verdict).isTimed;
    if (!other.isFound || (!data.empty() && !isClear)) continue;
    other.mayBeFlaky = true;
    other.verdict.notes.push_back(data.empty()
                                      ? fmt::format("it failed only on run {}", other.tests)
                                      : "it passed at first, and then failed on " + data);
    return other;
  }
  return first;
}

}  // namespace pith::minifier
