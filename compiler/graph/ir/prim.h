#pragma once

#include <optional>
#include <string>
#include <vector>

#include "compiler/gate.h"
#include "compiler/graph/ir/element_fn.h"
#include "compiler/graph/ir/index_map.h"
#include "compiler/runtime/plan.h"

namespace pith::compiler {

using PrimId = int;

// What every op is lowered to. Values are pure, and have sizes but no layout.
enum class Prim : uint8_t {
  Input,     // The storage of source number `source`, as a vector.
  Constant,  // `value` everywhere.
  Index,     // map.targets[0], as int64.
  Map,       // `fn` of operands that all have the result's sizes.
  Reindex,  // Operand 0 read through `map`, or `value` where a condition fails; then index tensors.
  Scatter,  // Operand 0, with operand 1 written through `map`; then index tensors. `combine` joins
            // old and new elements. Without it the last write in row-major order wins.
  Concat,   // Along axes[0].
  Reduce,   // `combine` (Add, Mul, Min or Max) over `axes`, which are sorted and are dropped.
  Scan,     // `combine` of each element with all before it along axes[0].
  Library,  // `library` of two operands, plus any third as its bias.
  Control,  // `control` of `procedures`. `layouts` has one for each operand, then for each result.
  Item,     // Result number `source` of a Control.
};

struct PrimNode {
  Prim prim;
  DType dtype;
  Sizes sizes;
  std::vector<PrimId> operands;
  IndexMap map;
  Scalar value = 0;
  Fn fn = Fn::Convert;
  std::optional<Fn> combine;
  std::vector<int64_t> axes;
  int source = 0;
  LibraryOp library = LibraryOp::Matmul;
  ConvolutionGeometry geometry;
  ControlOp control = ControlOp::Call;
  std::vector<int> procedures;
  std::vector<TensorType> layouts;
  Origin origin = nullptr;

  bool isPlainView() const { return prim == Prim::Reindex && map.isPlain(); }
  bool isMap(Fn function) const { return prim == Prim::Map && fn == function; }
  // Everything but the origin, so equal text means an equal value.
  std::string text() const;
};

struct PrimOutput {
  Type type;
  PrimId value = -1;  // For tensors, and numbers that have to be computed.
  std::vector<PrimOutput> items;
  // If `value` is an Input, the output is a view of it, as in the user's graph.
  bool viewsInput = false;
  // If not -1, `value` is all that the storage with this number holds, laid out as `whole`, and the
  // output is a view of that.
  int storage = -1;
  TensorType whole;
};

// The last value of an input that the graph writes to.
struct WriteBack {
  PrimId storage;
  TensorType layout;
  PrimId value;
};

// Operands come before their users.
struct PrimGraph {
  std::vector<PrimNode> nodes;
  std::vector<PrimOutput> outputs;
  std::vector<WriteBack> writeBacks;

  // Visits the references that keep values alive.
  void visitRoots(const std::function<void(PrimId&)>& visitor);
  std::string text() const;
};

// Throws InternalError, naming the pass that came before.
void verify(const PrimGraph& graph, std::string_view afterPass);

// What `combine` leaves unchanged.
Scalar identityOf(Fn combine, DType dtype);
std::string numberText(const Scalar& value);

// Whether no two positions that differ in this coordinate write to the same element.
bool separatesWrites(const PrimNode& scatter, const Expr& coordinate);
}  // namespace pith::compiler
