#include "minifier/graphs/subjects.h"

#include <algorithm>

#include "core/ir/calls.h"

namespace pith::minifier {

Subjects::Subjects(Case content, const Tracer& tracer, Subject::Policy policy)
    : content_(std::move(content)) {
  for (const Case& call : splitCalls(content_)) subjects_.emplace_back(call, tracer, policy);
}

std::vector<Case> Subjects::calls() const {
  std::vector<Case> all;
  all.reserve(subjects_.size());
  for (const Subject& subject : subjects_) all.push_back(subject.content());
  return all;
}

std::optional<Case> Subjects::editAll(const Edit& edit) {
  std::optional<Case> program = edit(last());
  if (!program || subjects_.size() == 1) return program;
  std::vector<Case> edited = calls();
  edited.back() = *program;
  for (size_t call = 0; call + 1 < edited.size(); ++call)
    edited[call] = edit(of(call)).value_or(edited[call]);
  return joinCalls(*program, edited);
}

std::optional<Case> Subjects::applyToAll(const Reduction& pass, std::span<const Site> sites) {
  return editAll([&](Subject& subject) -> std::optional<Case> {
    if (&subject == &last()) return pass.apply(subject, sites);
    std::vector<Site> shared = pass.sites(subject);
    std::erase_if(shared, [&](const Site& site) { return std::ranges::count(sites, site) == 0; });
    return shared.empty() ? std::nullopt : pass.apply(subject, shared);
  });
}

std::optional<Case> Subjects::applyToOne(size_t call, const Reduction& pass,
                                         std::span<const Site> sites) {
  const std::optional<Case> program = pass.apply(of(call), sites);
  if (!program) return std::nullopt;
  std::vector<Case> edited = calls();
  edited[call] = *program;
  return joinCalls(*program, edited);
}

std::optional<Case> Subjects::withoutCalls(size_t first, size_t count) const {
  std::vector<Case> kept = calls();
  const auto begin = kept.begin() + static_cast<std::ptrdiff_t>(first);
  kept.erase(begin, begin + static_cast<std::ptrdiff_t>(count));
  return kept.empty() ? std::nullopt : std::optional(joinCalls(kept[0], kept));
}

bool Subjects::isBrokenBy(const Case& edited) {
  return std::ranges::any_of(splitCalls(edited),
                             [&](const Case& call) { return last().isBrokenBy(call); });
}

}  // namespace pith::minifier
