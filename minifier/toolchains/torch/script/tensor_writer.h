#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/formats/common/node_list.h"
#include "minifier/toolchains/torch/script/data.h"

namespace pith::minifier::script {

// Writes statements that make tensors, in such a way that those on one storage still share it.
class TensorWriter {
 public:
  // Without `exactData`, large tensors are noise, and nothing is added to `data`.
  TensorWriter(const Case& subject, DataFiles& data, NamePool& names, bool exactData);

  std::string assignment(const std::string& name, const Input& input, const std::string& indent);

 private:
  DType dtypeOfBuffer(const StorageSpec& storage);
  std::string valuesText(const StorageSpec& storage, DType dtype, const Shape& sizes,
                         const std::string& indent);

  DataFiles& data_;
  NamePool& names_;
  bool exactData_;
  bool setsDefaultDtype_;
  std::map<const StorageSpec*, std::vector<const Input*>> users_;
  std::map<const StorageSpec*, std::string> buffers_;
};

}  // namespace pith::minifier::script
