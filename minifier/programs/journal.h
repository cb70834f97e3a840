#pragma once

// graphpith/capture/journal.py writes what this reads.

#include "minifier/programs/recording.h"
#include "minifier/toolchains/protocol.h"

namespace pith::minifier {

class JournalReader {
 public:
  JournalReader(std::string folder, std::string graphFolder)
      : folder_(std::move(folder)), graphFolder_(std::move(graphFolder)) {}

  // Takes in the events that are new.
  const Recording& catchUp();
  // Once the program has ended.
  Recording finish(const Exit& exit);

 private:
  struct Event;
  void apply(const Event& event);
  void addCall(const Event& event);
  void addTally(const Event& event);
  void addNote(const std::string& text);

  std::string folder_;
  std::string graphFolder_;
  int64_t bytesRead_ = 0;
  std::map<std::string, CallCounts> counts_;  // By process and function.
  Recording recording_;
};

// Of what graphpith/calls/finding.py says about a call.
Verdict verdictOfFinding(const Json& finding);

}  // namespace pith::minifier
