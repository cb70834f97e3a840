#include "core/formats/pt2/pickle.h"

#include <algorithm>
#include <map>

#include "core/formats/jit/codes.h"
#include "core/ir/verifier.h"
#include "core/support/error.h"
#include "core/support/text.h"

namespace pith::inline core::pt2 {
namespace {

// Objects refer to each other by index, so that no depth or cycle can upset their destruction.
using Ref = size_t;

struct Object {
  enum class Kind : uint8_t { Other, Integer, String, Global, Sequence, Dict, Storage, Call };

  Kind kind = Kind::Other;
  int64_t integer = 0;
  std::string_view text;
  std::vector<Ref> items;  // A call has the callee and the arguments, then any dict entries.
};

using Kind = Object::Kind;

class Unpickler {
 public:
  explicit Unpickler(std::string_view code) : code_(code) {}

  // The objects, with the root last.
  std::vector<Object> run() && {
    for (char op = bytes(1)[0]; op != '.'; op = bytes(1)[0]) step(op);
    objects_.push_back({Kind::Sequence, 0, {}, {pop()}});
    return std::move(objects_);
  }

 private:
  static void require(bool holds) {
    if (!holds) throw InvalidCase("its pickle is damaged, or of a kind that pith does not read");
  }

  std::string_view bytes(uint64_t count) {
    require(count <= code_.size());
    const std::string_view taken = code_.substr(0, count);
    code_.remove_prefix(count);
    return taken;
  }

  uint64_t number(uint64_t width) {
    const std::string_view digits = bytes(width);
    uint64_t value = 0;
    for (size_t i = std::min<size_t>(digits.size(), 8); i-- > 0;)
      value = value << 8 | static_cast<uint8_t>(digits[i]);
    return value;
  }

  void push(Object object) {
    // Two bytes recall a string, and each use of it as a name copies or compares it.
    constexpr size_t kLongestName = 1024;
    object.text = object.text.substr(0, kLongestName);
    stack_.push_back(objects_.size());
    objects_.push_back(std::move(object));
  }

  std::vector<Ref> popLast(size_t count) {
    require(count <= stack_.size());
    std::vector<Ref> items(stack_.end() - static_cast<ptrdiff_t>(count), stack_.end());
    stack_.resize(stack_.size() - count);
    return items;
  }

  Ref pop() { return popLast(1)[0]; }

  std::vector<Ref> popToMark() {
    require(!marks_.empty() && marks_.back() <= stack_.size());
    const size_t count = stack_.size() - marks_.back();
    marks_.pop_back();
    return popLast(count);
  }

  void extendTop(const std::vector<Ref>& items) {
    require(!stack_.empty());
    std::vector<Ref>& held = objects_[stack_.back()].items;
    held.insert(held.end(), items.begin(), items.end());
  }

  void remember(uint64_t key) {
    require(!stack_.empty());
    memo_[key] = stack_.back();
  }

  void recall(uint64_t key) {
    require(memo_.contains(key));
    stack_.push_back(memo_[key]);
  }

  // Keeps only the name, which is on the second of two lines.
  void global() {
    bytes(code_.find('\n'));
    bytes(1);
    push({Kind::Global, 0, bytes(code_.find('\n'))});
    bytes(1);
  }

  void step(char op) {
    switch (op) {
      case '\x80': bytes(1); break;
      case '\x95': bytes(8); break;
      case '(': marks_.push_back(stack_.size()); break;
      case 'N':
      case '\x88':
      case '\x89': push({}); break;
      case 'G': push({Kind::Other, 0, bytes(8)}); break;
      case 'K': push({Kind::Integer, static_cast<int64_t>(number(1))}); break;
      case 'M': push({Kind::Integer, static_cast<int64_t>(number(2))}); break;
      case 'J': push({Kind::Integer, static_cast<int32_t>(number(4))}); break;
      case '\x8a': push({Kind::Integer, static_cast<int64_t>(number(number(1)))}); break;
      case 'X':
      case 'T':
      case 'B': push({Kind::String, 0, bytes(number(4))}); break;
      case '\x8c':
      case 'U':
      case 'C': push({Kind::String, 0, bytes(number(1))}); break;
      case 'c': global(); break;
      case '\x93': push({Kind::Global, 0, objects_[popLast(2)[1]].text}); break;
      case ')':
      case ']': push({Kind::Sequence}); break;
      case '}': push({Kind::Dict}); break;
      case 't': push({Kind::Sequence, 0, {}, popToMark()}); break;
      case '\x85':
      case '\x86':
      case '\x87': push({Kind::Sequence, 0, {}, popLast(op - '\x84')}); break;
      case 'a': extendTop(popLast(1)); break;
      case 's': extendTop(popLast(2)); break;
      case 'e':
      case 'u': extendTop(popToMark()); break;
      case 'R':
      case '\x81': push({Kind::Call, 0, {}, popLast(2)}); break;
      case 'b': pop(); break;
      case 'Q': push({Kind::Storage, 0, {}, popLast(1)}); break;
      case 'q': remember(number(1)); break;
      case 'r': remember(number(4)); break;
      case '\x94': remember(memo_.size()); break;
      case 'h': recall(number(1)); break;
      case 'j': recall(number(4)); break;
      default: require(false);
    }
  }

