#include "core/formats/jit/listing.h"

#include <algorithm>

#include "core/formats/common/limits.h"
#include "core/support/text.h"

namespace pith::inline core::jit {
namespace {

using python::Token;

// After so many lines in a row that are no instructions, the graph is taken to be cut off.
constexpr size_t kLongestGap = 30;

class ListingReader {
 public:
  explicit ListingReader(const Source& source) : text_(source.text()), in_(source) {}

  size_t consumed() const { return in_.consumed(); }

  // `offset` is where `graph(` starts.
  Listing read(size_t offset) {
    listing_ = {};
    listing_.offset = offset;
    open_ = {&listing_};
    in_.seek(offset + 6);
    inHeader_ = true;
    size_t gap = 0;
    size_t lastGood = in_.consumed();
    while (!listing_.outputs && !in_.atEnd() && !in_.peek().is("graph") && gap < kLongestGap) {
      const size_t start = in_.peek().offset;
      if (tryItem()) {
        gap = 0;
        lastGood = in_.consumed();
        continue;
      }
      ++gap;
      listing_.skippedLines.push_back(start);
      in_.seek(std::min(text_.find_first_of("\n\f", start), text_.size()));
    }
    if (!listing_.outputs) {
      listing_.skippedLines.resize(listing_.skippedLines.size() - gap);
      in_.seek(lastGood);
    }
    return std::move(listing_);
  }

 private:
  bool tryItem() {
    try {
      return readItem();
    } catch (const LimitError&) {
      throw;
    } catch (const InputError&) {
      return false;
    }
  }

  bool readItem() {
    if (inHeader_ && in_.accept(")")) {
      inHeader_ = false;
      return in_.accept(":");
    }
    if (in_.accept("return")) {
      listing_.outputs = operands();
    } else if (in_.accept("->")) {
      if (open_.size() == 1) return false;
      open_.back()->outputs = operands();
      open_.pop_back();
    } else if (in_.peek().text.starts_with("block")) {
      return openBlock();
    } else if (in_.peek().is("=")) {
      instruction({}, in_.peek().offset);
    } else {
      return declarations();
    }
    return true;
  }

  // Indentation may be lost, so a block belongs to the last instruction, and `->` ends it.
  bool openBlock() {
    const size_t offset = in_.take().offset;
    Block block;
    in_.expect("(");
    while (in_.peek().is("%")) {
      block.inputs.push_back(declaration());
      in_.accept(",");
    }
    in_.expect(")");
    in_.expect(":");
    if (open_.back()->instructions.empty()) return false;
    if (open_.size() > kMaxSubgraphDepth)
      throw LimitError(in_.source().locate(offset), "blocks nest too deeply");
    open_.push_back(&open_.back()->instructions.back().blocks.emplace_back(std::move(block)));
    return true;
  }

  // Inputs, or the results of an instruction: the line that ends the inputs may have been lost.
  bool declarations() {
    const size_t offset = in_.peek().offset;
    std::vector<Declaration> declared = {declaration()};
    while (in_.accept(",") && in_.peek().is("%") && !(inHeader_ && in_.peek().startsLine))
      declared.push_back(declaration());
    if (in_.peek().is("=")) {
      instruction(std::move(declared), offset);
    } else if (inHeader_) {
      listing_.inputs.insert(listing_.inputs.end(), declared.begin(), declared.end());
    } else {
      return false;
    }
    return true;
  }

  std::string_view valueName() {
    in_.expect("%");
    const size_t begin = in_.consumed();
    size_t end = begin;
    // Graphs on their way to ONNX have names like `%/fc/Gemm_output_0` and `%onnx::Gemm_5`.
    while (end < text_.size()) {
      const bool scoped = text_.substr(end).starts_with("::");
      if (!scoped && !python::isWordChar(text_[end]) && text_[end] != '.' && text_[end] != '/')
        break;
      end += scoped ? 2 : 1;
    }
    if (end == begin) in_.failExpecting("a value's name");
    in_.seek(end);
    return text_.substr(begin, end - begin);
  }

