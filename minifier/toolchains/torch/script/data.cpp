#include "minifier/toolchains/torch/script/data.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include <functional>
#include "core/formats/common/torch_store.h"
#include "core/formats/python/printer.h"
#include "core/ir/input_values.h"
#include "core/support/text.h"

namespace pith::minifier::script {
namespace {

constexpr int64_t kLargestLiteral = 128;
constexpr int64_t kLargestPattern = int64_t{64} << 20;
// Fewer numbers read better as a literal.
constexpr int64_t kShortestCount = 12;
constexpr size_t kLineWidth = 96;

std::string elementText(const Scalar& value, DType dtype) {
  if (dtype == DType::Bool) return value.truth() ? "True" : "False";
  if (isFloat(dtype) && dtype != DType::F64 && std::isfinite(value.real())) {
    // The digits that a float needs, provided that the way back through a double is exact.
    const auto narrow = static_cast<float>(value.real());
    const double shortest = std::strtod(fmt::format("{}", narrow).c_str(), nullptr);
    if (static_cast<float>(shortest) == narrow) return floatText(shortest);
  }
  return python::numberText(value);
}

void appendRows(const Tensor& tensor, Index& at, size_t axis, std::vector<std::string>& words) {
  if (axis == at.size()) {
    words.back() += elementText(tensor.get(at), tensor.dtype());
    return;
  }
  words.back() += '[';
  for (at[axis] = 0; at[axis] < tensor.size(axis); ++at[axis]) {
    if (at[axis] > 0) {
      words.back() += ',';
      words.emplace_back();
    }
    appendRows(tensor, at, axis + 1, words);
  }
  words.back() += ']';
}

// A recipe that gives values like those of real data.
Recipe recipeLike(const Tensor& flat) {
  const int64_t step = std::max<int64_t>(1, flat.count() / 65536);
  std::vector<double> sample = flat.view({flat.count() / step}, {step}, 0).values<double>();
  std::erase_if(sample, [](double value) { return !std::isfinite(value); });
  if (sample.empty()) return {Recipe::Kind::Constant, 0};
  const auto [least, most] = std::ranges::minmax(sample);
  if (least == most) return {Recipe::Kind::Constant, least};
  if (!isInexact(flat.dtype())) return {Recipe::Kind::Integers, least, most + 1};
  if (least >= 0) return {Recipe::Kind::Uniform, least, most};
  double sum = 0;
  double squares = 0;
  for (const double value : sample) {
    sum += value;
    squares += value * value;
  }
  const double mean = sum / static_cast<double>(sample.size());
  return {Recipe::Kind::Normal, mean,
          std::sqrt(std::max(0.0, squares / static_cast<double>(sample.size()) - mean * mean))};
}

std::string roundedText(double value) {
  return python::numberText(std::strtod(fmt::format("{:.4g}", value).c_str(), nullptr));
}

}  // namespace

const char* const kDataFolderSource =
    "DATA = os.path.join(os.path.dirname(os.path.abspath(__file__)), 'data')\n";

const char* const kLoadSource = R"(def load(name, dtype):
    saved = torch.load(os.path.join(DATA, 'storages', name), map_location='cpu', weights_only=True)
    return torch.empty(0, dtype=dtype).set_(saved._untyped_storage).clone()
)";

DataFiles::DataFiles(const Case& subject) {
  for (const auto& storage : subject.storages())
    positions_.emplace(storage.get(), positions_.size());
}

std::string DataFiles::nameOf(const StorageSpec& storage) {
  std::string& name = names_[&storage];
  if (!name.empty()) return name;
  const std::shared_ptr<const Storage> data = storage.data ? storage.data : makeStorage(storage);
  // PyTorch loads each name once, so storages with equal bytes and one name would become aliases.
  name = fmt::format("{}{:08x}", data->hash(), positions_.at(&storage));
  files_.push_back({"data/storages/" + name, savedStorage(*data, storage.device)});
  return name;
}

std::vector<ScriptFile> DataFiles::after(ScriptFile script) && {
  files_.insert(files_.begin(), std::move(script));
  return std::move(files_);
}

bool ownsPlainStorage(const Input& input) {
  const TensorType& type = input.type.tensor();
  return type.offset.hint() == 0 && hints(type.strides) == contiguousStrides(hints(type.sizes)) &&
         type.count().hint() > 0 &&
         type.count().hint() * byteWidth(type.dtype) == input.storage->bytes.hint();
}

bool suitsLiteral(const StorageSpec& storage, DType dtype) {
  return dtype != DType::U64 && storage.bytes.hint() <= kLargestLiteral * byteWidth(dtype);
}

