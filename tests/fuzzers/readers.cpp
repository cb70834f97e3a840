#include "tests/fuzzers/readers.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <stdexcept>

#include "compiler/package/package.h"
#include "core/formats/common/archive.h"
#include "core/formats/pith/text.h"
#include "core/formats/pt2/pickle.h"
#include "core/formats/read.h"
#include "core/formats/safetensors/safetensors.h"
#include "core/ir/input_values.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/sweep/import/import.h"

namespace pith {
namespace {

constexpr std::string_view kMemberMark = "\n==== ";
constexpr int64_t kMostBytesMade = 1 << 12;

void require(bool holds, const std::string& finding) {
  if (!holds) throw std::logic_error(finding);
}

// It holds the eight bytes that `stored('ab')` names.
const ScratchFolder& folder() {
  static const ScratchFolder scratch;
  [[maybe_unused]] static const bool isFilled = (writeFile(scratch.file("ab"), "12345678"), true);
  return scratch;
}

std::string fileWith(std::string_view bytes) {
  const std::string path = folder().file("input");
  writeFile(path, bytes);
  return path;
}

std::string packed(const std::map<std::string, std::string>& files) {
  std::vector<ArchiveMember> members;
  for (const auto& [name, bytes] : files)
    members.push_back({name, std::as_bytes(std::span(bytes))});
  return packArchive(members);
}

// Checksums would stop nearly every mutation of a zip file, so an input may spell one out: a line
// `==== NAME` starts a member, and `==== NAME|INNER` a member of a zip file within it.
std::string archiveFrom(std::string_view input) {
  if (!input.starts_with(kMemberMark)) return std::string(input);
  std::map<std::string, std::string> files = {{"version", "1"}};
  std::map<std::string, std::map<std::string, std::string>> nested;
  while (!input.empty()) {
    input.remove_prefix(kMemberMark.size());
    const std::string_view part = input.substr(0, input.find(kMemberMark));
    input.remove_prefix(part.size());
    std::string name(part.substr(0, std::min<size_t>(part.find('\n'), 200)));
    const std::string_view bytes = part.substr(std::min(name.size() + 1, part.size()));
    std::erase_if(name, [](char c) { return c < ' ' || c > '~'; });
    const size_t bar = name.find('|');
    if (name.empty() || bar == 0 || name.ends_with('|')) continue;
    (bar == std::string::npos ? files[name] : nested[name.substr(0, bar)][name.substr(bar + 1)]) =
        bytes;
  }
  for (const auto& [name, inner] : nested) files[name] = packed(inner);
  return packed(files);
}

// Reads the two ends, where the sanitizer sees a view that is outside its storage.
void touch(const Tensor& tensor) {
  if (tensor.count() == 0) return;
  Index last = tensor.sizes();
  for (int64_t& position : last) --position;
  tensor.get(Index(last.size()));
  tensor.get(last);
}

void touchInputs(const Case& subject) {
  if (subject.inputBytes() > kMostBytesMade) return;
  for (const Value& value : makeInputs(subject))
    if (value.isTensor()) touch(value.tensor());
}

void checkDocument(const Document& document) {
  require(!document.graphs.empty(), "a document has no graph");
  for (const FoundGraph& found : document.graphs) {
    touchInputs(found.content);
    const std::string text = printCase(found.content);
    try {
      const std::string again = printCase(parseCase(text));
      require(again == text, fmt::format("a case reads back changed:\n{}\n{}", text, again));
    } catch (const InputError& error) {
      require(false, fmt::format("a case does not read back: {}: {}\n{}", error.what(),
                                 error.location().text(), text));
    }
  }
}

void readText(std::string_view input) {
  checkDocument(parseDocument(input, "input", {.dataFolder = folder().path()}));
}

void readPith(std::string_view input) {
  checkDocument({{{"pith", parseCase(input, {"input", folder().path()})}}});
}

void readPt2(std::string_view input) { readText(archiveFrom(input)); }

void readTensors(std::string_view input) {
  const std::string bytes = archiveFrom(input);
  if (Archive::startsLikeOne(bytes)) {
    for (const pt2::SavedTensor& saved : pt2::readSavedTensors(Archive::view(bytes, "input")))
      touch(saved.tensor);
  } else {
    for (const NamedTensor& named : readSafetensors(fileWith(bytes))) touch(named.tensor);
  }
}

void readPackageFile(std::string_view input) {
  try {
    touchInputs(compiler::readPackage(fileWith(archiveFrom(input))).example);
  } catch (const Unsupported& error) {
    require(contains(error.what(), "is a package of version"), error.what());
  }
}

void readResults(std::string_view input) {
  require(!minifier::importResults(input, "input").rows.empty(), "an import has no rows");
}

// Readers that share a function are told apart by content, so their seeds decide what is reached.
constexpr FuzzedReader kReaders[] = {{"python", readText},     {"torchscript", readText},
                                     {"pith", readPith},       {"pt2", readPt2},
                                     {"tensors", readTensors}, {"package", readPackageFile},
                                     {"log", readResults},     {"csv", readResults}};

}  // namespace

std::span<const FuzzedReader> fuzzedReaders() { return kReaders; }

bool accepts(const FuzzedReader& reader, std::string_view input) {
  try {
    reader.read(input);
    return true;
  } catch (const InputError& error) {
    require(!error.location().file.empty() && !error.hint().empty(),
            fmt::format("a refusal lacks a place or a hint: {}", error.what()));
    return false;
  }
}

}  // namespace pith
