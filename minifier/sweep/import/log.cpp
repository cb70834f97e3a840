// A model's part of a log may begin before its header, since the runner's two streams are buffered
// differently, and its verdict may come many lines after.
#include <algorithm>
#include <cmath>
#include <utility>

#include "core/compare/traceback.h"
#include "core/process/child.h"
#include "core/support/text.h"
#include "minifier/sweep/import/import.h"
#include "minifier/sweep/status_words.h"

namespace pith {
namespace {

constexpr size_t kLongestLog = 1 << 20;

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

// "1.200x p=0.00"
std::optional<double> speedupIn(std::string_view text) {
  const std::string word(takeWord(text));
  char* end = nullptr;
  const double value = std::strtod(word.c_str(), &end);
  const bool isOne = contains(word, ".") && std::string_view(end) == "x" &&
                     (text.empty() || text.starts_with("p="));
  return isOne && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

// The signal or status with which a worker died, as the runner or a shell reports it.
std::optional<int64_t> deathIn(std::string_view line) {
  constexpr std::string_view kFailed = "Run failed with return code:";
  if (line.starts_with(kFailed)) return parseInteger(trim(line.substr(kFailed.size())));
  if (line.starts_with("Fatal Python error: Segm") ||
      contains(line, "Segmentation fault (core dumped)"))
    return -11;
  return std::nullopt;
}

class LogReader {
 public:
  std::vector<ImportedRow> read(std::string_view text) && {
    for (const std::string_view line : split(text, '\n')) readLine(line);
    close(true);
    joinCutOffFailures();
    return std::move(rows_);
  }

 private:
  struct Model {
    ImportedRow entry{{}, {"", ""}};
    bool hasHeader = false;
    bool hasVerdict = false;
    bool failedToLoad = false;
    std::optional<int64_t> death;
  };

  void readLine(std::string_view line) {
    const std::string_view plain = trim(line);
    const std::optional<Header> header = headerIn(plain);
    if (const std::string_view name = startedModel(plain); !name.empty()) {
      begin(name, false);
    } else if (const std::string_view unloaded = unloadedModel(plain); !unloaded.empty()) {
      if (!model_ || model_->entry.row.name != unloaded) begin(unloaded, false);
      model_->failedToLoad = true;
    } else if (header) {
      if (!model_ || model_->entry.row.name != header->name || model_->hasHeader)
        begin(header->name, true);
      model_->hasHeader = true;
      model_->entry.axes = {std::string(header->device), std::string(header->mode)};
    }
    (text_ += line) += '\n';
    if (!model_) return;
    if (const std::optional<int64_t> death = deathIn(plain)) model_->death = death;
    // A line of code in a traceback may be `pass` too.
    const bool isCode = previous_.starts_with("File \"");
    previous_ = plain;
    if (model_->hasHeader && !isCode &&
        takeVerdict(header ? header->rest : plain, header.has_value()))
      close(false);
  }

  bool takeVerdict(std::string_view text, bool isAfterHeader) {
    if (contains(text, "it/s]") || contains(text, "s/it]"))
      text = trim(text.substr(text.rfind(']') + 1));
    SweepRow& row = model_->entry.row;
    if (const std::optional<double> speedup = speedupIn(text)) {
      row.status = *speedup > 0 ? RowStatus::Pass : RowStatus::Fail;
      row.metrics["speedup"] = floatText(*speedup);
    } else if (readStatusWord(text) && (isAfterHeader || isRunnersOwn(text))) {
      applyStatusWord(text, row);
    } else {
      return false;
    }
    return model_->hasVerdict = true;
  }

  // Other output has lines such as "Error" and "invalid" too.
  static bool isRunnersOwn(std::string_view word) {
    const std::string_view stem = word.substr(0, word.find('-'));
    return stem == "pass" || stem == "timeout" || contains(stem, "_") ||
           std::ranges::none_of(stem, [](char c) { return c >= 'a' && c <= 'z'; });
  }

  // With `keepsEarlier`, what came since the last verdict is the model's own.
  void begin(std::string_view name, bool keepsEarlier) {
    close(false);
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
    const bool endedAbruptly = !model.hasVerdict && !model.failedToLoad;
    if (endedAbruptly && (model.death || (!isCutOff && parseRootCause(text))))
      row.status = RowStatus::Fail;
    if (model.death && *model.death < 0 && row.status == RowStatus::Fail) {
      const std::string signal =
          signalName(static_cast<int>(std::min<int64_t>(-(*model.death + 1), 999) + 1));
      row.kind = nameOf(FailureKind::Signal);
      row.signature = signalSignature(signal, "").text();
      row.summary = "killed by " + signal;
    } else if (isFailure(row.status) && row.signature.empty() && !explainByTraceback(text, row)) {
      explainByLastError(text, row);
    }
    if (row.status == RowStatus::Incomplete && row.summary.empty())
      row.summary = "the log has no verdict";
    if (row.status != RowStatus::Pass)
      row.log = text.substr(text.size() - std::min(text.size(), kLongestLog));
    rows_.push_back(std::move(model.entry));
    headlines_.push_back(loggedError(text));
  }

  // The runner logs an exception's message before its traceback.
  static std::string loggedError(std::string_view text) {
    const size_t at = text.rfind("\nERROR:");
    if (at == std::string_view::npos) return "";
    text = text.substr(at + 7);
    text = text.substr(0, text.find('\n'));
    return maskMessage(text.substr(text.find(':') + 1));
  }

  static void explainByLastError(std::string_view text, SweepRow& row) {
    const bool isWrong = contains(text, "RMSE (res-fp64)") || contains(text, "Accuracy failed") ||
                         contains(text, "Similarity score=");
    if (isWrong && row.status == RowStatus::Fail) return applyStatusWord("fail_accuracy", row);
    row.signature = loggedError(text);
    if (row.signature.empty()) return;
    row.kind = nameOf(FailureKind::Exception);
    row.summary = row.signature;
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
  std::string_view previous_;
};

}  // namespace

bool explainByTraceback(std::string_view text, SweepRow& row) {
  const std::optional<PythonError> root = parseRootCause(text);
  if (!root) return false;
  row.kind = nameOf(FailureKind::Exception);
  row.signature = causeOf(*root).text();
  row.summary = root->headline();
  return true;
}

std::vector<ImportedRow> readLog(std::string_view text) {
  return LogReader().read(withoutLogMargins(text));
}

}  // namespace pith
