// Each use of a value may state a need. Needs flow backwards through the ops that let one work out
// what their operands must be, until they reach an input or an op that meets them anyway.
#include "core/stand_ins/stand_ins.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/ir/calls.h"
#include "core/ir/editor.h"
#include "core/ops/infer/infer.h"
#include "core/support/error.h"
#include "core/support/hash.h"
#include "core/support/text.h"
#include "core/tensor/tensor.h"

namespace pith::inline core {
namespace {

// From `low` up to and including `high`.
struct Range {
  double low;
  double high;
};

// For indices into something of unknown size: nearly always valid, and yet not all alike.
constexpr Range kCautious{0, 1};

struct Need {
  std::optional<Range> range;
  bool positive = false;
  double fanIn = 1;

  void add(const Need& other) {
    if (other.range) {
      const Range mine = range.value_or(*other.range);
      range = {std::max(mine.low, other.range->low), std::min(mine.high, other.range->high)};
    }
    positive = positive || other.positive;
    fanIn = std::max(fanIn, other.fanIn);
  }
};

constexpr Need kPositive{.positive = true};

Need below(int64_t extent) {
  return {.range = extent < 0 ? kCautious : Range{0, static_cast<double>(extent - 1)}};
}

bool isOneOf(std::string_view name, std::string_view names) {
  for (size_t at = names.find(name); at != names.npos; at = names.find(name, at + 1)) {
    const size_t end = at + name.size();
    if ((at == 0 || names[at - 1] == ' ') && (end == names.size() || names[end] == ' '))
      return true;
  }
  return false;
}

// Their elements are elements of the first argument.
constexpr std::string_view kRearranging =
    "view reshape _unsafe_view permute transpose t expand unsqueeze squeeze slice select narrow "
    "as_strided alias detach clone contiguous flatten split split_with_sizes chunk unbind getitem "
    "convert_element_type _to_copy to long device_put lift_fresh_copy cat stack repeat flip roll "
    "rev type_as view_as expand_as reshape_as unflatten mT numpy_T dropout "
    "index _unsafe_index index_select gather constant_pad_nd wait_tensor floor ceil round trunc";

// By position, for calls of the Python API, which have no schema.
const Arg& argument(const Node& call, size_t position) {
  static const Arg none;
  return position < call.args.size() ? call.args[position] : none;
}

std::string_view plainName(const Node& call) {
  std::string_view name = call.target;
  name = isPythonFunction(name) || call.kind != NodeKind::Function
             ? name.substr(name.rfind('.') + 1)
             : baseName(name);
  if (name.starts_with("_foreach_")) name.remove_prefix(9);
  if (name.ends_with('_')) name.remove_suffix(1);
  return name;
}

// With padding, only the first element of a pooling window past it is inside the image wherever
// the window lies. Without, the whole first row is.
Range offsetsInsideImage(const Node& call) {
  const Arg& kernel = argument(call, 1);
  const std::vector<Arg>& padding = argument(call, 4).items();
  const auto numberAt = [](const std::vector<Arg>& list, size_t i) {
    return i < list.size() ? list[i].number().real() : 0;
  };
  double offset = 0;
  double width = 1;
  for (size_t i = 0; i < padding.size(); ++i) {
    width = kernel.isSequence() ? numberAt(kernel.items(), i) : kernel.number().real();
    offset = offset * width + numberAt(padding, i);
  }
  return {offset, offset == 0 ? width - 1 : offset};
}

GraphTypes typesAsFarAsKnown(const Graph& graph, const std::vector<Type>& operands) {
  try {
    return inferTypes(graph, operands);
  } catch (const UserError&) {
    // Whoever runs the case reports what is wrong with it.
    GraphTypes known{std::vector<Type>(graph.idLimit()), {}};
    for (const Node* source : graph.sources())
      if (source->input) known.types[source->id] = source->input->type;
    return known;
  }
}

class Needs {
 public:
  explicit Needs(const Graph& graph, const std::vector<Type>& operands = {})
      : known_(typesAsFarAsKnown(graph, operands)),
        needs_(graph.idLimit()),
        isWeight_(graph.idLimit()),
        isFactor_(graph.idLimit()),
        gains_(graph.idLimit(), 1) {
    for (const Node& node : graph.nodes()) {
      isWeight_[node.id] =
          !node.isCall() || (isOneOf(plainName(node), kRearranging) && isWeight(argument(node, 0)));
      const bool passesOn =
          node.isCall() && (isOneOf(plainName(node), kRearranging) ||
                            (plainName(node) == "mul" && isFactor(argument(node, 1))));
      isFactor_[node.id] = !node.isCall() || (passesOn && isFactor(argument(node, 0)));
      if (node.isCall()) gains_[node.id] = gainOf(node);
    }
    for (auto node = graph.nodes().rbegin(); node != graph.nodes().rend(); ++node) {
      if (!node->isCall()) continue;
      stateDomains(*node);
      stateFanIn(*node);
      stateSavedValues(*node);
      stateIndices(*node);
      stateByParameterName(*node);
      stateForSubgraphs(*node);
      passBack(*node);
    }
  }

