#include "gui/data/layout.h"

#include <algorithm>

namespace pith::gui {

picture::Layout layOut(const Diagram& diagram) {
  const auto widthOf = [](size_t characters) {
    return static_cast<double>(characters) * picture::kCharacterWidth;
  };
  std::vector<picture::LayoutNode> nodes;
  nodes.reserve(diagram.nodes.size());
  for (const DiagramNode& node : diagram.nodes) {
    const size_t longest = std::max(node.op.size(), node.caption().size());
    nodes.push_back({node.operands, std::max(widthOf(longest) + 20, 64.0),
                     widthOf(node.shape.size()), node.node == nullptr});
  }
  return picture::layOut(nodes);
}

}  // namespace pith::gui
