#pragma once

// The JSON that both kinds of child process speak. graphpith/worker/protocol.py has it as types.
//
// A request is a Job, as encodeJob() writes it, with "backend" and the program. The built-in child
// gets the program as a .pith file, and PyTorch's worker as Python source with its inputs.
//
//   value   null | {"number": text, "kind": 0..3} | {"items": [value]} | {"opaque": true}
//           | {"dtype", "sizes", "strides", "offset", "device", "file" (absent for a type alone)}
//   place   null | {"address", "width", "sizes", "strides"}
//   call    {"outputs": [value], "written": {position: value}, "failed_guard": text,
//            "places": {"sources": [place], "outputs": [[place]]},
//            "draws": {"any": bool, "made": {...}, "reach": {...}}}
//   reply   {"calls": [call], "trace": {node id: value}, "compile_seconds", "timing": {...},
//            "lowered": [{...}], "notes": [text], "keeps_views": bool, "reports_guards": bool,
//            "left_to_eager": text, "overwritten": [[call, position]]}
//           | {"refusal": {"reason": "invalid" | "unsupported" | "missing", "message", "hint"}}
//           | {"error": {...}}, which only the child's toolchain can read
//
// Before each step a child announces its stage and call, so that even a crash says where it was.

#include <map>
#include <nlohmann/json.hpp>
#include <string>

#include "minifier/toolchains/job.h"

namespace pith::minifier {

using Json = nlohmann::json;

// Tolerates bytes that are not UTF-8, which a message may quote.
std::string jsonLine(const Json& json);

Json encodeJob(const Job& job);
Job decodeJob(const Json& json);

// Fills in what a reply with no error reports. Files are looked for in `folder`. Throws
// MissingBackend for such a refusal.
void decodeReply(const Json& reply, const std::string& folder, Outcome& outcome);

Value decodeValue(const Json& json, const std::string& folder);
std::optional<Place> decodePlace(const Json& json);

// Describes values, and saves their storages as files in a folder.
class ValueEncoder {
 public:
  explicit ValueEncoder(std::string folder) : folder_(std::move(folder)) {}

  Json encode(const Value& value, bool withData = true);
  // Storages may have been written to, so save them anew.
  void forgetStorages() { files_.clear(); }
  int64_t bytesSaved() const { return bytesSaved_; }

 private:
  std::string folder_;
  std::map<std::shared_ptr<Storage>, std::string> files_;
  int64_t bytesSaved_ = 0;
  int filesSaved_ = 0;
};

Json encodeNumber(const Scalar& number);
// A list with an entry for each value that is no tuple.
Json encodePlaces(const Value& value);
// Without "file".
Json encodeLayout(const TensorType& type, const std::string& device);

}  // namespace pith::minifier