  std::string_view code_;
  std::vector<Object> objects_;
  std::vector<Ref> stack_;
  std::vector<size_t> marks_;
  std::map<uint64_t, Ref> memo_;
};

class TensorFinder {
 public:
  TensorFinder(const Archive& saved, std::string folder, std::vector<Object> objects)
      : saved_(saved),
        folder_(std::move(folder)),
        objects_(std::move(objects)),
        entered_(objects_.size()) {}

  std::vector<SavedTensor> find() && {
    std::vector<std::pair<Ref, std::string_view>> pending = {{objects_.size() - 1, {}}};
    std::vector<SavedTensor> found;
    while (!pending.empty()) {
      const auto [ref, key] = pending.back();
      pending.pop_back();
      if (std::optional<Tensor> tensor = tensorOf(objects_[ref], key)) {
        found.push_back({std::string(key), std::move(*tensor)});
        continue;
      }
      if (entered_[ref]) continue;
      entered_[ref] = true;
      const Object& object = objects_[ref];
      for (size_t i = object.items.size(); i-- > 0;) {
        const bool isEntry =
            i % 2 == 1 && (object.kind == Kind::Dict || (object.kind == Kind::Call && i > 2));
        pending.emplace_back(object.items[i], isEntry ? objects_[object.items[i - 1]].text : key);
      }
    }
    return found;
  }

 private:
  const Object& item(const Object& parent, size_t index) const {
    if (index >= parent.items.size()) throw InvalidCase("a tensor in its pickle is incomplete");
    return objects_[parent.items[index]];
  }

  Shape shapeOf(const Object& tuple) const {
    if (tuple.items.size() > kMaxRank) throw InvalidCase("a tensor has too many axes");
    Shape shape;
    for (const Ref ref : tuple.items) shape.push_back(objects_[ref].integer);
    return shape;
  }

  // `_rebuild_tensor_v2(('storage', type, key, device, count), offset, sizes, strides, ...)`
  std::optional<Tensor> tensorOf(const Object& call, std::string_view key) {
    if (call.kind != Kind::Call || !item(call, 0).text.starts_with("_rebuild_tensor"))
      return std::nullopt;
    const Object& args = item(call, 1);
    const Object& id = item(item(args, 0), 0);
    std::string_view type = item(id, 1).text;
    if (type.ends_with("Storage")) type.remove_suffix(7);
    const std::optional<DType> dtype = item(call, 0).text.ends_with("v3")
                                           ? dtypeFromTorchName(item(args, 6).text)
                                           : jit::dtypeFromScalarTypeName(type);
    const Shape sizes = shapeOf(item(args, 2));
    const Shape strides = shapeOf(item(args, 3));
    if (!dtype || sizes.size() != strides.size()) throw InvalidCase("a tensor has an unknown type");
    const int64_t offset = item(args, 1).integer;
    verifyLayout({*dtype, constantSizes(sizes), constantSizes(strides), offset}, key);
    std::shared_ptr<Storage>& storage = storages_[item(id, 2).text];
    if (!storage) storage = saved_.storage(folder_ + std::string(item(id, 2).text));
    return Tensor(storage, *dtype, sizes, strides, offset);
  }

  const Archive& saved_;
  std::string folder_;  // Of the members that hold storages.
  std::vector<Object> objects_;
  std::vector<bool> entered_;
  std::map<std::string_view, std::shared_ptr<Storage>> storages_;
};

}  // namespace

std::vector<SavedTensor> readSavedTensors(const Archive& saved) {
  const std::string member = saved.find("data.pkl");
  const std::string code = saved.text(member);
  const std::string folder = member.substr(0, member.rfind('/') + 1) + "data/";
  try {
    return TensorFinder(saved, folder, Unpickler(code).run()).find();
  } catch (const InvalidCase& error) {
    throw InputError({saved.name()}, error.what()).withHint("save the program again");
  }
}

}  // namespace pith::inline core::pt2
