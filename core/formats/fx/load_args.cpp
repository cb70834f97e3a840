#include "core/formats/fx/load_args.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <set>
#include <unordered_map>
#include <utility>

#include "core/formats/common/limits.h"
#include "core/formats/common/placeholder.h"
#include "core/ir/verifier.h"
#include "core/support/text.h"
#include "core/tensor/tensor.h"

namespace pith::inline core::fx {
namespace {

using Kind = Syntax::Kind;
using InputPtr = std::shared_ptr<const Input>;

// More counts than this are left as stand-ins, since reading should not fill large tensors.
constexpr int64_t kMostRepeats = 1 << 20;

InputPtr literalInput(const Arg& value) {
  return std::make_shared<Input>(Input{Type::literal(value)});
}

const Syntax* given(const Syntax* argument) {
  return argument && !argument->isName("None") ? argument : nullptr;
}

// Interprets the calls of `load_args`.
class ArgumentLoader {
 public:
  ArgumentLoader(Reading& reading, const std::vector<ReaderCall>& calls)
      : reading_(reading), source_(reading.source), calls_(calls) {}

  struct Argument {
    std::string_view name;
    InputPtr input;
  };

  std::vector<Argument> load() && {
    readNamedIntegers();
    matchIntegersToSymbols();
    solveStorageSizes();
    std::vector<Argument> arguments;
    for (const ReaderCall& line : calls_) {
      const Syntax& call = line.statement.value;
      if (call.callee() == "reader.storage") {
        if (!line.statement.targets.empty()) storages_[line.statement.targets[0].text] = {&call};
        continue;
      }
      const auto passOver = [&] {
        noteOrRefuse(reading_, call.offset, "some inputs could not be read",
                     fmt::format("line {}", source_.lineOf(call.offset)));
        arguments.push_back({line.comment, nullptr});
      };
      try {
        arguments.push_back({line.comment, argument(call, line.comment, arguments.size())});
      } catch (const LayoutError&) {
        passOver();
      } catch (const LimitError&) {
        throw;
      } catch (const UserError&) {
        passOver();
      }
    }
    if (lostStorages_ > 0) {
      reading_.findings.note(fmt::format(
          "the saved data of {} was not found, so stand-ins are used; give its folder with --data",
          counted(lostStorages_, "storage")));
    }
    return arguments;
  }

 private:
  struct StorageEntry {
    const Syntax* call = nullptr;
    std::shared_ptr<StorageSpec> spec;
  };

  static const Syntax* plainInteger(const Syntax& call) {
    const Syntax* value = call.callee() == "reader.symint" ? call.argument(0) : nullptr;
    return value && value->kind == Kind::Number && parseInteger(value->text) ? value : nullptr;
  }

  // `reader.symint(12, expr='3*s4')`
  void readNamedIntegers() {
    for (const ReaderCall& line : calls_) {
      const Syntax& call = line.statement.value;
      const Syntax* expr = call.keyword("expr");
      if (!expr || expr->kind != Kind::String) continue;
      try {
        python::Parser in(source_, expr->offset + 1);
        const Syntax size = in.expression();
        if (plainInteger(call)) reading_.symbols.solve(size, *parseInteger(call.argument(0)->text));
        integerSizes_.emplace(&call, size);
        for (const std::string_view name : python::Symbols::namesIn(size))
          if (size.kind == Kind::Name) claimed_.insert(name);
      } catch (const InputError&) {
        reading_.findings.note("some symbolic integers were read as constants",
                               excerpt(expr->text));
      }
    }
  }

