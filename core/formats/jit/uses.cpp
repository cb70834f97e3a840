#include "core/formats/jit/uses.h"

#include <algorithm>

#include "core/support/text.h"

namespace pith::inline core::jit {
namespace {

// For the rows of an embedding, which nothing around it shows.
constexpr int64_t kGuessedRows = 8;

bool isReshape(std::string_view name) {
  return name == "reshape" || name == "view" || name == "expand" || name == "_unsafe_view" ||
         name.ends_with("_copy") || name == "zeros" || name == "ones" || name == "full";
}

}  // namespace

Uses::Uses(const Listing& listing) {
  for (const Declaration& input : listing.inputs) types[input.name] = input.type;
  visitInstructions(listing, [&](const Instruction& instruction) {
    for (const std::string_view operand : instruction.operands)
      if (firstUser.emplace(operand, &instruction).second && !types.contains(operand))
        undeclared.push_back(operand);
    for (const Block& block : instruction.blocks)
      for (const Declaration& input : block.inputs) types[input.name] = input.type;
    for (const Declaration& result : instruction.results) {
      types[result.name] = result.type;
      makers_[result.name] = &instruction;
    }
    // A profile knows more about its operand than the declaration did.
    constexpr std::string_view kProfiled = "profiled_type=";
    if (instruction.attributes.starts_with(kProfiled) && instruction.operands.size() == 1 &&
        types[instruction.operands[0]] == "Tensor")
      types[instruction.operands[0]] = instruction.attributes.substr(kProfiled.size());
  });
}

Shape Uses::sizesNear(const Instruction& user, bool ofResult) {
  const bool present = ofResult ? !user.results.empty() : !user.operands.empty();
  const auto tensor =
      present ? describeTensor(ofResult ? user.results[0].type : types[user.operands[0]])
              : std::nullopt;
  return tensor ? hints(tensor->type.sizes) : Shape();
}

std::optional<Shape> Uses::guessList(std::string_view name) {
  if (!firstUser.contains(name)) return Shape();
  const Instruction& user = *firstUser[name];
  const Shape before = sizesNear(user, false);
  const Shape after = sizesNear(user, true);
  if (isReshape(user.name)) return after.empty() ? std::nullopt : std::optional(after);
  if (before.empty()) return std::nullopt;
  if (contains(user.name, "layer_norm")) return Shape{before.back()};
  if (user.name != "sum" && user.name != "mean" && user.name != "amax" &&
      !user.name.starts_with("var"))
    return std::nullopt;
  Shape axes;
  size_t kept = 0;
  for (size_t axis = 0; axis < before.size(); ++axis) {
    const bool stays = kept < after.size() && after[kept] == before[axis];
    if (!stays) axes.push_back(static_cast<int64_t>(axis));
    if (stays || after.size() == before.size()) ++kept;
  }
  return axes;
}

int64_t Uses::guessInteger(std::string_view name) {
  if (!firstUser.contains(name)) return 1;
  const Instruction& user = *firstUser[name];
  if (user.name == "unsqueeze") {
    const Shape before = sizesNear(user, false);
    const Shape after = sizesNear(user, true);
    return std::ranges::mismatch(before, after).in1 - before.begin();
  }
  if (contains(user.name, "softmax")) return -1;
  if (user.name != "ListConstruct" || user.results.empty()) return 1;
  const Shape list = guessList(user.results[0].name).value_or(Shape());
  return list.size() == user.operands.size()
             ? list[std::ranges::find(user.operands, name) - user.operands.begin()]
             : 1;
}

Shape Uses::integersAt(const Instruction& user, size_t position) const {
  const auto constantAt = [&](const Instruction& taker, size_t place) {
    const auto maker =
        place < taker.operands.size() ? makers_.find(taker.operands[place]) : makers_.end();
    if (maker == makers_.end() || maker->second->name != "Constant") return Arg();
    return constantValue(maker->second->attributes, maker->second->results[0].type).value_or(Arg());
  };
  std::vector<Arg> parts = {constantAt(user, position)};
  const auto list =
      position < user.operands.size() ? makers_.find(user.operands[position]) : makers_.end();
  if (list != makers_.end() && list->second->name == "ListConstruct")
    for (size_t i = 0; i < list->second->operands.size(); ++i)
      parts.push_back(constantAt(*list->second, i));
  Shape values;
  Arg::list(parts).visit([&](const Arg& part) {
    if (part.kind() == Arg::Kind::Number) values.push_back(part.number().integer());
  });
  return values;
}

std::optional<Shape> Uses::kernelSizes(const Instruction& user, const Shape& before,
                                       const Shape& after) const {
  const bool isGeneral = user.name.ends_with("convolution");
  const bool transposed = isGeneral && integersAt(user, 6) == Shape{1};
  const Shape groups = integersAt(user, isGeneral ? 8 : 6);
  const Shape stride = integersAt(user, 3);
  const Shape padding = integersAt(user, 4);
  const Shape dilation = integersAt(user, 5);
  const Shape extra = transposed ? integersAt(user, 7) : Shape(stride.size());
  const auto isModest = [](int64_t value) { return value >= 0 && value <= INT32_MAX; };
  for (const Shape* option : {&stride, &padding, &dilation, &extra})
    if (option->size() + 2 != before.size() || !std::ranges::all_of(*option, isModest))
      return std::nullopt;
  if (!std::ranges::all_of(before, isModest) || !std::ranges::all_of(after, isModest))
    return std::nullopt;
  if (after.size() != before.size() || groups.size() != 1 || groups[0] < 1 ||
      std::ranges::count(dilation, 0) > 0)
    return std::nullopt;

  const Shape& image = transposed ? after : before;
  const Shape& features = transposed ? before : after;
  Shape sizes{features[1], image[1] / groups[0]};
  for (size_t i = 0; i < stride.size(); ++i) {
    const int64_t room =
        image[i + 2] + 2 * padding[i] - extra[i] - (features[i + 2] - 1) * stride[i];
    int64_t size = (room - 1) / dilation[i] + 1;
    // A stride hides part of the size, and kernels are usually just wide enough for their padding.
    const int64_t usual = 2 * padding[i] / dilation[i] + 1;
    const bool tiles = padding[i] == 0 && size == stride[i];
    if (!transposed && !tiles && usual < size &&
        (size - usual) * dilation[i] < stride[i] - (room - 1) % dilation[i])
      size = usual;
    if (size < 1) return std::nullopt;
    sizes.push_back(size);
  }
  return sizes;
}

std::optional<Shape> Uses::weightSizes(const Instruction& user, size_t position) {
  const std::string_view op = user.name;
  const Shape before = sizesNear(user, false);
  const Shape after = sizesNear(user, true);
  if (after.empty()) return std::nullopt;
  if (op == "embedding" && position == 0) return Shape{kGuessedRows, after.back()};
  if (before.empty() || position == 0) return std::nullopt;
  if (op == "linear")
    return position == 1 ? Shape{after.back(), before.back()} : Shape{after.back()};
  if (op == "layer_norm" || op == "rms_norm") return integersAt(user, 1);
  if (op == "prelu") return Shape{1};
  const bool convolves =
      op.ends_with("convolution") || op == "conv1d" || op == "conv2d" || op == "conv3d";
  if (convolves && position == 1) return kernelSizes(user, before, after);
  const bool isPerChannel =
      convolves || op == "batch_norm" || op == "instance_norm" || op == "group_norm";
  return isPerChannel && after.size() > 1 ? std::optional(Shape{after[1]}) : std::nullopt;
}

std::optional<TensorDescription> Uses::guessWeight(std::string_view name) {
  if (!firstUser.contains(name)) return std::nullopt;
  const Instruction& user = *firstUser[name];
  const std::optional<Shape> sizes =
      weightSizes(user, std::ranges::find(user.operands, name) - user.operands.begin());
  if (!sizes) return std::nullopt;
  const TensorDescription result = *describeTensor(user.results[0].type);
  return TensorDescription{{result.type.dtype, {sizes->begin(), sizes->end()}}, result.device};
}

}  // namespace pith::inline core::jit
