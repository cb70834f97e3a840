#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "core/tensor/dtype.h"
#include "core/tensor/scalar.h"

namespace pith::inline core {

class Graph;

// Names a node within its graph, and stays the same through edits.
using NodeId = int32_t;

// An argument tree, as it was written: literals and containers, with values of nodes at the leaves.
class Arg {
 public:
  enum class Kind : uint8_t {
    None,
    Number,
    String,
    DType,
    Device,  // text(): "cpu", "cuda:0".
    Name,    // text(): a named constant: "torch.strided", "Ellipsis", "torch.ops.lib.f.default".
    Value,
    List,
    Tuple,
    Set,
    Dict,      // items(): key, value, key, value, ...
    Slice,     // items(): start, stop, step.
    Subgraph,  // text(): its name. body() is null where the source lacks it.
  };

  Arg() = default;
  Arg(Scalar number) : kind_(Kind::Number), number_(number) {}
  Arg(DType dtype) : kind_(Kind::DType), dtype_(dtype) {}
  static Arg string(std::string text) { return {Kind::String, std::move(text)}; }
  static Arg device(std::string text) { return {Kind::Device, std::move(text)}; }
  static Arg name(std::string text) { return {Kind::Name, std::move(text)}; }
  static Arg value(NodeId node);
  static Arg container(Kind kind, std::vector<Arg> items);
  static Arg list(std::vector<Arg> items) { return container(Kind::List, std::move(items)); }
  static Arg tuple(std::vector<Arg> items) { return container(Kind::Tuple, std::move(items)); }
  static Arg integers(const std::vector<int64_t>& values);
  static Arg subgraph(std::string name, std::shared_ptr<const Graph> body);

  Kind kind() const { return kind_; }
  bool isNone() const { return kind_ == Kind::None; }
  bool isValue() const { return kind_ == Kind::Value; }
  bool isSequence() const { return kind_ == Kind::List || kind_ == Kind::Tuple; }
  bool isInteger() const {
    return kind_ == Kind::Number && number_.category() == Category::Integer;
  }

  const Scalar& number() const { return number_; }
  DType dtype() const { return dtype_; }
  NodeId node() const { return node_; }
  const std::string& text() const { return text_; }
  const std::vector<Arg>& items() const { return items_; }
  const std::shared_ptr<const Graph>& body() const { return body_; }

  // Visits this argument and everything inside it, but not the bodies of subgraphs.
  void visit(const std::function<void(const Arg&)>& visitor) const;
  // The same tree with each leaf replaced.
  Arg mapLeaves(const std::function<Arg(const Arg&)>& replacement) const;

  bool operator==(const Arg&) const = default;

 private:
  Arg(Kind kind, std::string text) : kind_(kind), text_(std::move(text)) {}

  Kind kind_ = Kind::None;
  DType dtype_ = DType::F32;
  NodeId node_ = 0;
  Scalar number_ = 0;
  std::string text_;
  std::vector<Arg> items_;
  std::shared_ptr<const Graph> body_;
};

}  // namespace pith::inline core
