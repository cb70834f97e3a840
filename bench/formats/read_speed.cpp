// Times the reading of after-AOT scripts whose sizes go up tenfold. The cost per node should stay
// the same, with newlines or without.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <ctime>

#include "core/formats/read.h"
#include "core/support/error.h"

namespace {

// A chain of calls as FX prints them, with an input for every tenth.
std::string scriptOf(int calls) {
  std::string parameters;
  std::string loadArgs;
  for (int i = 0; i < calls / 10; ++i) {
    parameters += fmt::format(", arg{}_1", i);
    loadArgs += fmt::format(
        "    buf{0} = reader.storage(None, 512)\n    reader.tensor(buf{0}, (8, 16), is_leaf=True)  "
        "# arg{0}_1\n",
        i);
  }
  std::string body = "        v0 = torch.ops.aten.neg.default(arg0_1)\n";
  for (int i = 1; i < calls; ++i) {
    const std::string call = i % 2 == 0
                                 ? fmt::format("add.Tensor(v{}, arg{}_1, alpha = 2)", i - 1, i / 10)
                                 : fmt::format("view.default(v{}, [8, 16])", i - 1);
    body += fmt::format("        v{} = torch.ops.aten.{};  v{} = None\n", i, call, i - 1);
  }
  return fmt::format(
      "class Repro(torch.nn.Module):\n    def forward(self{}):\n{}        return (v{},)\n\ndef "
      "load_args(reader):\n{}",
      parameters, body, calls - 1, loadArgs);
}

double secondsToRead(const std::string& text, int calls) {
  const std::clock_t start = std::clock();
  const pith::Document document = pith::parseDocument(text, "generated");
  const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  CHECK(document.graphs.at(0).content.graph().callCount() == calls &&
        document.graphs[0].missing.empty());
  return seconds;
}

double medianSeconds(const std::string& text, int calls) {
  std::array<double, 7> seconds{};
  std::ranges::generate(seconds, [&] { return secondsToRead(text, calls); });
  std::ranges::sort(seconds);
  return seconds[seconds.size() / 2];
}

}  // namespace

int main() {
  fmt::print("{:>9} {:>9} {:>13}\n", "calls", "CPU s", "on one line");
  for (const int calls : {1'000, 10'000, 100'000}) {
    std::string text = scriptOf(calls);
    const double plain = medianSeconds(text, calls);
    std::ranges::replace(text, '\n', ' ');
    fmt::print("{:>9} {:>9.3f} {:>13.3f}\n", calls, plain, medianSeconds(text, calls));
  }
}
