#pragma once

// Delta debugging over any content. To run a pass, the search
//
// 1. asks the pass for its edits of the current content, and tries all of them at once;
// 2. then tries each half of the edits, each quarter, and so on down to single edits;
// 3. skips a chunk that gives no valid content, or content that is not smaller;
// 4. moves to the first chunk's content that still shows the failure, asks the pass for its edits
//    again, and goes on at the same place with the same chunk length.
//
// Later chunks are tested ahead on the other workers, but verdicts are taken in order. A schedule
// may also move to larger content to get out of a dead end, so the best content is kept apart.

#include "minifier/search/chunks.h"
#include "minifier/search/tester.h"

namespace pith::minifier {

template <Problem P>
class Search {
 public:
  using Content = typename P::Content;

  Search(P problem, Workers& workers, const Content& start, const Verdict& failure)
      : tester_(std::move(problem), workers),
        workers_(workers),
        best_(stateOf(start, failure)),
        current_(best_) {}

  std::function<void()> afterMove;
  std::function<void()> afterImprovement;

  Tester<P>& tester() { return tester_; }
  const Content& best() const { return best_.content; }
  const Verdict& bestVerdict() const { return best_.verdict; }
  const Content& current() const { return current_.content; }
  const Verdict& currentVerdict() const { return current_.verdict; }
  // That of the last candidate.
  std::string_view pass() const { return pass_; }

  bool isSmallerThanCurrent(const Content& content) const {
    return tester_.problem().sizeOf(content) < current_.size;
  }

  // Each pass once, in order. Returns whether the current content got smaller.
  bool runPasses(const std::vector<Pass<Content>>& passes,
                 const std::function<bool()>& isEnough = {}) {
    bool shrank = false;
    for (Chunks::Position position; !isEnough || !isEnough(); shrank = true) {
      const std::optional<Chunks::Position> taken = moveByFirstChunk(passes, position);
      if (!taken) break;
      position = *taken;
    }
    return shrank;
  }

  // Returns the number of the first candidate that fails the same way, whatever its size.
  std::optional<size_t> moveToFirstFailing(const typename Tester<P>::Candidates& next) {
    std::optional<size_t> taken;
    tester_.testInOrder(
        next, [&](size_t index, const Candidate<Content>& candidate, const Verdict& verdict) {
          pass_ = candidate.pass;
          if (!tester_.problem().showsFailure(verdict)) return false;
          taken = index;
          moveTo(stateOf(candidate.content, verdict));
          return true;
        });
    if (taken && current_.size < best_.size) {
      best_ = current_;
      if (afterImprovement) afterImprovement();
    }
    return taken;
  }

  void returnToBest() { moveTo(best_); }

 private:
  struct State {
    Content content;
    Verdict verdict;
    decltype(std::declval<const P>().sizeOf(std::declval<Content>())) size;
  };

  State stateOf(const Content& content, const Verdict& verdict) const {
    return {content, verdict, tester_.problem().sizeOf(content)};
  }

  void moveTo(State state) {
    current_ = std::move(state);
    if (afterMove) afterMove();
  }

  std::optional<Chunks::Position> moveByFirstChunk(const std::vector<Pass<Content>>& passes,
                                                   Chunks::Position from) {
    Edits<Content> edits;
    const auto enter = [&](size_t pass) {
      edits = passes[pass].editsOf(current());
      return Chunks::Supply{edits.count, edits.combine};
    };
    Chunks chunks(passes.size(), enter, from);
    std::vector<Chunks::Position> positions;
    const auto taken = moveToFirstFailing([&]() -> std::optional<Candidate<Content>> {
      while (const std::optional<Chunks::Chunk> chunk = chunks.next()) {
        workers_.checkDeadline();
        std::optional<Content> edited = edits.apply(chunk->position.first, chunk->length);
        if (!edited || !isSmallerThanCurrent(*edited)) continue;
        positions.push_back(chunk->position);
        return Candidate<Content>{std::move(*edited), passes[chunk->position.pass].name};
      }
      return std::nullopt;
    });
    return taken ? std::optional(positions[*taken]) : std::nullopt;
  }

  Tester<P> tester_;
  Workers& workers_;
  State best_;
  State current_;
  std::string_view pass_;
};

}  // namespace pith::minifier
