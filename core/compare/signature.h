#pragma once

#include <string>
#include <string_view>

namespace pith::inline core {

// A failure's kind is the name of the property that it breaks. Core itself makes or reads these.
constexpr const char* kExceptionKind = "exception";
constexpr const char* kSignalKind = "signal";
constexpr const char* kTimeoutKind = "timeout";
constexpr const char* kMismatchKind = "mismatch";
constexpr const char* kNonFiniteKind = "nonfinite";

// The identity of a failure: what stays the same while its graph shrinks.
struct Signature {
  std::string kind = kExceptionKind;
  std::string phase;    // Empty where it could not be observed.
  std::string type;     // The exception's class, the signal's, or what mismatched.
  std::string frame;    // The innermost one of the compiler: "file:function".
  std::string message;  // Masked.

  // Equal, but for a phase that one of the two does not know.
  bool matches(const Signature& other) const;
  std::string text() const;
  bool operator==(const Signature&) const = default;
};

// The first line with paths, addresses, numbers and runs of numbers masked.
std::string maskMessage(std::string_view message);

// `signal` is a name such as "SIGSEGV". One overflow can end in any of the memory signals, so
// those are one class.
Signature signalSignature(std::string_view signal, std::string phase);

}  // namespace pith::inline core