  const Need& of(NodeId id) const { return needs_[id]; }

 private:
  void ask(const Arg& arg, const Need& need) {
    arg.visit([&](const Arg& leaf) {
      if (leaf.isValue()) needs_[leaf.node()].add(need);
    });
  }

  bool isWeight(const Arg& arg) const { return arg.isValue() && isWeight_[arg.node()]; }

  bool isFactor(const Arg& arg) const { return arg.isValue() && isFactor_[arg.node()]; }

  // Empty where they are not known.
  std::vector<int64_t> sizesOf(const Arg& arg) const {
    const Type type = known_.of(arg);
    return type.isTensor() ? hints(type.tensor().sizes) : std::vector<int64_t>();
  }

  // -1 where it is not known.
  int64_t extentOf(const Arg& tensor, int64_t axis) const {
    const std::vector<int64_t> sizes = sizesOf(tensor);
    if (sizes.empty() && known_.of(tensor).isTensor()) return 1;
    if (axis < 0) axis += std::ssize(sizes);
    return axis >= 0 && axis < std::ssize(sizes) ? sizes[axis] : -1;
  }

  std::optional<double> numberOf(const Arg& arg) const {
    const Type type = known_.of(arg);
    if (type.isInteger()) return static_cast<double>(type.integer().hint());
    if (type.isLiteral(Arg::Kind::Number)) return type.constant().number().real();
    return std::nullopt;
  }

  // Floats from the inputs, with one value for each channel or row of a product.
  bool isScale(const Arg& factor, const Node& product) const {
    const Type type = known_.of(factor);
    if (!isFactor(factor) || !type.isTensor() || !isFloat(type.tensor().dtype)) return false;
    const std::vector<int64_t> own = sizesOf(factor);
    const bool isVector = std::ranges::count(own, 1) + 1 >= std::ssize(own);
    const Arg& other = argument(product, factor == argument(product, 0) ? 1 : 0);
    return (isVector || own.back() == 1) && elementCount(own) < elementCount(sizesOf(other));
  }

  double gainOf(const Arg& arg) const { return arg.isValue() ? gains_[arg.node()] : 1; }

  double gainOf(const Node& call) const {
    const std::string_view name = plainName(call);
    const Arg& first = argument(call, 0);
    if (name == "sub") return gainOf(first);
    const bool isWhole = known_.of(argument(call, 1)).isInteger();
    return name == "mul" && isWhole ? std::max(1.0, *numberOf(argument(call, 1))) : 1;
  }

