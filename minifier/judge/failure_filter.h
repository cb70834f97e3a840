#pragma once

#include <functional>

#include "core/compare/verdict.h"

namespace pith::minifier {

// Whether the text of a failure is the one that the user asked for. Empty for no such wish.
using FailureFilter = std::function<bool(const Verdict&)>;

// Throws InputError for a bad pattern.
FailureFilter matching(const std::string& regex);
FailureFilter mentioning(const std::string& text);

}  // namespace pith::minifier
