#pragma once

// Makes your compiler a back end of pith. Define pith_plugin_v1() in a shared library, and then:
//
//     pith shrink FILE --backend plugin --import ./libyours.so
//
// Each call runs in a process of its own, so a crash, a hang or an exception is a failure that can
// be shrunk, as is a result that differs from the reference's. These types will never change: a
// later interface gets other names.

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace pith::plugin {

struct Tensor {
  std::string dtype;  // As PyTorch names it: "float32", "int64", "bool".
  std::vector<std::int64_t> sizes;
  std::vector<std::int64_t> strides;  // In elements, and never negative.
  std::shared_ptr<void> data;         // Points at the first element.
};

struct Value {
  enum class Kind : std::uint8_t {
    None,
    Bool,     // In `integer`.
    Integer,  // In `integer`, and in `real` too.
    Float,    // In `real`.
    Text,     // A string, or the name of a dtype, device or layout: "float32", "torch.strided".
    Tensor,
    List,      // In `items`. Also a tuple.
    Variable,  // `text` names an input or an earlier call.
  };

  Kind kind = Kind::None;
  std::int64_t integer = 0;
  double real = 0;
  std::string text;
  Tensor tensor;
  std::vector<Value> items;
};

struct Call {
  std::string name;
  std::string target;                      // "aten.add.Tensor"
  std::map<std::string, Value> arguments;  // By the names in the op's schema, defaults included.
  Value type;  // The result, with no data in its tensors. None where it depends on data.
};

struct Graph {
  // Tensors may share memory, and a call such as `add_` has to write to it.
  std::map<std::string, Value> inputs;
  std::vector<Call> calls;  // In program order.
  std::vector<Value> outputs;
};

// Throw this for a graph that your compiler does not claim to handle. It is no failure.
struct Unsupported : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace pith::plugin

// Compiles and runs the graph, and appends a value for each of its outputs.
extern "C" __attribute__((visibility("default"))) void pith_plugin_v1(
    const pith::plugin::Graph& graph, std::vector<pith::plugin::Value>& results);
