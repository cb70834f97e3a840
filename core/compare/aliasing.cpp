#include "core/compare/aliasing.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/support/text.h"

namespace pith::inline core {
namespace {

uint64_t endOf(const Place& place) {
  return place.address + storageSpan(place.sizes, place.strides) * place.width;
}

// Calls visit(address) for each byte of each distinct element.
template <typename Visit>
void forEachByte(const Place& place, Visit visit) {
  Shape sizes = place.sizes;
  for (size_t axis = 0; axis < sizes.size(); ++axis)
    if (place.strides[axis] == 0) sizes[axis] = 1;
  Index at(sizes.size());
  for (bool hasMore = true; hasMore; hasMore = advance(at, sizes)) {
    int64_t offset = 0;
    for (size_t axis = 0; axis < sizes.size(); ++axis) offset += at[axis] * place.strides[axis];
    for (int64_t byte = 0; byte < place.width; ++byte)
      visit(place.address + offset * place.width + byte);
  }
}

bool overlap(const NamedPlace& a, const NamedPlace& b) {
  return a.place && b.place && overlap(*a.place, *b.place);
}

bool haveSameStrides(const Place& a, const Place& b) {
  if (a.sizes != b.sizes || elementCount(a.sizes) == 0) return true;
  for (size_t axis = 0; axis < a.sizes.size(); ++axis)
    if (a.sizes[axis] > 1 && a.strides[axis] != b.strides[axis]) return false;
  return true;
}

std::vector<std::string> notesOnStrides(const Places& actual, const Places& expected) {
  std::string first;
  int64_t others = 0;
  for (size_t i = 0; i < actual.size(); ++i) {
    const std::optional<Place>& got = actual[i].place;
    const std::optional<Place>& wanted = expected[i].place;
    if (!actual[i].isOutput || !got || !wanted || haveSameStrides(*got, *wanted)) continue;
    others += first.empty() ? 0 : 1;
    if (first.empty())
      first = fmt::format("{} has the strides {}, and in the reference {}", actual[i].name,
                          listText(got->strides), listText(wanted->strides));
  }
  if (first.empty()) return {};
  return {others == 0 ? first : fmt::format("{}; those of {} more differ too", first, others)};
}

}  // namespace

bool overlap(const Place& a, const Place& b) {
  const uint64_t begin = std::max(a.address, b.address);
  const uint64_t end = std::min(endOf(a), endOf(b));
  if (elementCount(a.sizes) == 0 || elementCount(b.sizes) == 0 || begin >= end) return false;
  if (a.address == b.address) return true;
  // The columns of one matrix interleave, and share nothing.
  std::vector<bool> isUsed(end - begin);
  forEachByte(a, [&](uint64_t byte) {
    if (byte >= begin && byte < end) isUsed[byte - begin] = true;
  });
  bool isShared = false;
  forEachByte(
      b, [&](uint64_t byte) { isShared |= byte >= begin && byte < end && isUsed[byte - begin]; });
  return isShared;
}

Verdict compareAliasing(const Places& actual, const Places& expected, Views views) {
  Verdict verdict;
  if (actual.size() != expected.size()) return verdict;
  std::vector<std::string> symptoms;
  for (size_t i = 0; i < actual.size(); ++i) {
    for (size_t j = 0; j < i && actual[i].isOutput; ++j) {
      const bool shares = overlap(actual[i], actual[j]);
      if ((!shares && views == Views::MayBeCopied) || shares == overlap(expected[i], expected[j]))
        continue;
      if (verdict.passed()) {
        verdict = Verdict::fail(
            {.kind = kMismatchKind,
             .phase = "run",
             .type = std::string(shares ? kWrongAliasing : kLostAliasing)},
            fmt::format(fmt::runtime(shares ? "{} aliases {}, but should have memory of its own"
                                            : "{} should alias {}, but does not"),
                        actual[i].name, actual[j].name));
        verdict.grade = Grade::Bug;
      }
      verdict.wrongNodes.push_back(actual[i].node);
      symptoms.push_back(fmt::format("{} and {}", actual[i].name, actual[j].name));
      break;
    }
  }
  verdict.symptoms = join(symptoms, ", ");
  verdict.notes = notesOnStrides(actual, expected);
  return verdict;
}

}  // namespace pith::inline core
