#pragma once

// Python that stock PyTorch runs. The same case always gives the same files.

#include <string>
#include <vector>

#include "minifier/toolchains/scripts.h"
#include "minifier/toolchains/torch/backends.h"

namespace pith::minifier {

struct ScriptFile {
  std::string path;  // Relative to the script's folder.
  std::string bytes;
};

// Imports, and `class Repro`, whose `forward` takes the Input nodes in order. It constructs layers
// and subgraphs, but whoever runs it registers the tensors of the Attribute nodes, and has called
// requireSafeToRun.
std::string moduleSource(const Case& subject);

// Defines `export(mod, example)`, which gives the exported program.
std::string exportSource(const Case& subject);

// What comes before a script's own code.
struct ScriptHeader {
  std::vector<std::string> comments;
  std::vector<std::string> imports;  // Modules, or files of which there is a copy.
  // Starts Python again if the case has variables that are read before a script's first line.
  bool restarts = false;
  bool checksHeap = false;  // And then also has glibc check each block.
};

// Where a script looks for an imported file, relative to its folder. Empty for a module's name.
std::string copyOfImport(const std::string& module);

struct ReproOptions {
  bool accuracy = false;  // Whether the script compares results unless told otherwise.
  ScriptHeader header;
  // If false, stand-in data is not written, and PyTorch makes up its own.
  bool exactStandIns = true;
  bool trust = false;  // Skips requireSafeToRun.
};

// `repro.py`, of the kind that the case's level names, and then its data files. It holds one call.
std::vector<ScriptFile> writeRepro(const Case& subject, const ReproOptions& options = {});

struct StandaloneOptions {
  // With OneCall, Dynamo does not look inside the function. With Breaks, it may break the graph.
  enum class Entry { TorchCompile, OneCall, Breaks, Inductor };

  Entry entry = Entry::TorchCompile;
  std::string backend = "inductor";  // One with its own launcher is entered through that.
  bool exactData = true;  // If false, large tensors are seeded noise, and there are no data files.
  ScriptCheck check;
  ScriptHeader header;
  bool trust = false;  // Skips requireSafeToRun.
};

// `standalone.py`, and then its data files, which are among those of writeRepro.
std::vector<ScriptFile> writeStandalone(const Case& subject, const StandaloneOptions& options = {});

}  // namespace pith::minifier
