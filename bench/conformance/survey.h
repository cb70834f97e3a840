#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pith {

struct Sampling {
  int seed = 0;
  double share = 1;  // Of OpInfo's pairs of op and dtype.
  int limit = 80;    // Of calls for each overload.
};

// Has an interpreter with torch and expecttest write the records of OpInfo's calls to `path`.
void recordOpInfo(const std::string& python, const std::string& path, const Sampling& sampling);

struct Disagreement {
  std::string call;
  std::string difference;
  std::string reason;  // From reasons.tsv; empty if that has none.
};

struct Survey {
  // Of the calls that eager accepts.
  int overloads = 0;
  int calls = 0;
  std::vector<Disagreement> disagreements;
  // The calls that it rejects, and how many of those pith rejects too.
  int invalidCalls = 0;
  int rejected = 0;
};

// `backend` is "ref" or "cpu".
Survey survey(const std::string& path, std::string_view backend);

}  // namespace pith
