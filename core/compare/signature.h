#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace pith {

enum class FailureKind : uint8_t { Exception, Signal, Timeout, Mismatch, NonFinite, Slow, Command };

std::string_view nameOf(FailureKind kind);

// The identity of a failure: what stays the same while its graph shrinks.
struct Signature {
  FailureKind kind = FailureKind::Exception;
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

}  // namespace pith
