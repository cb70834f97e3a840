#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "minifier/toolchains/torch/script/writers.h"

namespace pith::minifier {

constexpr std::string_view kOutputForms[] = {"pith", "aot", "dynamo", "standalone",
                                             "jit",  "dot", "svg"};

struct WriteOptions {
  bool accuracy = false;  // Whether a script compares results unless told otherwise.
  // Whether `aot` and `dynamo` scripts come with their stand-in data, or leave it to PyTorch.
  bool exactStandIns = false;
  ScriptCheck check;   // What a standalone script asserts.
  bool trust = false;  // Skips requireSafeToRun.
};

// The file `fileName` in one of kOutputForms, and then any data files, whose paths are relative to
// its folder. Throws InputError for another form, and Unsupported if the form cannot hold the case.
std::vector<ScriptFile> writeCase(const Case& subject, std::string_view form,
                                  const std::string& fileName, const WriteOptions& options = {});

}  // namespace pith::minifier
