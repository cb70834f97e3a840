#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/ir/graph.h"

namespace pith::inline core {

// The kind of program that a case came from, which decides how PyTorch is to run it.
enum class Level : uint8_t { Aot, Dynamo, Aoti, Jit };

// A `torch.nn` layer that Module nodes call, as the call that constructs it.
struct Layer {
  std::string type;  // "Linear"
  std::vector<Arg> args;
  std::vector<Keyword> keywords;

  bool operator==(const Layer&) const = default;
};

// Everything besides the graph and its inputs that a failure can depend on.
struct Context {
  Level level = Level::Aot;
  std::string backend;       // As for --backend; empty where the source implies none.
  std::string torchVersion;  // Of the PyTorch that wrote the source, if it says.
  std::string tracingMode = "real";
  bool gradEnabled = false;
  bool autocast = false;
  std::map<std::string, Arg> settings;  // By full name: "torch._inductor.config.max_fusion_size".
  std::map<std::string, std::string> environment;
  std::string fault;                    // Planted in the built-in compiler.
  std::map<std::string, Layer> layers;  // By path below `self`.

  bool operator==(const Context&) const = default;
};

// What a later call of the graph is given, by name. An input that it leaves out is as in the first.
using CallInputs = std::map<std::string, Input>;

// A graph, the inputs of each call of it, and its context. The graph's nodes hold the inputs of the
// first call. Cheap to copy.
class Case {
 public:
  Case() : Case(Graph()) {}
  explicit Case(Graph graph, Context context = {})
      : graph_(std::make_shared<Graph>(std::move(graph))), context_(std::move(context)) {}

  const Graph& graph() const { return *graph_; }
  const Context& context() const { return context_; }
  const std::vector<CallInputs>& laterCalls() const { return laterCalls_; }
  size_t timesCalled() const { return 1 + laterCalls_.size(); }

  // Later calls keep what they give to the inputs that are still there.
  Case with(Graph graph) const;
  Case with(Context context) const;
  Case withLaterCalls(std::vector<CallInputs> calls) const;

  // Each distinct storage of any call, in order of first use.
  std::vector<std::shared_ptr<const StorageSpec>> storages() const;
  int64_t inputBytes() const;
  // The symbols of the first call's inputs, with their hints.
  std::map<std::string, int64_t> symbols() const;

 private:
  std::shared_ptr<const Graph> graph_;
  Context context_;
  std::vector<CallInputs> laterCalls_;
};

std::map<std::string, int64_t> symbolsOf(const Input& input);

}  // namespace pith::inline core
