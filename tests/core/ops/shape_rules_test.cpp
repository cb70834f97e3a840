#include <gmock/gmock.h>

#include <algorithm>

#include "core/formats/pith/text.h"
#include "core/ir/editor.h"
#include "core/ops/infer/infer.h"
#include "core/samples/op_samples.h"
#include "core/support/error.h"
#include "core/support/hash.h"

namespace pith {
namespace {

// Each size above 1 is replaced, and each input keeps the order of its axes.
Case withSizes(const Case& subject, const std::function<Expr(int64_t)>& replacement) {
  return mapInputs(subject, [&](const Node& node) {
    const TensorType& old = node.input->type.tensor();
    Sizes sizes = old.sizes;
    for (Expr& size : sizes)
      if (size.hint() > 1) size = replacement(size.hint());
    return Input::standIn({old.dtype, sizes, stridesInOrder(sizes, old.axisOrder())}, {});
  });
}

// Sizes, with the strides that matter.
std::vector<int64_t> numbersOf(const Type& type,
                               const std::function<int64_t(const Atom&)>& valueOf) {
  std::vector<int64_t> numbers;
  if (type.isInteger()) numbers.push_back(type.integer().evaluate(valueOf));
  if (!type.isTensor()) return numbers;
  const TensorType& tensor = type.tensor();
  for (int64_t axis = 0; axis < tensor.rank(); ++axis) {
    numbers.push_back(tensor.dim(axis).evaluate(valueOf));
    if (numbers.back() > 1 && tensor.count().evaluate(valueOf) > 0)
      numbers.push_back(tensor.strides[axis].evaluate(valueOf));
  }
  return numbers;
}

// This is what lets one compilation serve many sizes, and shrinking trust the recorded ties.
TEST(ShapeRules, HoldForAllSizesThatMeetTheirConstraints) {
  int checked = 0;
  for (const Sample& sample : opSamples()) {
    GraphTypes symbolic;
    try {
      symbolic = inferTypes(withSizes(sample.content, [](int64_t size) {
                              return Expr::symbol("s" + std::to_string(size), size);
                            }).graph());
    } catch (const InvalidCase& error) {
      ADD_FAILURE() << sample.name << ": " << error.what();
      continue;
    }
    for (uint64_t seed = 0; seed < 8; ++seed) {
      const auto changed = [&](int64_t size) {
        return randomWord(seed, size) % 2 == 0
                   ? size
                   : 2 + static_cast<int64_t>(randomWord(~seed, size) % 9);
      };
      const auto valueOf = [&](const Atom& symbol) { return changed(symbol.hint); };
      const auto holds = [&](const Constraint& c) { return c.holdsFor(c.expr.evaluate(valueOf)); };
      if (!std::ranges::all_of(symbolic.constraints.recorded(), holds)) continue;
      SCOPED_TRACE(sample.name);
      GraphTypes concrete;
      ASSERT_NO_THROW(concrete = inferTypes(withSizes(sample.content, changed).graph()));
      for (size_t id = 0; id < concrete.types.size(); ++id)
        EXPECT_EQ(numbersOf(symbolic.types[id], valueOf), numbersOf(concrete.types[id], valueOf));
      ++checked;
    }
  }
  EXPECT_GT(checked, 5000);
}

TEST(ShapeRules, RejectWhatPyTorchRejects) {
  const std::string inputs =
      "x = input f32[2,3]\nt = input f32[2,3] strides [1,2]\ni = input i64[2,3]\nb = input "
      "b8[3]\nr = ";
  for (const char* call :
       {"aten.mm.default(x, x)", "aten.view.default(t, [6])", "aten.view.default(x, [4, -1])",
        "aten.add_.Tensor(i, x)", "aten.sub.Tensor(b, b)", "aten.select.int(x, 0, 2)",
        "aten.sum.dim_IntList(x, [1, -1])", "aten.cat.default([x, b])", "aten.mean.default(i)",
        "aten.gather.default(x, 0, x)", "aten.topk.default(x, 4)", "aten.pow.Tensor_Scalar(i, -1)",
        "aten.expand.default(x, [4, 3])"}) {
    const Case subject = parseCase(inputs + call + "\nreturn r");
    EXPECT_THAT([&] { inferTypes(subject.graph()); },
                testing::ThrowsMessage<InvalidCase>(testing::HasSubstr("'r'")))
        << call;
  }
}

}  // namespace
}  // namespace pith
