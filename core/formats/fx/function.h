#pragma once

// The parameters and statements of one `forward`.

#include <optional>
#include <string_view>
#include <vector>

#include "core/formats/python/parser.h"

namespace pith::inline core::fx {

using python::Statement;
using python::Syntax;

struct Parameter {
  std::string_view name;
  std::string_view annotation;
  size_t offset = 0;
};

// A `forward`, with what its class says about it.
struct Function {
  std::string_view className;
  int column = 0;
  size_t offset = 0;
  std::vector<Statement> setup;  // The statements of `__init__` that start with `self.`.
  std::vector<Parameter> parameters;
  std::vector<Statement> body;  // Without those that only free values.
  std::optional<Syntax> result;
  bool looksGenerated = false;       // As opposed to a model that someone pasted.
  std::vector<size_t> skippedLines;  // Offsets of text that is no statement.
  // The classes printed inside this one, as indices into Outline::functions.
  std::vector<size_t> nested;
};

// Where a graph starts that has no `def forward`: at the `def` that it was renamed to, or else at
// the first of its statements that was copied. One line alone is a traceback's.
std::optional<size_t> startOfUnmarkedGraph(const Source& source);

// The parser stands after `def forward`. Throws InputError if the parameters cannot be read.
void readFunction(python::Parser& in, Function& function);
// The parser stands at a statement.
void readBody(python::Parser& in, Function& function);

}  // namespace pith::inline core::fx
