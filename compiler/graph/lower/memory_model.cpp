#include "compiler/graph/lower/memory_model.h"

#include "core/support/error.h"

namespace pith::compiler {
namespace {

// The vector that `value` fills when laid out as `layout`.
Val flatten(Val value, const TensorType& layout) {
  if (!layout.isDense()) {
    const Val blank = value.builder->constant(value.dtype(), 0, {layout.span()});
    return scatter(blank, value, {{offsetOf(layout, coordinates(value.sizes()))}}, {});
  }
  return reshape(permute(value, layout.axisOrder()), {layout.count()});
}

Val replay(Val view, Val oldContents, Val newContents) {
  if (view.id == oldContents.id) return newContents;
  const Val source = replay(view.operand(0), oldContents, newContents);
  return reindex(source, view.sizes(), view.node().map.targets);
}

}  // namespace

Val strided(Val storage, const TensorType& layout) {
  return reindex(storage, layout.sizes, {offsetOf(layout, coordinates(layout.sizes))});
}

Alias MemoryModel::allocate(Val value, const TensorType& type) {
  storages_.push_back({value, type});
  return {static_cast<int>(storages_.size() - 1), value, value, type};
}

Alias MemoryModel::view(const Alias& source, Val value, const TensorType& type) {
  const Val contents = storages_[source.storage].contents;
  Val link = value;
  while (link.id != contents.id && link.node().isPlainView()) link = link.operand(0);
  if (link.id == contents.id) return {source.storage, contents, value, type};
  const Alias twin = allocate(value, type);
  storages_[source.storage].isTwinned = storages_[twin.storage].isTwinned = true;
  return twin;
}

Val MemoryModel::read(const Alias& alias) const {
  const Val contents = storages_[alias.storage].contents;
  return contents.id == alias.contents.id ? alias.value
                                          : replay(alias.value, alias.contents, contents);
}

Val MemoryModel::readStorage(const Alias& alias) const {
  const State& state = storages_[alias.storage];
  return flatten(state.contents, state.layout);
}

Alias MemoryModel::wholeOf(const Alias& alias) const {
  const State& state = storages_[alias.storage];
  return {alias.storage, state.contents, state.contents, state.layout};
}

bool MemoryModel::coversStorage(const Alias& alias) const {
  const TensorType& layout = storages_[alias.storage].layout;
  return alias.type.isDense() && layout.isDense() && alias.type.offset == 0 &&
         alias.type.count() == layout.count();
}

void MemoryModel::write(const Alias& alias, Val value) {
  State& state = storages_[alias.storage];
  if (state.isTwinned)
    throw Unsupported("the compiler cannot write to a storage that is read as two dtypes");
  state.written = true;
  if (alias.value.id == alias.contents.id) {
    state.contents = value;
    return;
  }
  if (coversStorage(alias) && value.builder->allow("overwrite-whole-storage")) {
    state.contents = strided(flatten(value, alias.type), state.layout);
    return;
  }
  Sizes position = coordinates(value.sizes());
  for (Val link = alias.value; link.id != alias.contents.id; link = link.operand(0))
    position = evaluateAt(link.node().map.targets, position);
  state.contents = scatter(state.contents, value, {position}, {});
}

}  // namespace pith::compiler
