#include "core/samples/op_samples.h"

#include <fmt/core.h>

#include "core/formats/pith/text.h"
#include "core/ops/op_def.h"
#include "core/stand_ins/stand_ins.h"
#include "core/support/hash.h"

namespace pith::inline core {
namespace {

// Takes a bracketed part off the front of `text`, and gives what is inside.
std::optional<std::string_view> takeBracketed(std::string_view& text, char open, char close) {
  if (!text.starts_with(open)) return std::nullopt;
  const std::string_view inside = text.substr(1, text.find(close) - 1);
  text.remove_prefix(inside.size() + 2);
  return inside;
}

// The sample in the text form, up to the call, whose result is `r`.
std::string programOf(const std::string& target, std::string_view sample) {
  std::string inputs(sample.substr(0, sample.rfind('\n') + 1));
  sample.remove_prefix(inputs.size());
  std::string arguments;
  for (int count = 0; !sample.empty();) {
    const std::string_view word = sample.substr(0, sample.find('['));
    if (word.size() == sample.size() || !dtypeFromShortName(word)) {
      arguments += sample.front();
      sample.remove_prefix(1);
      continue;
    }
    sample.remove_prefix(word.size());
    inputs += fmt::format("x{} = input {}[{}]", count, word, *takeBracketed(sample, '[', ']'));
    if (const auto strides = takeBracketed(sample, '{', '}'))
      inputs += fmt::format(" strides [{}]", *strides);
    if (const auto elements = takeBracketed(sample, '(', ')'))
      inputs += fmt::format(" = [{}]", *elements);
    inputs += '\n';
    arguments += fmt::format("x{}", count++);
  }
  return fmt::format("{}r = {}({})\n", inputs, target, arguments);
}

std::string endingOf(const Op& op, const std::string& program) {
  if (op.reads == Reads::Allocates) return "filled = aten.zero_.default(r)\nreturn filled";
  const Case call = parseCase(program + "return r");
  const Type result = inferTypes(call.graph()).types.back();
  if (result.isNone()) return "return ()";
  if (!result.isList()) return "return r";
  std::string items;
  std::string outputs;
  for (size_t i = 0; i < result.items().size(); ++i) {
    if (result.items()[i].isNone()) continue;
    items += fmt::format("r{0} = r[{0}]\n", i);
    outputs += fmt::format("r{}, ", i);
  }
  return fmt::format("{}return ({})", items, outputs);
}

}  // namespace

std::vector<Sample> opSamples() {
  std::vector<Sample> samples;
  for (const Op& op : allOps()) {
    for (const std::string& arguments : op.samples) {
      const std::string program = programOf(op.schema.name, arguments);
      const std::string name = fmt::format("{}({})", op.schema.name, arguments);
      samples.push_back({name,
                         fitStandIns(parseCase(program + endingOf(op, program)), stableHash(name)),
                         op.outcome != Outcome::Random && op.reads != Reads::Allocates});
    }
  }
  return samples;
}

}  // namespace pith::inline core
