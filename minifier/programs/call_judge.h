#pragma once

// The accuracy rule as a service, for the calls that are checked inside a program.
// graphpith/calls/rule.py is the other end. Each message is a line of JSON, with values and places
// as in minifier/toolchains/protocol.h.
//
//   question  {"folder", "rule": {"kind", "rtol", "atol"}, "has_evidence", "is_coarse",
//   "is_costly",
//              "values": [[name, actual, expected]], "places": [[name, actual, expected]]}
//   request   {"wants": "float64" | "nudged" | "inputs", "round"}, answered by [[name, value]] or
//   null verdict   {"status", "summary", "name", "type", "grade"}

#include <string_view>

namespace pith::minifier {

constexpr std::string_view kCallJudgeCommand = "__compare";

// Answers one question from standard input.
void serveCallJudge();

}  // namespace pith::minifier
