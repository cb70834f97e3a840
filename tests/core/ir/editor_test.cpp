#include "core/ir/editor.h"

#include <gmock/gmock.h>

namespace pith {
namespace {

// Whether a call on `x`, whose value nothing uses, is still there after an edit.
bool survivesUnused(NodeKind kind, std::string target) {
  const Node x{.id = 0, .name = "x", .kind = NodeKind::Input};
  const Node call{.id = 1,
                  .name = "call",
                  .kind = kind,
                  .target = std::move(target),
                  .args = {Arg::value(0), Scalar(0), Scalar(1.0)}};
  const Case subject(Graph({x, call}, Arg::tuple({Arg::value(0)})));
  return CaseEditor(subject).finish().graph().contains(call.id);
}

TEST(Editor, KeepsAnAssignmentToAnItemInEverySpelling) {
  EXPECT_TRUE(survivesUnused(NodeKind::Function, "operator.setitem"));
  EXPECT_TRUE(survivesUnused(NodeKind::Function, "torch.Tensor.__setitem__"));
  EXPECT_TRUE(survivesUnused(NodeKind::Method, "__setitem__"));
  EXPECT_FALSE(survivesUnused(NodeKind::Method, "__getitem__"));
}

}  // namespace
}  // namespace pith
