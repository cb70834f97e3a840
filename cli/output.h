#pragma once

#include <cstdio>
#include <functional>
#include <nlohmann/json.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "core/support/text.h"

namespace pith::cli {

using JsonOutput = nlohmann::ordered_json;

// Never throws, so that a lost terminal cannot stop the cleaning up. exitStatusOf() reports a
// failure.
void put(std::FILE* stream, std::string_view text);
// Text may come from a stranger's file, so these show control characters instead of sending them.
void say(std::string_view line);
enum class Colour : uint8_t { Red = 31, Green, Yellow };
// The mark is in colour on a terminal, unless NO_COLOR is set.
void sayMarked(std::string_view mark, Colour colour, std::string_view rest);
void note(std::string_view text);
void notes(const std::vector<std::string>& texts);
void printError(std::string_view place, std::string_view message, std::string_view hint = "");
void printJson(const JsonOutput& json);
inline JsonOutput textOrNull(const std::string& text) {
  return text.empty() ? JsonOutput() : JsonOutput(text);
}

// Runs a program, and prints any error that ends it.
int exitStatusOf(const std::function<int()>& program);

}  // namespace pith::cli
