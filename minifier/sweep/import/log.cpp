// A model's part of a log may begin before its header, since the runner's two streams are buffered
// differently, and its verdict may come many lines after.
#include <algorithm>
#include <cmath>
#include <utility>

#include "core/process/child.h"
#include "core/store/row_kinds.h"
#include "core/support/text.h"
#include "minifier/sweep/import/import.h"
#include "minifier/sweep/tables/status_words.h"
#include "minifier/toolchains/torch/errors.h"

namespace pith::minifier {
namespace {

constexpr size_t kLongestLog = 1 << 20;
// Searching the whole rest of a line for each further header on it would take quadratic time.
constexpr size_t kLongestHeader = 1000;

std::string_view takeWord(std::string_view& text) {
  text = trim(text);
  const std::string_view word = text.substr(0, text.find_first_of(" \t"));
  text = trim(text.substr(word.size()));
  return word;
}

struct Header {
  std::string_view device;
  std::string_view mode;
  std::string_view name;
  std::string_view rest;
};

// "cuda train NAME", perhaps behind a progress bar.
std::optional<Header> headerIn(std::string_view line) {
  if (!contains(line, "train") && !contains(line, "eval")) return std::nullopt;
  for (const size_t start :
       {size_t{0}, line.find("s]") + 2, line.rfind("s]") + 2, line.rfind("it]") + 3}) {
    Header header{.rest = line.substr(std::min(start, line.size()))};
    header.device = takeWord(header.rest);
    header.mode = takeWord(header.rest);
    header.name = takeWord(header.rest);
    constexpr std::array kDevices = {"cuda", "cpu", "xpu", "mps", "hpu", "xla", "npu", "mtia"};
    if (std::ranges::count(kDevices, header.device.substr(0, header.device.find(':'))) != 0 &&
        (header.mode == "train" || header.mode == "eval") && !header.name.empty())
      return header;
  }
  return std::nullopt;
}

// "Running torchbench.py NAME..."
std::string_view startedModel(std::string_view line) {
  if (takeWord(line) != "Running" || !takeWord(line).ends_with(".py") || !line.ends_with("...") ||
      contains(line, " "))
    return {};
  return line.substr(0, line.size() - 3);
}

// "WARNING:root:NAME failed to load"
std::string_view unloadedModel(std::string_view line) {
  constexpr std::string_view kEnd = " failed to load";
  if (!line.ends_with(kEnd) || !contains(line, "WARNING")) return {};
  line.remove_suffix(kEnd.size());
  return line.substr(line.find_last_of(": ") + 1);
}

// "1.200x p=0.00", "1.001x SAME"
std::optional<double> speedupIn(std::string_view text) {
  const std::string word(takeWord(text));
  char* end = nullptr;
  const double value = std::strtod(word.c_str(), &end);
  const bool isOne = contains(word, ".") && std::string_view(end) == "x" &&
                     (text.empty() || text.starts_with("p=") || text == "SAME");
  return isOne && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

// The signal or status with which a worker died, as the runner or a shell reports it.
std::optional<int64_t> deathIn(std::string_view line) {
  if (line.starts_with(kWorkerDied)) return parseInteger(trim(line.substr(kWorkerDied.size())));
  if (line.starts_with("Fatal Python error: Segm") ||
      contains(line, "Segmentation fault (core dumped)"))
    return -11;
  return std::nullopt;
}

// "Dynamo produced 2 graphs covering 9 ops with 1 graph breaks (1 unique)"
std::optional<int64_t> graphBreaksIn(std::string_view line) {
  if (!line.starts_with("Dynamo produced ")) return std::nullopt;
  line = line.substr(0, line.find(" graph break"));
  return parseInteger(line.substr(line.rfind(' ') + 1));
}

std::string_view withoutProgressBar(std::string_view text) {
  const bool hasBar = contains(text, "it/s]") || contains(text, "s/it]");
  return hasBar ? trim(text.substr(text.rfind(']') + 1)) : text;
}

// Other output has lines such as "Error" and "invalid" too.
bool isRunnersOwn(std::string_view word) {
  const std::string_view stem = word.substr(0, word.find('-'));
  return stem == "pass" || stem == "timeout" || contains(stem, "_") ||
         std::ranges::none_of(stem, [](char c) { return c >= 'a' && c <= 'z'; });
}

bool isVerdict(std::string_view text, bool isAfterHeader) {
  return speedupIn(text) || (readStatusWord(text) && (isAfterHeader || isRunnersOwn(text)));
}

// The page around a paste follows where it is cut off, and a lone word of that is no exception.
bool endsWithWholeTraceback(std::string_view text) {
  const std::optional<PythonError> last = parseTraceback(text);
  return last && (!last->message.empty() || last->type.ends_with("Error")) &&
         !trim(text).ends_with("following exception:") &&
         !trim(text).ends_with("exception occurred:");
}

struct Model {
  ImportedRow entry{{}, {"", ""}};
  bool hasHeader = false;
  bool hasVerdict = false;
  bool failedToLoad = false;
  std::optional<int64_t> death;
};

class LogReader {
 public:
  std::vector<ImportedRow> read(std::string_view text, LogEnd end) && {
    hasIndentation_ = contains(text, "\n  ");
    for (const std::string_view line : split(text, '\n')) readLine(line);
    const bool isCutOff = end == LogEnd::MayBeCutOff && !endsWithWholeTraceback(text_);
    close(isCutOff);
    if (isCutOff) joinCutOffFailures();
    return std::move(rows_);
  }

 private:
  // A header ends with no newline, so whatever is printed next is on its line.
  void readLine(std::string_view line) {
    const size_t indent = line.find_first_not_of(" \t");
    const bool isCode = previous_.starts_with("File \"") ||
                        (hasIndentation_ ? indent > headerIndent_
                                         : previous_.ends_with(':') && trim(line) == "pass");
    previous_ = trim(line);
    bool isAfterHeader = false;
    for (auto header = headerIn(previous_); header;
         header = headerIn(line.substr(0, kLongestHeader))) {
      takeHeader(*header);
      const size_t end = header->name.data() + header->name.size() - line.data();
      text_ += line.substr(0, end);
      line.remove_prefix(end);
      headerIndent_ = indent;
      isAfterHeader = true;
    }
    const std::string_view plain = trim(line);
    takeMention(plain);
    (text_ += line) += '\n';
    if (plain.starts_with(kWorkerDied)) {
      close(false);
      text_.clear();
      passed_.reset();
    } else if (isAfterHeader || !isCode) {
      takeVerdict(withoutProgressBar(plain), isAfterHeader);
    }
  }

  void takeHeader(const Header& header) {
    // Only a header that was held back until its verdict comes after the model's own errors.
    if (!model_ || model_->entry.row.name != header.name || model_->hasHeader)
      begin(header.name, isVerdict(header.rest, true));
    model_->hasHeader = true;
    model_->entry.axes = {std::string(header.device), std::string(header.mode)};
  }

  void takeMention(std::string_view line) {
    if (const std::string_view name = startedModel(line); !name.empty()) begin(name, false);
    if (const std::string_view name = unloadedModel(line); !name.empty()) {
      if (!model_ || model_->entry.row.name != name) begin(name, false);
      model_->failedToLoad = true;
    }
    if (const std::optional<int64_t> death = deathIn(line); death && model_) model_->death = death;
    if (const auto breaks = graphBreaksIn(line); breaks && (model_ || !rows_.empty()))
      (model_ ? model_->entry : rows_.back()).row.metrics["graph_breaks"] = std::to_string(*breaks);
  }

  void takeVerdict(std::string_view text, bool isAfterHeader) {
    if (!(passed_ || (model_ && model_->hasHeader)) || !isVerdict(text, isAfterHeader)) return;
    if (passed_ && !takeBackPass(text)) return;
    if (!model_) return;
    SweepRow& row = model_->entry.row;
    if (const std::optional<double> speedup = speedupIn(text)) {
      row.status = *speedup > 0 ? RowStatus::Pass : RowStatus::Fail;
      row.metrics["speedup"] = floatText(*speedup);
      row.comparesNothing = !text.ends_with("SAME");
    } else {
      applyStatusWord(text, row);
    }
    model_->hasVerdict = true;
    if (text == "pass" && !isAfterHeader) passed_ = {*model_, text_};
    close(false);
  }

  // If the same worker goes on to report a failure, its `pass` was a line of code. A timeout and
  // ERROR are its parent's words, and may be about a model that never got to its header.
  bool takeBackPass(std::string_view text) {
    const std::optional<StatusWord> word = readStatusWord(text);
    if (!passed_ || !word || !isFailure(word->status) || word->status == RowStatus::Timeout ||
        text == "ERROR")
      return false;
    rows_.pop_back();
    headlines_.pop_back();
    model_ = std::move(passed_->first);
    text_.insert(0, passed_->second);
    passed_.reset();
    return true;
  }

  // With `keepsEarlier`, what came since the last verdict is the model's own.
  void begin(std::string_view name, bool keepsEarlier) {
    close(false);
    passed_.reset();
    if (!keepsEarlier) text_.clear();
    model_.emplace().entry.row.name = name;
  }

  void close(bool isCutOff) {
    if (!model_) return;
    Model model = *std::exchange(model_, std::nullopt);
    const std::string text = std::exchange(text_, "");
    SweepRow& row = model.entry.row;
    if (model.failedToLoad && !(model.hasVerdict && row.status == RowStatus::Pass))
      row.status = RowStatus::LoadFail;
    // Since 2025, a model that does not load gets a header and a traceback, but no word.
    if (!model.hasVerdict && !model.failedToLoad) {
      const bool hasRaised = !isCutOff && parseRootCause(text);
      if (model.death || hasRaised) row.status = RowStatus::Fail;
      if (hasRaised && contains(text, ", in load_model\n")) row.status = RowStatus::LoadFail;
    }
    if (isFailure(row.status)) explain(text, model.death.value_or(0), row);
    if (row.status == RowStatus::Incomplete && row.summary.empty())
      row.summary = "the log has no verdict";
    if (row.status != RowStatus::Pass)
      row.log = text.substr(text.size() - std::min(text.size(), kLongestLog));
    rows_.push_back(std::move(model.entry));
    headlines_.push_back(loggedError(text));
  }

  static void explain(std::string_view text, int64_t death, SweepRow& row) {
    if (death < 0 && row.status == RowStatus::Fail) {
      const std::string signal =
          signalName(static_cast<int>(std::min<int64_t>(-(death + 1), 999) + 1));
      row.kind = kSignalKind;
      row.signature = signalSignature(signal, "").text();
      row.summary = "killed by " + signal;
    }
    if (!row.signature.empty()) return;
    // FAIL stands for a wrong result too, and a traceback beside that is only a warning.
    const bool isWrong = contains(text, "RMSE (res-fp64)") || contains(text, "Accuracy failed") ||
                         contains(text, "Similarity score=");
    if (isWrong && row.status == RowStatus::Fail && row.kind.empty() &&
        !contains(text, "failed to run because"))
      return applyStatusWord("fail_accuracy", row);
    if (explainByTraceback(text, row)) return;
    row.signature = loggedError(text);
    if (row.signature.empty()) return;
    row.kind = kExceptionKind;
    row.summary = row.signature;
  }

  // The runner logs an exception's message before its traceback.
  static std::string loggedError(std::string_view text) {
    const size_t at = text.rfind("\nERROR:");
    if (at == std::string_view::npos) return "";
    text = text.substr(at + 7);
    text = text.substr(0, text.find('\n'));
    return maskMessage(text.substr(text.find(':') + 1));
  }

  // A traceback that is cut off has the cause of those that were announced in the same words.
  void joinCutOffFailures() {
    if (rows_.empty() || rows_.back().row.status != RowStatus::Incomplete ||
        headlines_.back().empty())
      return;
    const SweepRow* like = nullptr;
    for (size_t i = 0; i + 1 < rows_.size(); ++i) {
      if (headlines_[i] != headlines_.back() || !isFailure(rows_[i].row.status)) continue;
      if (like && like->signature != rows_[i].row.signature) return;
      like = &rows_[i].row;
    }
    SweepRow& last = rows_.back().row;
    last.summary = "the log ends after the error: " + headlines_.back();
    if (!like) return;
    last.kind = like->kind;
    last.signature = like->signature;
  }

  std::vector<ImportedRow> rows_;
  std::vector<std::string> headlines_;  // By row.
  std::optional<Model> model_;
  std::string text_;
  // The last model and its text, if a bare `pass` ended it and no other has begun.
  std::optional<std::pair<Model, std::string>> passed_;
  std::string_view previous_;
  bool hasIndentation_ = false;
  size_t headerIndent_ = 0;
};

}  // namespace

bool explainByTraceback(std::string_view text, SweepRow& row) {
  const std::optional<PythonError> root = parseRootCause(text);
  if (!root) return false;
  row.summary = root->headline();
  // Memory runs out wherever the next request happens to be.
  const bool lacksMemory = root->type == "OutOfMemoryError" || root->type == "MemoryError" ||
                           contains(row.summary, kOutOfMemory) ||
                           contains(row.summary, "can't allocate memory");
  row.kind = lacksMemory ? kMemoryKind : kExceptionKind;
  row.signature = lacksMemory ? std::string(kOutOfMemory) : causeOf(*root).text();
  return true;
}

std::vector<ImportedRow> readLog(std::string_view text, LogEnd end) {
  return LogReader().read(withoutLogMargins(text), end);
}

}  // namespace pith::minifier
