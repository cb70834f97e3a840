#pragma once

#include <string_view>

#include "core/formats/common/findings.h"
#include "core/formats/common/torch_store.h"
#include "core/formats/fx/outline.h"
#include "core/formats/python/symbols.h"

namespace pith::inline core::fx {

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

// For a handler of the UserError that the tensor at `offset` gave. A description that pith does not
// understand becomes a note, and one of a tensor that cannot exist is thrown as a LayoutError.
void noteOrRefuse(Reading& reading, size_t offset, std::string_view heading, std::string_view name);

}  // namespace pith::inline core::fx
