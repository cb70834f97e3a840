#pragma once

// The small records of torch.export's JSON. What is malformed throws nlohmann's exceptions or
// InvalidCase.

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "core/formats/python/symbols.h"
#include "core/ir/type.h"

namespace pith::inline core::pt2 {

using Json = nlohmann::json;

// Also accepts the bare `Infinity` and `NaN` that Python writes.
Json parseJson(std::string_view text);

// The member of a union that is set. Old schemas also list the others, as null.
struct Choice {
  std::string_view tag;
  const Json& value;
};
Choice choiceOf(const Json& json);

// For a choice such as `as_int` or `as_device`; nothing for one that refers to values.
std::optional<Arg> literalOf(const Choice& choice);
std::string deviceOf(const Json& device);

// The symbols of one program, which take their values from the hints beside them.
class SizeTable {
 public:
  SizeTable(const std::string& file, Findings& findings)
      : source_(file, ""), symbols_(source_, findings) {}

  // Learns the value of a symbol that stands alone in this size.
  void learn(const Json& size);
  Expr sizeOf(const Json& size);
  TensorType typeOf(const Json& meta);

 private:
  Source source_;
  python::Symbols symbols_;
};

}  // namespace pith::inline core::pt2
