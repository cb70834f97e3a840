#include "gui/data/job_plan.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "core/formats/pith/text.h"
#include "core/formats/safety.h"
#include "core/support/files.h"
#include "core/support/text.h"

namespace pith::gui {
namespace {

// A variable such as LD_PRELOAD, which a case's own file is not trusted to set.
bool choosesCode(std::string_view word) {
  const std::vector<std::string_view> parts = split(word, '=');
  return parts.size() > 2 && parts[0] == "--env" &&
         !isSafeVariable(std::string(parts[1]),
                         std::string(word.substr(parts[0].size() + parts[1].size() + 2)));
}

}  // namespace

Words shellWords(std::string_view line) {
  Words words;
  bool isInWord = false;
  char quote = 0;
  for (size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    if (quote == 0 && c == ' ') {
      isInWord = false;
      continue;
    }
    if (!isInWord) words.emplace_back();
    isInWord = true;
    if (quote != 0 ? c == quote : c == '\'' || c == '"') {
      quote = quote == 0 ? c : '\0';
    } else {
      words.back() += quote == 0 && c == '\\' && at + 1 < line.size() ? line[++at] : c;
    }
  }
  return words;
}

RecordedFlags recordedFlags(const Words& arguments, const Words& own) {
  static const std::set<std::string_view> kJudging = {
      "--against", "--rule",        "--rtol",     "--atol",       "--timeout",
      "--memory",  "--slower-than", "--fails-on", "--no-accuracy"};
  static const std::set<std::string_view> kRisky = {"--python", "--import", "--trust"};
  static const std::set<std::string_view> kSwitches = {"--no-accuracy", "--trust", "--sanitize"};
  RecordedFlags found;
  // The first is the file.
  for (size_t at = 1; at < arguments.size(); ++at) {
    const std::string& flag = arguments[at];
    // As one word, a value cannot be taken for another flag.
    const std::string word = kSwitches.contains(flag) || at + 1 == arguments.size()
                                 ? flag
                                 : flag + "=" + arguments[++at];
    if (std::ranges::any_of(own, [&](const std::string& given) {
          return given == flag || given.starts_with(flag + "=");
        }))
      continue;
    if (kJudging.contains(flag)) found.judging.push_back(word);
    if (kRisky.contains(flag) || choosesCode(word)) found.risky.push_back(word);
  }
  return found;
}

std::string stemFor(const std::string& folder, std::string_view name, std::string_view hash) {
  const auto plain = [](std::string_view text, size_t length) {
    std::string word(text.substr(0, length));
    std::ranges::replace_if(word, [](unsigned char c) { return std::isalnum(c) == 0; }, '_');
    return word;
  };
  name = name.substr(0, name.find('['));
  name = name.substr(name.rfind('/') + 1);
  // A name that was made here keeps its form.
  name = name.substr(0, std::min(name.rfind('.'), name.find("-" + plain(hash, 8))));
  return fmt::format("{}/{}-{}", folder, plain(name, 48), plain(hash, 8));
}

std::string saveCase(const Case& subject, const std::string& stem) {
  writeFile(stem + ".pith", printCase(subject, {.dataFolder = parentFolder(stem) + "/data"}));
  return stem + ".pith";
}

}  // namespace pith::gui
