#pragma once

// One call of one op with eager PyTorch's answer, as a line of JSON that records.py shares:
//
//   name, target, args, keywords   the call; a tensor is a layout and the number of a storage
//   before                         the bytes of each storage, in base64
//   result, after                  the answer, and the same storages followed by any new ones
//   error                          in place of those two, where eager rejects the call

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/ir/case.h"
#include "core/tensor/value.h"

namespace pith {

struct Record {
  std::string name;
  std::string target;
  // The call alone. It returns each item of the result that eager did not leave as None.
  Case call;
  std::optional<std::string> error;
  std::vector<Value> outputs;
  std::vector<Value> inputsAfter;
};

// The first call of `subject`, on its inputs, with no answer yet.
std::string callRecord(const std::string& name, const Case& subject);
Record parseRecord(std::string_view line);

}  // namespace pith