  // A `symint` line does not name its symbol. But Dynamo passes each size as an integer just before
  // the first tensor that has it, and a backward graph passes them all first, oldest first.
  void matchIntegersToSymbols() {
    std::deque<const Syntax*> waiting;
    std::deque<const Syntax*> unhinted;
    std::vector<std::string_view> fresh;
    const auto claimFresh = [&] {
      if (std::ranges::all_of(fresh, isNumberedInOrder))
        std::ranges::sort(fresh, {},
                          [](std::string_view name) { return std::pair(name.size(), name); });
      for (const std::string_view name : std::exchange(fresh, {}))
        name.starts_with('u') && !unhinted.empty() ? claimUnbacked(name, unhinted)
                                                   : claim(name, waiting);
    };
    for (const ReaderCall& line : calls_) {
      const Syntax& call = line.statement.value;
      if (plainInteger(call) && !integerSizes_.contains(&call)) {
        claimFresh();
        waiting.push_back(&call);
      }
      if (call.callee() == "reader.symint" && !given(call.argument(0)) &&
          !integerSizes_.contains(&call))
        unhinted.push_back(&call);
      if (call.callee() != "reader.tensor") continue;
      for (const Syntax* sizes : {call.argument(1, "shape"), call.argument(2, "stride")}) {
        if (!sizes) continue;
        for (const std::string_view name : python::Symbols::namesIn(*sizes))
          if (claimed_.insert(name).second) fresh.push_back(name);
      }
    }
    claimFresh();
  }

  // Up to 2.6 symbols count up from s0. Since then their numbers are hashes, below 100.
  static bool isNumberedInOrder(std::string_view name) {
    return parseInteger(name.substr(1)).value_or(100) < 20;
  }

  void claim(std::string_view name, std::deque<const Syntax*>& waiting) {
    const std::optional<int64_t> known = reading_.symbols.valueOf(name);
    // Integers that match nothing pile up, and would be passed over again for each symbol.
    constexpr size_t kFarthest = 1024;
    const auto end = waiting.begin() + static_cast<ptrdiff_t>(std::min(waiting.size(), kFarthest));
    const auto match = std::find_if(waiting.begin(), end, [&](const Syntax* call) {
      const int64_t value = *parseInteger(call->argument(0)->text);
      // PyTorch makes no symbol for 0 or 1, and a `u` symbol has no example value.
      return known ? value == *known : value >= 2 && name.starts_with('s');
    });
    if (match == end) return;
    if (!known) {
      const std::string_view digits = (*match)->argument(0)->text;
      reading_.symbols.define(name, *parseInteger(digits));
      reading_.findings.note(
          "some sizes are never defined, so they were matched with the integer inputs",
          fmt::format("{} = {}", name, digits));
    }
    integerSizes_.emplace(*match, Syntax{.offset = (*match)->offset, .text = name});
    waiting.erase(match);
  }

  // A size that depends on data has no example, and is passed as `symint(None)`.
  void claimUnbacked(std::string_view name, std::deque<const Syntax*>& unhinted) {
    reading_.findings.note("some integer inputs have no value, so they were matched with sizes",
                           name);
    integerSizes_.emplace(unhinted.front(),
                          Syntax{.offset = unhinted.front()->offset, .text = name});
    unhinted.pop_front();
  }

  // Up to 2.1 a storage has its size as a number, even where its tensor's sizes are symbols.
  void solveStorageSizes() {
    std::unordered_map<std::string_view, int64_t> bytesOf;
    for (const ReaderCall& line : calls_) {
      const Syntax& call = line.statement.value;
      const Syntax* second = call.argument(1);
      if (!second) continue;
      if (call.callee() == "reader.storage" && !line.statement.targets.empty()) {
        if (const auto bytes = parseInteger(second->text))
          bytesOf[line.statement.targets[0].text] = *bytes;
      } else if (call.callee() == "reader.tensor" && !call.keyword("storage_offset")) {
        const auto bytes = bytesOf.find(call.items[1].text);
        if (bytes != bytesOf.end()) solveShape(call, bytes->second);
      }
    }
  }

  void solveShape(const Syntax& tensor, int64_t bytes) {
    const Syntax& shape = *tensor.argument(1);
    const std::vector<std::string_view> names = python::Symbols::namesIn(shape);
    const auto unknown = std::ranges::find_if(
        names, [&](std::string_view name) { return !reading_.symbols.valueOf(name); });
    if (unknown == names.end()) return;
    Syntax count{.kind = Kind::Call,
                 .offset = shape.offset,
                 .items = {{.text = "Mul"}, {.kind = Kind::Number, .text = "1"}}};
    count.items.insert(count.items.end(), shape.items.begin(), shape.items.end());
    try {
      const Syntax* dtype = given(tensor.keyword("dtype"));
      reading_.symbols.solve(
          count, bytes / byteWidth(dtype ? python::toDType(source_, *dtype) : DType::F32));
    } catch (const InputError&) {
      return;  // It is reported where the tensor is read.
    }
    if (const auto value = reading_.symbols.valueOf(*unknown))
      reading_.findings.note(
          "some sizes are never defined, so they were worked out from their storages",
          fmt::format("{} = {}", *unknown, *value));
  }

