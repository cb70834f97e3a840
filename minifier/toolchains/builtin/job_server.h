#pragma once

#include <string>
#include <string_view>

namespace pith::minifier {

// The child's side of BuiltinRunner: `pith __jobs`. Not for users.
constexpr std::string_view kJobCommand = "__jobs";

// The child prints these before each step, so that even a crash says where it was.
constexpr std::string_view kStageMark = "stage ";
constexpr std::string_view kCallMark = "call ";
constexpr std::string_view kRewriteMark = "rewrite ";

// After each job, followed by its wait status.
constexpr std::string_view kEndMark = "ended ";

// Reads a folder's path from each line of its input. A fork then runs job.json on case.pith and
// writes reply.json, all in that folder. That spares each job the loading of LLVM.
void serveBuiltinJobs();

}  // namespace pith::minifier