  // A backward graph is handed values that its forward graph made to fit each other. With plain
  // noise in their place, each layer would multiply the gradient.
  void stateSavedValues(const Node& call) {
    const std::string_view name = plainName(call);
    const Arg& first = argument(call, 0);
    const Arg& second = argument(call, 1);
    // Scales near 1, as real ones are, keep a tensor's channels alike in magnitude.
    for (const Arg* factor : {&first, &second})
      if (name == "mul" && isScale(*factor, call)) ask(*factor, kPositive);
    // Layer normalisation multiplies by its width, and then by a saved value that divides by it.
    if (name == "mul" && isWeight(first) && extentOf(first, -1) == 1)
      ask(first, {.fanIn = gainOf(second) * gainOf(second)});
    const Schema* schema = findSchema(call);
    if (!schema || schema->indexOf("logsumexp") < 0) return;
    const int64_t keys = extentOf(argument(call, 2), contains(name, "scaled_dot_product") ? 2 : 1);
    const double total = std::log(static_cast<double>(std::max<int64_t>(keys, 1)));
    ask(argument(call, schema->indexOf("logsumexp")), {.range = Range{total + 0.5, total + 1.5}});
  }

  void stateDomains(const Node& call) {
    const std::string_view name = plainName(call);
    const Arg& first = argument(call, 0);
    const Arg& second = argument(call, 1);
    if (isOneOf(name, "log log2 log10 log1p sqrt rsqrt reciprocal lgamma digamma multinomial"))
      ask(first, kPositive);
    if (isOneOf(name, "div truediv floordiv floor_divide remainder fmod mod xlogy"))
      ask(second, kPositive);
    // What is multiplied by a huge number is a mask.
    if (name == "mul" && std::abs(numberOf(second).value_or(0)) >= 1e30)
      ask(first, {.range = Range{0, 1}});
    if (name == "addcdiv") ask(argument(call, 2), kPositive);
    if (isOneOf(name, "asin acos atanh erfinv")) ask(first, {.range = Range{-0.9, 0.9}});
    if (name == "acosh") ask(first, {.range = Range{1, 4}});
    if (isOneOf(name, "logit bernoulli")) ask(first, {.range = Range{0.05, 0.95}});
    if (name == "pow") {
      const std::optional<double> exponent = numberOf(second);
      if (!exponent || *exponent < 0 || *exponent != std::floor(*exponent)) ask(first, kPositive);
    }
  }

  void stateFanIn(const Node& call) {
    const std::string_view name = plainName(call);
    const auto scale = [&](const Arg& weight, int64_t fanIn) {
      ask(weight, {.fanIn = static_cast<double>(fanIn)});
    };
    const auto scaleKernel = [&](const Arg& weight) {
      const std::vector<int64_t> sizes = sizesOf(weight);
      if (!sizes.empty()) scale(weight, elementCount({sizes.begin() + 1, sizes.end()}));
    };
    if (isOneOf(name, "mm bmm matmul addmm baddbmm")) {
      const size_t left = contains(name, "add") ? 1 : 0;
      const Arg& a = argument(call, left);
      const Arg& b = argument(call, left + 1);
      scale(isWeight(b) ? b : a, std::max(extentOf(a, -1), extentOf(b, -2)));
    }
    if (isOneOf(name, "convolution _convolution linear conv1d conv2d conv3d"))
      scaleKernel(argument(call, 1));
    if (name == "convolution_backward") scaleKernel(argument(call, 2));
  }

