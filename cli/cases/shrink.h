#pragma once

// How the commands that shrink print what happens.

#include "minifier/workflows/shrink.h"

namespace pith::cli {

minifier::ShrinkListener printingListener();
// Prints all but the JSON, and returns the exit status. With `asJson`, only to standard error.
int printShrunk(const minifier::Shrunk& shrunk, bool asJson);

}  // namespace pith::cli
