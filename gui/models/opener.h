#pragma once

#include "gui/models/jobs.h"

namespace pith::gui {

// Tells from its content what a file is, and has the session show it.
class Opener {
 public:
  Opener(Session& session, Jobs& jobs);

  // A database, a result folder, a file with a graph, or a log or table, which is imported.
  void openPath(const std::string& path);
  // As on the command line: a path, or else a run and perhaps one of its cases.
  void openNamed(const std::string& name, const std::string& caseName);
  // An issue page or a log.
  void openText(std::string text);
  // Makes the file's graph that of the shown result, as one from a log has none.
  void attach(const std::string& path);

 private:
  Session& session_;
  Jobs& jobs_;
  Loader loader_;
};

}  // namespace pith::gui