  InputPtr argument(const Syntax& call, std::string_view comment, size_t position) {
    const std::string name =
        comment.empty() ? fmt::format("arg{}", position) : std::string(comment);
    if (call.callee() == "reader.tensor") return tensor(call, name);
    if (call.callee() == "reader.symint") return integer(call, name);
    // The comment on such a line is no name.
    const Syntax* label = call.callee() == "reader.unsupported" ? call.argument(0) : nullptr;
    if (call.callee() != "reader.const") {
      reading_.findings.note("None is passed for arguments that PyTorch could not save",
                             label ? python::toString(source_, *label) : name);
    }
    return literalInput({});
  }

  InputPtr integer(const Syntax& call, const std::string& name) {
    const Syntax* value = given(call.argument(0, "val"));
    if (const auto size = integerSizes_.find(&call); size != integerSizes_.end()) {
      const Expr symbolic = reading_.symbols.size(size->second);
      if (!plainInteger(call) || symbolic.hint() == *parseInteger(value->text))
        return std::make_shared<Input>(Input{symbolic});
    }
    if (value && value->isName("NOTHING")) return literalInput({});
    if (value && (python::spellsConstant(*value) || value->isSequence()))
      return literalInput(python::toArg(source_, *value));
    const Syntax unnamed{.offset = call.offset, .text = name};
    return std::make_shared<Input>(Input{reading_.symbols.size(value ? *value : unnamed)});
  }

  InputPtr tensor(const Syntax& call, const std::string& name) {
    const Syntax* buffer = call.argument(0, "storage");
    const Syntax* shape = call.argument(1, "shape");
    if (!buffer || !shape) source_.fail(call.offset, "expected a storage and a shape");
    const Syntax* dtype = given(call.keyword("dtype"));
    TensorType type{dtype ? python::toDType(source_, *dtype) : DType::F32,
                    reading_.symbols.sizes(*shape)};
    if (const Syntax* strides = given(call.argument(2, "stride")))
      type.strides = reading_.symbols.sizes(*strides);
    if (const Syntax* offset = given(call.keyword("storage_offset")))
      type.offset = reading_.symbols.size(*offset);
    const Syntax* grad = call.keyword("requires_grad");
    if (call.keyword("conj") || call.keyword("neg"))
      reading_.findings.note(
          "some inputs were conjugated or negated views, and are plain tensors here", name);

    Input input = placeholderInput(type, name, "cpu");
    input.requiresGrad = grad && grad->isName("True");
    const auto entry = storages_.find(buffer->text);
    if (entry == storages_.end()) {
      reading_.findings.note("some storages are never defined, so they were sized to fit",
                             buffer->text);
      return std::make_shared<Input>(std::move(input));
    }
    if (!entry->second.spec) entry->second.spec = storage(*entry->second.call, *input.storage);
    StorageSpec& spec = *entry->second.spec;
    // A symbol may have the wrong value, and FSDP frees storages between their uses.
    const bool mayGrow =
        spec.bytes == 0 || !spec.bytes.isConstant() || !input.storage->bytes.isConstant();
    if (mayGrow && type.count().hint() > 0 && spec.bytes.hint() < input.storage->bytes.hint()) {
      reading_.findings.note("some storages were too small for their tensors, and hold stand-ins",
                             buffer->text);
      spec.bytes = input.storage->bytes;
      spec.data = nullptr;
    }
    input.storage = entry->second.spec;
    verifyInput(input, name);
    return std::make_shared<Input>(std::move(input));
  }