Tensor flatTensor(const StorageSpec& storage, DType dtype) {
  return {makeStorage(storage), dtype, {storage.bytes.hint() / byteWidth(dtype)}, {1}};
}

std::string literalText(const Tensor& tensor, const std::string& indent) {
  std::vector<std::string> words = {"torch.tensor("};
  Index at(tensor.rank());
  appendRows(tensor, at, 0, words);
  words.back() += ',';
  words.push_back(fmt::format("dtype=torch.{})", torchName(tensor.dtype())));

  std::string text = words[0];
  size_t column = indent.size() + 16 + text.size();
  for (const std::string& word : std::span(words).subspan(1)) {
    const bool breaks = column + word.size() >= kLineWidth;
    text += breaks ? "\n" + indent + "    " + word : " " + word;
    column = (breaks ? indent.size() + 4 : column + 1) + word.size();
  }
  return text;
}

std::string patternText(const StorageSpec& storage, DType dtype, const Shape& sizes) {
  const bool isDrawn = !storage.data && storage.recipe.kind != Recipe::Kind::Constant;
  if (isDrawn || dtype != storage.dtype || dtype > DType::F64 ||
      storage.bytes.hint() > kLargestPattern)
    return "";
  const Tensor flat = flatTensor(storage, dtype);
  const auto isMadeBy = [&](const std::function<int64_t(int64_t)>& element) {
    std::vector<int64_t> values(flat.count());
    for (int64_t i = 0; i < flat.count(); ++i) values[i] = element(i);
    const Tensor made = Tensor::zeros(dtype, flat.sizes());
    made.assign(values);
    return std::ranges::equal(made.storage()->bytes(), flat.storage()->bytes());
  };
  const std::string type =
      dtype == DType::F32 ? "" : fmt::format(", dtype=torch.{}", torchName(dtype));
  if (isMadeBy([](int64_t) { return 0; }))
    return fmt::format("torch.zeros({}{})", tupleText(sizes), type);
  if (isMadeBy([](int64_t) { return 1; }))
    return fmt::format("torch.ones({}{})", tupleText(sizes), type);
  if (flat.count() <= kShortestCount ||
      !isMadeBy([](int64_t i) { return i % kCountingPeriod + 1; }))
    return "";
  const std::string counting =
      flat.count() <= kCountingPeriod
          ? fmt::format("torch.arange(1, {})", flat.count() + 1)
          : fmt::format("(torch.arange({}) % {} + 1)", flat.count(), kCountingPeriod);
  return fmt::format("{}.reshape({}).to(torch.{}, copy=True)", counting, tupleText(sizes),
                     torchName(dtype));
}

std::string noiseText(const StorageSpec& storage, DType dtype, const Shape& sizes) {
  const Recipe recipe = storage.data ? recipeLike(flatTensor(storage, dtype)) : storage.recipe;
  const std::string shape = tupleText(sizes);
  std::string text;
  switch (recipe.kind) {
    case Recipe::Kind::Constant:
      text = fmt::format("torch.full({}, {}, dtype=torch.float64)", shape,
                         python::numberText(recipe.a));
      break;
    case Recipe::Kind::Integers:
      text =
          fmt::format("torch.randint({}, {}, {})", Scalar::truncate(recipe.a),
                      Scalar::truncate(std::min(std::max(recipe.b, recipe.a + 1), 0x1p62)), shape);
      return dtype == DType::I64 ? text : fmt::format("{}.to(torch.{})", text, torchName(dtype));
    case Recipe::Kind::Uniform:
      text = fmt::format("torch.empty({}).uniform_({}, {})", shape, roundedText(recipe.a),
                         roundedText(recipe.b));
      break;
    case Recipe::Kind::Normal:
      text = recipe.a == 0 && recipe.b == 1
                 ? fmt::format("torch.randn({})", shape)
                 : fmt::format("torch.normal({}, {}, {})", roundedText(recipe.a),
                               roundedText(recipe.b), shape);
  }
  const DType drawn = recipe.kind == Recipe::Kind::Constant ? DType::F64 : DType::F32;
  return dtype == drawn ? text : fmt::format("{}.to(torch.{})", text, torchName(dtype));
}

std::string tupleText(const Shape& values) {
  return python::argText(Arg::tuple(Arg::integers(values).items()));
}

std::string moveText(const std::string& device) {
  return device == "cpu" ? "" : fmt::format(".to({})", pythonString(device));
}

std::string scalarText(const Type& type) {
  if (type.isInteger()) return std::to_string(type.integer().hint());
  if (type.isList()) return "[" + join(type.items(), ", ", scalarText) + "]";
  return python::argText(type.constant());
}

}  // namespace pith::minifier::script
