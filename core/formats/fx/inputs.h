#pragma once

// The ways in which scripts and dumps describe tensors.

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/findings.h"
#include "core/formats/fx/outline.h"
#include "core/formats/python/symbols.h"
#include "core/formats/torch_store.h"

namespace pith::fx {

// What every part of reading one script needs.
struct Reading {
  const Source& source;
  const Outline& outline;
  const ReadOptions& options;
  Findings findings;
  python::Symbols symbols{source, findings};
  TensorStore store;
  Context context;
  bool lacksStrides = false;  // Some annotation gave sizes only.
  size_t describedBytes = 0;

  // A description is read again for each use. Throws LimitError once that outgrows the text.
  void countUse(const Syntax& description);
};

// One for each parameter, null where nothing describes it.
std::vector<std::shared_ptr<const Input>> readInputs(Reading& reading, const Script& script);

// From `"f32[2, s0][s0, 1]cuda:0"` or `"Sym(s0)"`. Null if it says too little.
std::shared_ptr<const Input> inputFromAnnotation(Reading& reading, std::string_view annotation,
                                                 std::string_view name);
// From what `__init__` assigns: `tensor([1., 2.]).cuda()`, `Parameter(torch.randn([4]))`. Null if
// it is no tensor.
std::shared_ptr<const Input> inputFromConstructor(Reading& reading, const Syntax& value,
                                                  std::string_view name);
// From a layer's repr, such as `Linear(in_features=4, out_features=2).cuda()`.
std::optional<Layer> layerFromConstructor(Reading& reading, const Syntax& value);

// For a handler of the UserError that the tensor at `offset` gave. A description that pith does not
// understand becomes a note, and one of a tensor that cannot exist is thrown as a LayoutError.
void noteOrRefuse(Reading& reading, size_t offset, std::string_view heading, std::string_view name);

}  // namespace pith::fx