  void stateIndices(const Node& call) {
    const std::string_view name = plainName(call);
    const Arg& first = argument(call, 0);
    const Arg& second = argument(call, 1);
    if (name == "embedding") {
      // The Python function takes the indices first.
      const bool swapped = call.target.starts_with("torch.nn.");
      ask(swapped ? first : second, below(extentOf(swapped ? second : first, 0)));
    } else if (isOneOf(name, "index _unsafe_index index_put _unsafe_index_put")) {
      stateIndexList(first, second);
    } else if (isOneOf(name,
                       "gather index_select index_add index_copy index_fill index_reduce "
                       "scatter scatter_add scatter_reduce")) {
      const int64_t extent = second.isInteger() ? extentOf(first, second.number().integer()) : -1;
      ask(argument(call, 2), below(extent));
    } else if (name == "_embedding_bag_backward") {
      const Need row = below(static_cast<int64_t>(numberOf(argument(call, 6)).value_or(-1)));
      ask(Arg::list({second, argument(call, 5)}), row);
      ask(argument(call, 2), below(1));
      ask(argument(call, 3), below(extentOf(first, 0)));
    } else if (name.starts_with("_embedding_bag")) {
      ask(second, below(extentOf(first, 0)));
      // A recipe cannot rise, so every bag starts at the first index.
      ask(argument(call, 2), below(1));
    } else if (name == "embedding_dense_backward") {
      ask(second, below(static_cast<int64_t>(numberOf(argument(call, 2)).value_or(-1))));
    } else if (name == "nll_loss_forward" || name == "nll_loss_backward") {
      const size_t scores = name == "nll_loss_forward" ? 0 : 1;
      ask(argument(call, scores + 1), below(extentOf(argument(call, scores), -1)));
    } else if (name == "take") {
      ask(second, below(elementCount(sizesOf(first))));
    } else if (contains(name, "max_pool") && name.ends_with("_backward") && !call.args.empty()) {
      const int64_t depth = contains(name, "3d") ? extentOf(second, -3) : 1;
      ask(call.args.back(),
          below(extentOf(second, -1) < 0 ? -1
                                         : depth * extentOf(second, -2) * extentOf(second, -1)));
    } else if (name.ends_with("offsets_to_indices")) {
      ask(first, {.range = offsetsInsideImage(call)});
    } else if (call.isGetItem()) {
      stateIndexList(first, second.isSequence() ? second : Arg::list({second}));
    } else if (!findSchema(call)) {
      for (const NodeId operand : call.operands())
        if (holdsWideIntegers(operand)) needs_[operand].add(below(-1));
    }
  }

  bool holdsWideIntegers(NodeId id) const {
    const Type& type = known_.types[id];
    return type.isTensor() && isInteger(type.tensor().dtype) && byteWidth(type.tensor().dtype) >= 4;
  }

  void stateIndexList(const Arg& tensor, const Arg& indices) {
    int64_t axis = 0;
    for (const Arg& index : indices.items()) {
      const Type type = known_.of(index);
      if (type.isTensor() && type.tensor().dtype == DType::Bool) {
        axis += type.tensor().rank();
      } else {
        ask(index, below(extentOf(tensor, axis++)));
      }
    }
  }

  void stateByParameterName(const Node& call) {
    const Schema* schema = findSchema(call);
    for (size_t i = 0; schema && i < std::min(call.args.size(), schema->parameters.size()); ++i) {
      if (isOneOf(schema->parameters[i].name,
                  "running_var rstd save_invstd save_var saved_norms total_weight"))
        ask(call.args[i], kPositive);
    }
  }

  // What follows the last subgraph among the arguments is passed to each of them.
  void stateForSubgraphs(const Node& call) {
    if (!call.target.starts_with("higher_order.")) return;
    std::vector<Arg> operands;
    for (const Arg& arg : call.args) {
      if (arg.kind() == Arg::Kind::Subgraph) {
        operands.clear();
      } else if (arg.isSequence()) {
        operands.insert(operands.end(), arg.items().begin(), arg.items().end());
      } else if (arg.kind() != Arg::Kind::String) {
        operands.push_back(arg);
      }
    }
    for (const Arg& arg : call.args) {
      if (!arg.body() || arg.body()->sources().size() != operands.size()) continue;
      const Needs inner(*arg.body(), known_.of(Arg::list(operands)).items());
      auto operand = operands.begin();
      for (const Node* source : arg.body()->sources()) ask(*operand++, inner.of(source->id));
    }
  }

  void passBack(const Node& call) {
    const Need need = needs_[call.id];
    const std::string_view name = plainName(call);
    const Arg& first = argument(call, 0);
    const Arg& second = argument(call, 1);
    if (isOneOf(name, kRearranging)) return ask(first, need);
    if (name == "where")
      return ask(Arg::list({second, argument(call, 2)}), {need.range, need.positive});
    // A square is positive as it is.
    if (need.positive && isOneOf(name, "add mul div truediv sum mean amax cumsum") &&
        first != second)
      ask(Arg::list({first, second}), kPositive);
    if (need.range) passRangeBack(name, first, second, *need.range);
  }

