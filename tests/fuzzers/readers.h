#pragma once

#include <span>
#include <string_view>

namespace pith {

// The entry point for fuzzing one reader.
struct FuzzedReader {
  std::string_view name;  // Also of its folder in seeds/.
  void (*read)(std::string_view input);
};

std::span<const FuzzedReader> fuzzedReaders();

// False if the input is refused with a place and a hint. Whatever this throws is a finding.
bool accepts(const FuzzedReader& reader, std::string_view input);

}  // namespace pith