  // `fitted` is the storage that its first tensor would need.
  std::shared_ptr<StorageSpec> storage(const Syntax& call, StorageSpec fitted) {
    reading_.countUse(call);
    if (const Syntax* bytes = call.argument(1, "nbytes"))
      fitted.bytes = reading_.symbols.size(*bytes);
    if (const Syntax* device = given(call.keyword("device")))
      fitted.device = python::toDevice(source_, *device);
    if (const Syntax* hash = given(call.argument(0, "storage_hash"))) {
      fitted.data = reading_.store.load(python::toString(source_, *hash), fitted.bytes.hint());
      lostStorages_ += fitted.data ? 0 : 1;
    }
    return std::make_shared<StorageSpec>(std::move(fitted));
  }

  Reading& reading_;
  const Source& source_;
  const std::vector<ReaderCall>& calls_;
  std::unordered_map<std::string_view, StorageEntry> storages_;
  std::unordered_map<const Syntax*, Syntax> integerSizes_;
  std::set<std::string_view> claimed_;
  int64_t lostStorages_ = 0;
};

// PyTorch patches the counts of a `repeat_interleave` to add up to the size given for it.
void spreadRepeats(Reading& reading, const Script& script, std::vector<InputPtr>& inputs) {
  const auto inputAt = [&](const Syntax& item) -> InputPtr* {
    const auto index =
        item.kind == Kind::Subscript ? parseInteger(item.items[1].text) : std::nullopt;
    return index && *index >= 0 && *index < std::ssize(inputs) && inputs[*index] ? &inputs[*index]
                                                                                 : nullptr;
  };
  for (size_t i = 0; i + 1 < script.repeatsAndSums.size(); i += 2) {
    InputPtr* repeats = inputAt(script.repeatsAndSums[i]);
    const InputPtr* sum = inputAt(script.repeatsAndSums[i + 1]);
    if (!repeats || !sum || !(*repeats)->storage || (*repeats)->storage->data) continue;
    const Type& total = (*sum)->type;
    const TensorType& type = (*repeats)->type.tensor();
    StorageSpec storage = *(*repeats)->storage;
    const int64_t count = type.count().hint();
    if (!total.isInteger() || type.dtype != DType::I64 || count == 0 ||
        std::max(storage.bytes.hint() / 8, count) > kMostRepeats)
      continue;
    std::vector<int64_t> counts(count, total.integer().hint() / count);
    for (int64_t k = 0; k < total.integer().hint() % count; ++k) ++counts[k];
    const Tensor values(Storage::zeroed(storage.bytes.hint()), type.dtype, hints(type.sizes),
                        hints(type.strides), type.offset.hint());
    values.assign(counts);
    storage.data = values.storage();
    *repeats =
        std::make_shared<Input>(Input{type, std::make_shared<StorageSpec>(std::move(storage))});
    reading.findings.note("counts of repeats were spread evenly, as the script does");
  }
}

}  // namespace

std::vector<InputPtr> inputsFromLoadArgs(Reading& reading, const Script& script,
                                         const std::vector<Parameter>& parameters) {
  const auto arguments = ArgumentLoader(reading, *script.loadArgs).load();
  std::vector<InputPtr> inputs(parameters.size());
  const std::set<std::string_view> undumped(script.undumped.begin(), script.undumped.end());
  std::unordered_map<std::string_view, InputPtr> byName;
  for (const auto& argument : arguments) byName.emplace(argument.name, argument.input);
  const bool named = std::ranges::any_of(
      parameters, [&](const Parameter& parameter) { return byName.contains(parameter.name); });

  // With a line too few or too many, positions mislead, and the names in the comments decide.
  const bool aligned = arguments.size() == parameters.size();
  size_t next = 0;
  for (size_t i = 0; i < parameters.size(); ++i) {
    if (!aligned && undumped.contains(parameters[i].name)) {
      reading.findings.note("None is passed for arguments that PyTorch could not save",
                            parameters[i].name);
      inputs[i] = literalInput({});
    } else if (!aligned && named) {
      inputs[i] = byName[parameters[i].name];
    } else if (next < arguments.size()) {
      inputs[i] = arguments[next++].input;
    }
  }
  if (arguments.size() > parameters.size())
    reading.findings.note(
        "load_args gives more arguments than the graph takes; the rest were ignored");
  spreadRepeats(reading, script, inputs);
  return inputs;
}

}  // namespace pith::inline core::fx