  void passRangeBack(std::string_view name, const Arg& first, const Arg& second, Range range) {
    const auto askRange = [&](const Arg& arg, double low, double high) {
      // Negative indices are rare in real data, so they are used only where nothing else fits.
      if (range.low >= 0 && high >= 0) low = std::max(low, 0.0);
      ask(arg, {.range = Range{low, high}});
    };
    const bool numberFirst = numberOf(first).has_value();
    const Arg& varying = numberFirst ? second : first;
    const std::optional<double> c = numberOf(numberFirst ? first : second);
    if (name == "add" && c) {
      askRange(varying, range.low - *c, range.high - *c);
    } else if (name == "add") {
      askRange(Arg::list({first, second}), range.low / 2, range.high / 2);
    } else if (isOneOf(name, "sub rsub") && c) {
      numberFirst != (name == "rsub") ? askRange(varying, *c - range.high, *c - range.low)
                                      : askRange(varying, range.low + *c, range.high + *c);
    } else if (name == "mul" && c > 0) {
      askRange(varying, range.low / *c, range.high / *c);
    } else if (name == "mul" && !c) {
      askRange(Arg::list({first, second}), 0, std::sqrt(std::max(range.high, 0.0)));
    } else if (isOneOf(name, "div floordiv floor_divide") && !numberFirst && c > 0) {
      askRange(varying, range.low * *c, range.high * *c);
    } else if (isOneOf(name, "clamp_min clamp_max clamp minimum maximum abs relu")) {
      askRange(first, range.low, range.high);
    }
  }

  GraphTypes known_;
  std::vector<Need> needs_;
  // An input, or a rearrangement of one.
  std::vector<bool> isWeight_;
  // The same, or a product of such.
  std::vector<bool> isFactor_;
  // The whole number that a value has just been multiplied by.
  std::vector<double> gains_;
};

Recipe recipeFor(const Need& need, DType dtype, uint64_t seed) {
  using Kind = Recipe::Kind;
  if (dtype == DType::Bool) return plainRecipe(dtype, seed);
  if (isInteger(dtype)) {
    const Range range = need.range.value_or(Range{0, 9});
    const double largest = std::ldexp(1.0, static_cast<int>(8 * byteWidth(dtype)) - 1) - 1;
    const double high = std::min(std::floor(range.high), largest);
    const double low = std::max(std::ceil(range.low), need.positive && high >= 1 ? 1 : -largest);
    return {Kind::Integers, low, std::max(low, high) + 1, seed};
  }
  if (need.range) {
    const double low = need.positive ? std::max(need.range->low, 0.0) : need.range->low;
    return {Kind::Uniform, low, std::max(low, need.range->high), seed};
  }
  const double scale = 1 / std::sqrt(need.fanIn);
  if (need.positive) return {Kind::Uniform, 0.5 * scale, 1.5 * scale, seed};
  return {Kind::Normal, 0, scale, seed};
}

}  // namespace

Case fitStandIns(const Case& subject, uint64_t seed) {
  std::map<const StorageSpec*, Need> byStorage;
  for (const Case& call : splitCalls(subject)) {
    const Needs needs(call.graph());
    for (const Node* source : call.graph().sources())
      if (source->input->storage) byStorage[source->input->storage.get()].add(needs.of(source->id));
  }

  uint64_t counter = 0;
  return mapStorages(subject, [&](const StorageSpec& spec) {
    StorageSpec fitted = spec;
    // Seeds stay short, since they are printed.
    const uint64_t own = randomWord(seed, counter++) % 1'000'000;
    if (!spec.data) fitted.recipe = recipeFor(byStorage[&spec], spec.dtype, own);
    return fitted;
  });
}

}  // namespace pith::inline core
