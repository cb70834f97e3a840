#pragma once

// Tensor data in scripts: as literals, as noise, or in files beside the script.

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/tensor/tensor.h"
#include "minifier/toolchains/torch/script/writers.h"

namespace pith::minifier::script {

// The files below `data/storages`, which PyTorch's content store can read.
class DataFiles {
 public:
  explicit DataFiles(const Case& subject);

  // Adds the storage's file, once, and gives its name.
  std::string nameOf(const StorageSpec& storage);
  bool empty() const { return files_.empty(); }
  // The script, and then the files.
  std::vector<ScriptFile> after(ScriptFile script) &&;

 private:
  std::unordered_map<const StorageSpec*, size_t> positions_;
  std::unordered_map<const StorageSpec*, std::string> names_;
  std::vector<ScriptFile> files_;
};

// Defines DATA, the folder of the files, and `load(name, dtype)`, which gives one as a flat tensor.
extern const char* const kDataFolderSource;
extern const char* const kLoadSource;

// Whether the tensor is all of its storage, in row-major order.
bool ownsPlainStorage(const Input& input);
// Whether so few numbers, of this dtype, are best written out.
bool suitsLiteral(const StorageSpec& storage, DType dtype);
// All of a storage as a tensor of one axis.
Tensor flatTensor(const StorageSpec& storage, DType dtype);
// `torch.tensor([[1.0, 2.5]], dtype=torch.float32)`, exactly. Rows break after `indent`.
std::string literalText(const Tensor& tensor, const std::string& indent);
// `torch.zeros(...)`, `torch.ones(...)` or the like if that gives just these values, or else "".
std::string patternText(const StorageSpec& storage, DType dtype, const Shape& sizes);
// A call that draws a tensor of these sizes with values like the storage's.
std::string noiseText(const StorageSpec& storage, DType dtype, const Shape& sizes);

// "(2, 3)", "(2,)"
std::string tupleText(const Shape& values);
// ".to('cuda:0')", or "" for the CPU.
std::string moveText(const std::string& device);
// An input that is no tensor, at its hint.
std::string scalarText(const Type& type);

}  // namespace pith::minifier::script
