#pragma once

// The Python processes of a search over source. graphpith/source holds their code.

#include <memory>
#include <vector>

#include "core/support/files.h"
#include "minifier/programs/recording.h"
#include "minifier/source/source.h"
#include "minifier/toolchains/protocol.h"
#include "minifier/toolchains/torch/worker/line_server.h"

namespace pith::minifier {

// Answers each request of JSON with another, and is started again if it dies.
class Helper {
 public:
  explicit Helper(Command command)
      : command_(std::move(command)), child_(std::make_shared<Child>(command_)), server_(child_) {}

  // Throws Unsupported if it cannot start.
  Json greeting();
  Json ask(const Json& request);
  // The end of the last error in its own code, if any.
  const std::string& fault() const { return fault_; }

 private:
  Command command_;
  std::shared_ptr<Child> child_;
  LineServer server_;
  std::string fault_;
};

struct HelperOptions {
  std::string entry;  // How the program was started, as graphpith/capture/entry.py tells it.
  WatchOptions watching;
  std::string failureType;
  std::string stage;
  std::string wrongValue;
  bool isTrusted = false;  // Candidates may run where the kernel cannot confine them.
  int workers = 1;
};

class Helpers {
 public:
  explicit Helpers(const HelperOptions& options);

  Helper& editor() { return *editor_; }
  // Each worker has a warm process of its own.
  Helper& runner(int worker) { return *runners_[worker]; }
  const Json& entry() const { return entry_; }
  // PyTorch's own variables, which a script has to set itself if it needs them.
  const Json& settings() const { return settings_; }
  // Where a run in eager leaves what it saw of that source.
  std::string tracePath(const Source& source) const;

 private:
  ScratchFolder scratch_;
  Json entry_;
  Json settings_ = Json::object();
  std::unique_ptr<Helper> editor_;
  std::vector<std::unique_ptr<Helper>> runners_;
};

Source sourceOf(const Json& json);
std::vector<Source> sourcesOf(const Json& reply);

}  // namespace pith::minifier
