// Seeded random graphs of views, pointwise ops and reductions, to meet fusions that no list would.
#include <fmt/core.h>

#include "core/formats/pith/text.h"
#include "core/ops/infer/infer.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/hash.h"
#include "core/support/text.h"
#include "tests/compiler/agreement.h"

namespace pith::compiler {
namespace {

class RandomGraph {
 public:
  explicit RandomGraph(uint64_t seed) : seed_(seed) {}

  Case make() {
    constexpr int64_t kSizes[] = {2, 3, 4, 6, 8, 9, 17, 36};
    const int64_t rows = kSizes[below(8)];
    const int64_t columns = kSizes[below(8)];
    tryLine(fmt::format("input f32[{},{},{}]", 1 + below(3), rows, columns));
    tryLine(
        fmt::format("input f32[{},{}] strides [1,{}] offset 3", rows, columns, rows + below(2)));
    while (shapes_.size() < 16) tryLine(randomCall());
    return parseCase(fmt::format("{}return v15, v14, v{}", text_, below(14)));
  }

 private:
  int64_t below(int64_t limit) { return static_cast<int64_t>(randomWord(seed_, draws_++) % limit); }
  int64_t recent() {
    return std::ssize(shapes_) - 1 - below(std::min<int64_t>(std::ssize(shapes_), 5));
  }

  std::string randomCall() {
    const int64_t a = recent();
    const int64_t b = recent();
    const std::vector<int64_t>& shape = shapes_[a];
    const int64_t rank = std::ssize(shape);
    const int64_t axis = below(std::max<int64_t>(rank, 1));
    const std::string_view keep = below(3) == 0 ? "False" : "True";
    std::vector<int64_t> order(rank);
    for (int64_t i = 0; i < rank; ++i) order[i] = (i + axis) % rank;
    const std::string calls[] = {
        fmt::format("aten.add.Tensor(v{}, v{})", a, b),
        fmt::format("aten.mul.Tensor(v{}, v{})", a, b),
        fmt::format("aten.sub.Tensor(v{}, v{})", a, below(std::ssize(shapes_))),
        fmt::format("aten.tanh.default(v{})", a),
        fmt::format("aten.relu.default(v{})", a),
        fmt::format("aten.clone.default(v{}, memory_format=torch.contiguous_format)", a),
        fmt::format("aten.sum.dim_IntList(v{}, [{}], {})", a, axis, keep),
        fmt::format("aten.amax.default(v{}, [-1], {})", a, keep),
        fmt::format("aten.permute.default(v{}, {})", a, listText(order)),
        fmt::format("aten.view.default(v{}, [{}, -1])", a, 1 + below(6)),
        fmt::format("aten.view.default(v{}, {})", a, listText(shapes_[b])),
        fmt::format("aten.slice.Tensor(v{}, {}, {}, 100, {})", a, axis, below(2), 1 + below(2)),
        fmt::format("aten.unsqueeze.default(v{}, {})", a, axis),
        fmt::format("aten.cat.default([v{}, v{}], {})", a, b, axis),
        fmt::format("aten.constant_pad_nd.default(v{}, [{}, 1], 0.5)", a, below(3) - 1),
        fmt::format("aten.mm.default(v{}, v{})", a, b),
        fmt::format("aten.matmul.default(v{}, v{})", a, b),
        fmt::format("aten._softmax.default(v{}, {}, False)", a, axis),
        fmt::format("aten.mul_.Tensor(v{}, 0.75)", below(std::ssize(shapes_))),
        fmt::format("aten.slice_scatter.default(v{}, v{}, {}, 1, 100)", a, b, axis),
    };
    return calls[below(std::ssize(calls))];
  }

  // The shape rules decide which calls are valid.
  void tryLine(const std::string& definition) {
    const std::string longer = fmt::format("{}v{} = {}\n", text_, shapes_.size(), definition);
    try {
      const TensorType type =
          inferTypes(parseCase(longer + "return ()").graph()).types.back().tensor();
      if (type.count().hint() == 0 || type.count().hint() > 20000) return;
      shapes_.push_back(hints(type.sizes));
      text_ = longer;
    } catch (const InvalidCase&) {
      return;
    }
  }

  uint64_t seed_;
  uint64_t draws_ = 0;
  std::string text_;
  std::vector<std::vector<int64_t>> shapes_;
};

TEST(Compiler, RandomGraphsAgreeWithTheReference) {
  const int64_t count = parseInteger(environmentVariable("PITH_RANDOM_GRAPHS")).value_or(100);
  for (int64_t seed = 0; seed < count; ++seed) {
    const Case subject = RandomGraph(seed).make();
    ASSERT_TRUE(compilesRight(subject, 1)) << "seed " << seed;
    ASSERT_TRUE(interpretsRight(subject, std::array{"loops", "fused", "scheduled"}[seed % 3]))
        << "seed " << seed;
  }
}

}  // namespace
}  // namespace pith::compiler