  Declaration declaration() {
    Declaration declared{.offset = in_.peek().offset};
    declared.name = valueName();
    if (!in_.accept(":")) return declared;
    const size_t begin = in_.peek().offset;
    do {
      if (in_.peek().is("(") || in_.peek().is("[")) {
        skipShortBrackets();
      } else if (!in_.accept("?")) {
        in_.expect(Token::Kind::Name, "a type");
      }
    } while (in_.peek().offset == in_.consumed() &&
             (in_.peek().is("(") || in_.peek().is("[") || in_.peek().is("?")));
    declared.type = text_.substr(begin, in_.consumed() - begin);
    return declared;
  }

  // Types and attributes name no values, so a `%` shows that a bracket was never closed.
  void skipShortBrackets() {
    int64_t open = 0;
    do {
      if (in_.atEnd() || in_.peek().is("%")) in_.failExpecting("a closing bracket");
      const Token token = in_.take();
      open += token.is("(") || token.is("[") ? 1 : token.is(")") || token.is("]") ? -1 : 0;
    } while (open > 0);
  }

  std::vector<std::string_view> operands() {
    std::vector<std::string_view> names;
    in_.expect("(");
    while (!in_.peek().is(")")) {
      names.push_back(valueName());
      if (!in_.accept(",")) break;
    }
    in_.expect(")");
    return names;
  }

  void instruction(std::vector<Declaration> results, size_t offset) {
    in_.expect("=");
    Instruction parsed{.results = std::move(results), .offset = offset};
    if (in_.accept("^")) {
      // A call of Python: `^Gelu()(%x)`.
      parsed.space = "prim";
      parsed.name = "PythonOp";
      in_.expect(Token::Kind::Name, "a function");
      if (in_.peek().is("[")) skipShortBrackets();
      skipShortBrackets();
    } else {
      parsed.space = in_.expect(Token::Kind::Name, "an op").text;
      in_.expect("::");
      parsed.name = in_.expect(Token::Kind::Name, "an op").text;
    }
    if (in_.peek().is("[")) {
      const size_t begin = in_.peek().end();
      skipShortBrackets();
      parsed.attributes = text_.substr(begin, in_.consumed() - 1 - begin);
    }
    parsed.operands = operands();
    // `, scope: __module.0/__module.0.fc`
    if (in_.peek().is(",") && in_.peekAfter(in_.peek()).is("scope")) {
      const size_t scope = text_.find_first_not_of(": ", in_.peekAfter(in_.peek()).end());
      in_.seek(std::min(text_.find_first_of(" \n", scope), text_.size()));
    }
    inHeader_ = false;
    open_.back()->instructions.push_back(std::move(parsed));
  }

  std::string_view text_;
  python::Parser in_;
  Listing listing_;
  std::vector<Block*> open_;  // The listing, and the blocks that have not ended yet.
  bool inHeader_ = false;
};

}  // namespace

void visitInstructions(const Block& block, const std::function<void(const Instruction&)>& visitor) {
  for (const Instruction& instruction : block.instructions) {
    visitor(instruction);
    for (const Block& inner : instruction.blocks) visitInstructions(inner, visitor);
  }
}

std::vector<Listing> findListings(const Source& source) {
  const std::string_view text = source.text();
  std::vector<Listing> listings;
  ListingReader reader(source);
  for (size_t at = text.find("graph("); at != std::string_view::npos;
       at = text.find("graph(", at + 1)) {
    const std::string_view rest = trim(text.substr(at + 6, 64));
    const bool endsWord = at > 0 && python::isWordChar(text[at - 1]);
    if (endsWord || (!rest.starts_with('%') && !rest.starts_with("):"))) continue;
    Listing listing = reader.read(at);
    at = std::max(at, reader.consumed() - 1);
    if (!listing.instructions.empty() || listing.outputs) listings.push_back(std::move(listing));
  }
  return listings;
}

}  // namespace pith::inline core::jit
