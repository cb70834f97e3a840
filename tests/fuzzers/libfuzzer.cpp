// libFuzzer's hooks: `fuzz-reader --reader=NAME [its own options] CORPUS...`.
#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <cstdlib>
#include <random>
#include <string>
#include <vector>

#include "tests/fuzzers/readers.h"

extern "C" size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t limit);

namespace {

const pith::FuzzedReader* chosen = nullptr;

// Changing bytes hardly ever spells these.
constexpr std::string_view kEdges[] = {"0",
                                       "1",
                                       "-1",
                                       "2147483648",
                                       "68719476736",
                                       "4611686018427387904",
                                       "9223372036854775807",
                                       "-9223372036854775808",
                                       "18446744073709551615",
                                       "1e308"};

// The longest stretches of characters that belong.
template <typename Belongs>
std::vector<std::string_view> runsIn(std::string_view text, Belongs belongs) {
  std::vector<std::string_view> runs;
  for (auto at = text.begin(); (at = std::find_if(at, text.end(), belongs)) != text.end();) {
    const auto end = std::find_if_not(at, text.end(), belongs);
    runs.emplace_back(at, end);
    at = end;
  }
  return runs;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(const int* count, char*** words) {
  for (const pith::FuzzedReader& reader : pith::fuzzedReaders())
    if (std::count(*words, *words + *count, fmt::format("--reader={}", reader.name)) != 0)
      chosen = &reader;
  if (chosen) return 0;
  fmt::print(stderr, "pass --reader=NAME, with the name of a folder in tests/fuzzers/seeds\n");
  std::_Exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
  pith::accepts(*chosen, {data, size});
  return 0;
}

// Half of the mutations replace a whole number, word or line, which gets past the parsers.
extern "C" size_t LLVMFuzzerCustomMutator(char* data, size_t size, size_t limit, unsigned seed) {
  std::minstd_rand random(seed);
  const unsigned kind = random() % 6;
  const auto runs = runsIn({data, kind < 3 ? size : 0}, [&](unsigned char c) {
    return kind == 0 ? std::isdigit(c) != 0 : kind == 1 ? std::isalnum(c) || c == '_' : c != '\n';
  });
  if (runs.empty()) return LLVMFuzzerMutate(reinterpret_cast<uint8_t*>(data), size, limit);
  const std::string_view old = runs[random() % runs.size()];
  std::string text(data, size);
  text.replace(old.data() - data, old.size(),
               kind == 0 ? kEdges[random() % std::size(kEdges)] : runs[random() % runs.size()]);
  return text.copy(data, limit);
}
