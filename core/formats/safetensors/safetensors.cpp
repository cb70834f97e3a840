#include "core/formats/safetensors/safetensors.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <nlohmann/json.hpp>

#include "core/formats/common/source.h"
#include "core/ir/verifier.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

// In the order of DType.
constexpr std::string_view kDTypeNames[] = {
    "BOOL", "U8",  "I8",  "I16", "I32",  "I64",     "U16",     "U32",         "U64",        "F16",
    "BF16", "F32", "F64", "C64", "C128", "F8_E4M3", "F8_E5M2", "F8_E4M3FNUZ", "F8_E5M2FNUZ"};

constexpr size_t kLengthBytes = sizeof(uint64_t);

int64_t byteCount(const Tensor& tensor) { return tensor.count() * byteWidth(tensor.dtype()); }

[[noreturn]] void reject(const std::string& path, const std::string& problem) {
  throw InputError({path}, "this is no sound safetensors file: " + problem)
      .withHint("it may be cut off; write it again");
}

int64_t countOf(const nlohmann::json& value) {
  if (!value.is_number_unsigned() || value > uint64_t{INT64_MAX})
    throw InvalidCase("a size or an offset is negative, or no 64-bit integer");
  return value.get<int64_t>();
}

// `unclaimed` counts down, so that tensors that overlap cannot take more memory than the file.
Tensor readTensor(const std::string& key, const nlohmann::json& entry, std::string_view data,
                  int64_t& unclaimed) {
  const auto name = std::ranges::find(kDTypeNames, entry.at("dtype").get<std::string>());
  if (name == std::end(kDTypeNames)) throw InvalidCase("a dtype is unknown");
  const auto dtype = static_cast<DType>(name - std::begin(kDTypeNames));
  Shape sizes;
  for (const auto& size : entry.at("shape").get_ref<const nlohmann::json::array_t&>())
    sizes.push_back(countOf(size));
  verifyLayout({dtype, constantSizes(sizes)}, key);
  const int64_t begin = countOf(entry.at("data_offsets").at(0));
  const int64_t end = countOf(entry.at("data_offsets").at(1));
  if (end > std::ssize(data) || elementCount(sizes) * byteWidth(dtype) != end - begin)
    throw InvalidCase("a tensor's data does not fit its shape");
  if ((unclaimed -= end - begin) < 0) throw InvalidCase("the data of its tensors overlaps");
  return {Storage::copyOf(std::as_bytes(std::span(data.substr(begin, end - begin)))), dtype, sizes,
          contiguousStrides(sizes)};
}

}  // namespace

void writeSafetensors(const std::string& path, const std::vector<NamedTensor>& tensors) {
  auto header = nlohmann::json::object();
  int64_t total = 0;
  for (const auto& [name, tensor] : tensors) {
    CHECK(!header.contains(name), "two tensors are named " + name);
    header[name] = {{"dtype", kDTypeNames[static_cast<int>(tensor.dtype())]},
                    {"shape", tensor.sizes()},
                    {"data_offsets", {total, total + byteCount(tensor)}}};
    total += byteCount(tensor);
  }
  std::string text = header.dump();
  text.resize((text.size() + 7) / 8 * 8, ' ');
  const uint64_t length = text.size();

  std::string file(kLengthBytes, '\0');
  std::memcpy(file.data(), &length, kLengthBytes);
  file.reserve(kLengthBytes + length + total);
  file += text;
  for (const NamedTensor& named : tensors) {
    const Tensor dense = named.tensor.contiguous();
    file.append(reinterpret_cast<const char*>(dense.data()), byteCount(dense));
  }
  writeFile(path, file);
}

std::vector<NamedTensor> readSafetensors(const std::string& path) {
  const std::string file = readFile(path);
  uint64_t length = 0;
  std::memcpy(&length, file.data(), std::min(file.size(), kLengthBytes));
  if (file.size() < kLengthBytes || length > file.size() - kLengthBytes)
    reject(path, "its header is too long");
  const std::string_view rest = std::string_view(file).substr(kLengthBytes);

  const std::string_view data = rest.substr(length);
  int64_t unclaimed = std::ssize(data);
  std::multimap<int64_t, NamedTensor> byOffset;
  try {
    const auto header = nlohmann::json::parse(rest.substr(0, length));
    for (const auto& [name, entry] : header.items()) {
      if (name == "__metadata__") continue;
      byOffset.emplace(countOf(entry.at("data_offsets").at(0)),
                       NamedTensor{name, readTensor(name, entry, data, unclaimed)});
    }
  } catch (const nlohmann::json::exception& error) {
    reject(path, excerpt(error.what()));
  } catch (const InvalidCase& error) {
    reject(path, error.what());
  }
  std::vector<NamedTensor> tensors;
  for (auto& [offset, named] : byOffset) tensors.push_back(std::move(named));
  return tensors;
}

}  // namespace pith::inline core
