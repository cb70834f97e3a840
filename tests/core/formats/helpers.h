#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <string_view>
#include <vector>

#include "core/formats/pith/text.h"
#include "core/formats/read.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/judge/properties/value_checks.h"
#include "minifier/toolchains/torch/script/writers.h"

namespace pith {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::string inputPath(std::string_view name);
inline std::string inputText(std::string_view name) { return readFile(inputPath(name)); }
// A path below ../shared, which need not exist.
std::string sharedPath(std::string_view name);

// The last graph of the text.
FoundGraph readLast(std::string_view text, const ReadOptions& options = {});
// The case as text, without the lines that its nodes came from.
std::string shapeOf(const Case& subject);
// Each node on one line.
std::vector<std::string> linesOf(const Case& subject);
// "file:line:column: message | hint", for text that cannot be read.
std::string refusalOf(std::string_view text);

// An after-AOT script around the parts that a test varies.
std::string script(std::string_view parameters, std::string_view body, std::string_view loadArgs,
                   std::string_view setup = "");
std::string archiveOf(const std::vector<std::pair<std::string, std::string_view>>& files);
void writeAll(const ScratchFolder& folder, const std::vector<minifier::ScriptFile>& files);

}  // namespace pith
