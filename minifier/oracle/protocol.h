#pragma once

// The JSON that both kinds of child process speak; graphpith/worker/values.py is the other side.
//
//   value   null | {"number": text, "kind": 0..3} | {"items": [value]} | {"opaque": true}
//           | {"dtype", "sizes", "strides", "offset", "device", "file" (absent for a type alone)}
//   place   null | {"address", "width", "sizes", "strides"}
//   reply   {"outputs": [value], "written": {position: value}, "trace": {node id: value},
//            "compile_seconds", "timing": {...}, "lowered": [{...}], "notes": [text],
//            "places": {"sources": [place], "outputs": [[place]]}, "keeps_views": bool,
//            "left_to_eager": text, "draws": {"any": bool, "made": {...}, "reach": {...}}}

#include <map>
#include <nlohmann/json.hpp>
#include <string>

#include "minifier/oracle/backend.h"

namespace pith::minifier {

using Json = nlohmann::json;

// Tolerates bytes that are not UTF-8, which a message may quote.
std::string jsonLine(const Json& json);

Json encodeJob(const Job& job);
Job decodeJob(const Json& json);

// Fills in what a run that reached its end reports. Files are looked for in `folder`.
void decodeReply(const Json& reply, const std::string& folder, Outcome& outcome);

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
