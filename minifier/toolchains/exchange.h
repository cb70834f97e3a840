#pragma once

#include <map>
#include <string>

#include "core/ir/case.h"
#include "core/support/files.h"

namespace pith::minifier {

// The scratch folder through which cases go to child processes and results come back.
class Exchange {
 public:
  const std::string& root() const { return scratch_.path(); }
  // Raw storages, named by Storage::hash(), which many candidates share.
  std::string dataFolder() const { return scratch_.file("data"); }

  // Empties the folder for one job and returns it. Also bounds the data folder, so call this first.
  std::string beginJob(const Case& subject);
  // The file that holds a storage's bytes, real or stand-in.
  std::string fileOf(const StorageSpec& storage);

 private:
  ScratchFolder scratch_;
  std::map<std::string, int64_t> fileSizes_;
  int64_t totalBytes_ = 0;
};

}  // namespace pith::minifier
