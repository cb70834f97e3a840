#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/compare/signature.h"
#include "core/formats/read.h"

namespace pith::minifier {

// Stored verdicts hold only for the data that they were found with, and a program seldom has the
// same data twice. So `capture` resumes a search on the earlier run's graph. It finds that graph
// by a tag beside it, which is there from the start of a search until its end.
class SearchTag {
 public:
  SearchTag(const std::string& graphFile, const Signature& failure, const ReadOptions& reading);

  // The first graph in these folders whose search has not ended, and that differs from ours only in
  // its data.
  std::optional<std::string> findStopped(const std::vector<std::string>& graphFolders) const;
  void putOn(const std::string& graphFile) const;
  static void takeOff(const std::string& graphFile);

 private:
  std::string key_;
};

}  // namespace pith::minifier
