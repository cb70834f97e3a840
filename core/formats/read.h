#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/ir/case.h"

namespace pith::inline core {

struct ReadOptions {
  std::string dataFolder;  // Where saved tensors and archives are, if they have moved.
  bool trust = false;      // Keep settings and variables that could load code or touch files.
};

struct FoundGraph {
  std::string format;  // "pith", "aot", "dynamo", "aoti", "readable", "pt2" or "jit".
  Case content;
  std::vector<std::string> notes;  // What was repaired, guessed or left out.
  std::string missing;             // Why it cannot be run; empty if it is complete.
  bool plainStandIns = false;      // Its recipes are placeholders, to be fitted to their uses.
  bool accuracy = false;           // The script reports a wrong result rather than a crash.
};

struct Document {
  std::vector<FoundGraph> graphs;  // In the order of the file, and never empty.
  std::vector<std::string> notes;
};

// Reads a file, a folder, or standard input for "-", and executes none of it. The form is told
// from the content. Every case passes verify(). Throws InputError if there is no graph.
Document readDocument(const std::string& path, const ReadOptions& options = {});
// `name` appears in messages, and saved data is also looked for beside it.
Document parseDocument(std::string_view text, const std::string& name,
                       const ReadOptions& options = {});

// Why a graph of the file is left out of the document, or "" if none is.
std::string unreadGraphOf(const Document& document);
// Whether a text file has a graph in it, even a damaged one.
bool seemsToHoldAGraph(const std::string& file);

}  // namespace pith::inline core
