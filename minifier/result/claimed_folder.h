#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/store/database.h"
#include "core/support/file_lock.h"
#include "minifier/judge/request.h"

namespace pith::minifier {

// An output folder that one command has to itself. Nothing in it is replaced: what an earlier
// command wrote moves into `earlier-N` with any edits, and the user's own files stay where they
// are. Everything here throws InputError, also for a folder that is in use.
class ClaimedFolder {
 public:
  // With no `named` folder, it makes the first of `stem`, `stem-2` and so on that does not exist.
  // `inputs` are the words of the command that may name files which it reads.
  ClaimedFolder(const std::string& named, const std::string& stem, Notes note,
                std::vector<std::string> inputs = {});
  // A folder that was made for nothing is removed again.
  ~ClaimedFolder();
  ClaimedFolder(const ClaimedFolder&) = delete;
  ClaimedFolder& operator=(const ClaimedFolder&) = delete;

  const std::string& path() const { return path_; }
  std::string graphFolder() const { return path_ + "/graphs"; }
  // Those that earlier runs of the same command may have written, newest first.
  std::vector<std::string> earlierGraphFolders() const;

  // Tells before any work is done whether beginResult() would refuse.
  void requireRoomForResult() const;
  // Makes room for the files of a shrink. Records that name the earlier result follow it.
  void beginResult(Database& database) const;
  // Makes an empty graphFolder(). An earlier result moves with the graphs that it came from.
  void beginGraphs(Database& database) const;

 private:
  bool tryToClaim(const std::string& path, bool mustBeNew);
  bool holds(const std::string& name) const;
  std::vector<std::string> resultParts() const;
  void requireMovable(const std::string& name, const std::string& mark) const;
  void setAside(const std::vector<std::string>& names, Database& database) const;

  std::string path_;
  std::string stem_;  // Empty if the folder was named.
  Notes note_;
  std::vector<std::string> inputs_;
  bool wasMade_ = false;
  std::optional<FileLock> lock_;
};

}  // namespace pith::minifier
