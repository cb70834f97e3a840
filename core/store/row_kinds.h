#pragma once

// What the kind of a stored row means. Rows also come from other tools' logs, and the viewer reads
// them without the minifier, so a row cannot ask the property that it failed.

#include <string_view>

#include "core/compare/signature.h"

namespace pith::inline core {

// A runner's report that the memory ran out.
constexpr const char* kMemoryKind = "memory";

// Failures of these kinds name no place, so one bucket of them may hold several bugs.
constexpr std::string_view kKindsWithoutPlace[] = {kMismatchKind, kNonFiniteKind, kSignalKind,
                                                   kTimeoutKind, kMemoryKind};

inline bool isWrongResult(std::string_view kind) { return kind == kMismatchKind; }
inline bool isOutOfMemory(std::string_view kind) { return kind == kMemoryKind; }
inline bool isTimeout(std::string_view kind) { return kind == kTimeoutKind; }
// Only then does the signature say where the failure happened.
inline bool hasTraceback(std::string_view kind) { return kind == kExceptionKind; }

}  // namespace pith::inline core
