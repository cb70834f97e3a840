#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace pith::inline core {

// A place in a user's file. Lines and columns count from 1; 0 means unknown.
struct Location {
  std::string file;
  int line = 0;
  int column = 0;

  std::string text() const;
};

// An error that the user can act on, with the next step to take.
class UserError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  const std::string& hint() const { return hint_; }

 protected:
  std::string hint_;
};

// Bad usage or unreadable input: exit status 2.
class InputError : public UserError {
 public:
  explicit InputError(const std::string& message) : UserError(message) {}
  InputError(Location location, const std::string& message)
      : UserError(message), location_(std::move(location)) {}

  InputError withHint(std::string hint) &&;
  const Location& location() const { return location_; }

 private:
  Location location_;
};

// The case may be fine, but this back end or this machine cannot run it: exit status 125.
class Unsupported : public UserError {
 public:
  using UserError::UserError;
  Unsupported withHint(std::string hint) &&;
};

// No case could be run on the back end, as its interpreter or its device is missing or has died.
class MissingBackend : public Unsupported {
 public:
  explicit MissingBackend(Unsupported reason) : Unsupported(std::move(reason)) {}
};

// The case has no defined result, so it proves nothing about a compiler: exit status 125.
class InvalidCase : public UserError {
 public:
  using UserError::UserError;
};

// A broken invariant of pith's own.
class InternalError : public std::logic_error {
 public:
  InternalError(std::string frame, const std::string& message)
      : std::logic_error(message), frame_(std::move(frame)) {}

  // "file.cpp:function", with no line number so that signatures survive edits.
  const std::string& frame() const { return frame_; }

 private:
  std::string frame_;
};

[[noreturn]] void failCheck(std::string_view file, std::string_view function,
                            std::string_view condition, std::string_view detail = {});

}  // namespace pith::inline core

// CHECK(condition) or CHECK(condition, detail). Stays on in release builds.
#define CHECK(condition, ...)         \
  ((condition) ? static_cast<void>(0) \
               : ::pith::failCheck(__FILE__, __func__, #condition __VA_OPT__(, ) __VA_ARGS__))

#define UNREACHABLE() ::pith::failCheck(__FILE__, __func__, "unreachable")
