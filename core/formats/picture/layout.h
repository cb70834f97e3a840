#pragma once

// A layered drawing, in time about linear in the graph's size.

#include <utility>
#include <vector>

namespace pith::inline core::picture {

// In pixels at full size. Text is in a fixed-width font.
constexpr double kCharacterWidth = 7.3;
constexpr double kBoxHeight = 38;
constexpr double kLabelHeight = 20;  // Below a box, for its shape.
constexpr double kLayerPitch = 84;

struct Layout {
  struct Box {
    double x;  // Of its middle.
    double width;
    int layer;

    double top() const { return layer * kLayerPitch; }
  };
  // A piece of an edge, from one layer to the next.
  struct Link {
    double fromX;
    double toX;
    int producer;
    int user;  // -1 if it goes on through the next layer.
  };
  struct Layer {
    std::vector<int> boxes;
    std::vector<Link> links;  // To the layer below.
  };

  std::vector<Box> boxes;  // By node.
  std::vector<Layer> layers;
  // Producer and user. These span too many layers to follow by eye, so they get no route.
  std::vector<std::pair<int, int>> longEdges;
  double width = 0;

  double height() const { return static_cast<double>(layers.size()) * kLayerPitch; }
  // -1 if there is none.
  int boxAt(double x, double y) const;
};

struct LayoutNode {
  std::vector<int> operands;  // Earlier nodes, each once.
  double width;
  double labelWidth = 0;
  bool isOutput = false;  // It stays just below its one operand.
};

Layout layOut(const std::vector<LayoutNode>& nodes);

}  // namespace pith::inline core::picture
