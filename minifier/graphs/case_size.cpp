#include "minifier/graphs/case_size.h"

#include <algorithm>
#include <cmath>

#include "core/ir/calls.h"
#include "core/tensor/tensor.h"
#include "minifier/graphs/queries.h"

namespace pith::minifier {
namespace {

// Enough to tell how plain data is, without a walk over gigabytes for each candidate.
constexpr int64_t kSampledElements = 4096;
constexpr double kLargestSmallInteger = 128;
// The ranks of data, from the plainest. Beyond them, each element that is not zero counts.
enum DataRank : uint8_t { kZeros, kOnes, kSmallIntegers, kShortDecimals, kAnyData };

void addSource(const Node& source, CaseSize& size) {
  const Input& input = *source.input;
  ++size.inputs;
  size.settings += input.requiresGrad ? 1 : 0;
  if (input.type.isInteger())
    size.integers += std::clamp<int64_t>(input.type.integer().hint(), 0, INT32_MAX);
  if (!input.type.isTensor()) return;
  const TensorType& type = input.type.tensor();
  size.elements += type.count().hint();
  size.axes += type.rank();
  size.oddDtypes += plainDtype(type.dtype) != type.dtype ? 1 : 0;
}

void addCall(const Node& call, CaseSize& size) {
  ++(call.isGetItem() ? size.items : size.calls);
  size.unusualOps += isPlainOp(call) ? 0 : 1;
  size.literals += std::ssize(call.args) + std::ssize(call.keywords);
  call.visitArgs([&](const Arg& arg) {
    if (arg.isValue()) ++size.operands;
    if (arg.body()) size.operands += std::ssize(arg.body()->outputs());
    if (arg.isSequence()) size.axes += std::ssize(arg.items());
    if (arg.kind() == Arg::Kind::DType && plainDtype(arg.dtype()) != arg.dtype()) ++size.oddDtypes;
    if (arg.kind() == Arg::Kind::Number) size.literals += numberOddity(arg.number());
    if (arg.isInteger())
      size.integers += std::abs(std::clamp<int64_t>(arg.number().integer(), INT32_MIN, INT32_MAX));
  });
}

}  // namespace

bool isPlainOp(const Node& call) {
  const std::string_view name = baseName(call.target);
  return name == "add" || name == "neg" || name == "sum";
}

DType plainDtype(DType dtype) {
  return isInexact(dtype) ? DType::F32 : isInteger(dtype) ? DType::I64 : dtype;
}

std::map<NodeId, int64_t> layoutOddities(const Graph& graph) {
  std::map<const StorageSpec*, int> sharers;
  for (const Node* source : graph.sources()) ++sharers[source->input->storage.get()];
  std::map<NodeId, int64_t> oddities;
  for (const Node* source : graph.sources()) {
    if (!isTensorInput(*source)) continue;
    const Input& input = *source->input;
    const TensorType& type = input.type.tensor();
    const std::array isOdd = {
        source->kind == NodeKind::Attribute,
        sharers[input.storage.get()] > 1,
        type.offset.hint() > 0,
        !type.isDense(),
        hints(type.strides) != contiguousStrides(hints(type.sizes)),
        input.storage->bytes.hint() > (type.offset + type.span()).hint() * byteWidth(type.dtype)};
    oddities[source->id] = std::ranges::count(isOdd, true);
  }
  return oddities;
}

int64_t numberOddity(const Scalar& number) {
  if (number.imag() != 0) return 2;
  return number.real() == 0 || number.real() == 1 ? 0 : number.real() == 2 ? 1 : 2;
}

int64_t dataOddity(const StorageSpec& storage) {
  const auto ofRank = [](DataRank rank) { return rank * (kSampledElements + 1); };
  const int64_t count = std::min(storage.bytes.hint() / byteWidth(storage.dtype), kSampledElements);
  std::shared_ptr<Storage> sample =
      storage.data ? Storage::copyOf(storage.data->bytes().first(count * byteWidth(storage.dtype)))
                   : makeStorage(storage.recipe, storage.dtype, count * byteWidth(storage.dtype));
  const std::vector<Complex> values = Tensor(sample, storage.dtype, {count}, {1}).values<Complex>();
  const auto areMultiplesOf = [&](double unit, double slack) {
    return std::ranges::all_of(values, [&](const Complex& value) {
      const double units = value.real() / unit;
      return value.imag() == 0 && std::abs(value.real()) <= kLargestSmallInteger &&
             std::abs(units - std::round(units)) <= slack;
    });
  };
  const int64_t zeros = std::ranges::count(values, Complex(0));
  if (zeros == count) return ofRank(kZeros);
  if (std::ranges::count(values, Complex(1)) == count) return ofRank(kOnes);
  if (areMultiplesOf(1, 0)) return ofRank(kSmallIntegers);
  return ofRank(areMultiplesOf(0.01, 1e-3) ? kShortDecimals : kAnyData) + count - zeros;
}

CaseSize sizeOf(const Case& subject) {
  const Context& context = subject.context();
  CaseSize size{.timesCalled = static_cast<int64_t>(subject.timesCalled()),
                .outputs = std::ssize(subject.graph().outputs())};
  size.symbols = std::ssize(subject.symbols()) + (context.tracingMode == "real" ? 0 : 1);
  size.settings = std::ssize(context.settings) + std::ssize(context.environment) +
                  (context.gradEnabled ? 1 : 0) + (context.autocast ? 1 : 0);
  subject.graph().visitNested([&](const Node& node) {
    if (node.isCall()) addCall(node, size);
    if (node.input) addSource(node, size);
  });
  for (size_t index = 0; index < subject.timesCalled(); ++index) {
    const Case call = onlyCall(subject, index);
    if (index > 0)
      for (const Node* source : call.graph().sources()) addSource(*source, size);
    for (const auto& [id, oddity] : layoutOddities(call.graph())) size.oddLayouts += oddity;
    for (const auto& storage : call.storages()) size.data += dataOddity(*storage);
  }
  return size;
}

}  // namespace pith::minifier
