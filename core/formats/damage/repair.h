#pragma once

// Undoes what logs, web pages and editors do to code. Lines keep their numbers.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pith::inline core {

// Gives UTF-8 with plain newlines, spaces and quotes, and without colour codes.
std::string repairCharacters(std::string_view raw, std::vector<std::string>& notes);
// Blanks out what stands before or around each line of a graph: a log prefix, `>`, table cells,
// or the `#` that comments the graph out.
void repairMargins(std::string& text, std::vector<std::string>& notes);
// Where newlines were lost, ends each comment before the code that it would swallow.
void repairLostNewlines(std::string& text, std::vector<std::string>& notes);

// The column of the statement on this line, if only FX would write it so: with a type in quotes, or
// with a tail that frees values.
std::optional<size_t> startOfFxStatement(std::string_view line);

// Undoes one level of a string literal's backslashes.
std::string withoutEscapes(std::string_view raw);

}  // namespace pith::inline core
