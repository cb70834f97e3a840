#pragma once

#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "core/formats/read.h"

namespace pith::inline core {

// What a reader has to tell about one graph. Findings under one heading are joined into one line,
// so that a thousand lost constants do not give a thousand notes.
class Findings {
 public:
  // A repair, a guess or an omission that still leaves a case to run.
  void note(std::string_view heading, std::string_view item = {}) { add(notes_, heading, item); }
  // Information that is gone, and without which the case cannot run.
  void lack(std::string_view heading, std::string_view item = {}) { add(lacks_, heading, item); }

  // Throws InputError, naming `file`, if the case does not verify.
  FoundGraph finish(std::string format, Case content, const std::string& file) const;

 private:
  struct Entry {
    std::string heading;
    std::vector<std::string> items;
    std::unordered_set<std::string> seen;

    std::string text() const;
  };

  static void add(std::vector<Entry>& entries, std::string_view heading, std::string_view item);

  std::vector<Entry> notes_;
  std::vector<Entry> lacks_;
};

}  // namespace pith::inline core
