#pragma once

#include <string>
#include <string_view>

namespace pith {

// The child's side of BuiltinBackend: `pith __job FOLDER`. Not for users.
constexpr std::string_view kJobCommand = "__job";

// The child prints these before each step, so that even a crash says where it was.
constexpr std::string_view kStageMark = "stage ";
constexpr std::string_view kRewriteMark = "rewrite ";

// Runs job.json on case.pith, and writes reply.json, all in `folder`.
void serveBuiltinJob(const std::string& folder);

}  // namespace pith
