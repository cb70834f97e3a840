// Suites in TOML. docs/sweeps.md has the keys.
#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "core/formats/damage/repair.h"
#include "core/support/error.h"
#include "core/support/files.h"
#include "core/support/text.h"
#include "minifier/sweep/suite/case_files.h"
#include "minifier/sweep/suite/suite.h"
#include "minifier/sweep/tables/status_words.h"

namespace pith::minifier {
namespace {

constexpr int64_t kLargestSuite = 16 << 20;

class SuiteReader {
 public:
  explicit SuiteReader(std::string path)
      : path_(std::move(path)), folder_(parentFolder(absolutePath(path_))) {}

  Suite read() && {
    const toml::table top = parse();
    const std::string file = path_.substr(path_.rfind('/') + 1);
    suite_.name = file.substr(0, file.rfind('.'));
    suite_.folder = folder_;
    SuiteEntry shared;
    for (const auto& [key, value] : top) {
      if (key == "name") {
        suite_.name = text(value);
      } else if (key == "expected") {
        suite_.expectedFile = fromSuite(text(value));
      } else if (key != "cases" && key != "case") {
        apply(key, value, shared);
      }
    }
    sharedGraph_ = shared.task.subject.graph;
    if (const toml::node* cases = top.get("cases"))
      for (const toml::node* pattern : items(*cases)) addFiles(*pattern, shared, "");
    if (const toml::node* cases = top.get("case"))
      for (const toml::node* table : items(*cases)) addCase(*table, shared);
    if (suite_.entries.empty())
      throw InputError({path_}, "the suite has no case").withHint("add cases = [\"models/*.py\"]");
    return std::move(suite_);
  }

 private:
  toml::table parse() const try {
    std::vector<std::string> notes;
    const std::string raw = readFile(path_, kLargestSuite);
    // Repairs would change strings, so they are only for a file that needs them.
    try {
      return toml::parse(raw);
    } catch (const toml::parse_error&) {
      return toml::parse(repairCharacters(raw, notes));
    }
  } catch (const toml::parse_error& error) {
    throw errorAt(error.source(), std::string(error.description()))
        .withHint("a suite is a folder or a TOML file; pith check takes a single case");
  }

  InputError errorAt(const toml::source_region& place, const std::string& message) const {
    return {{path_, static_cast<int>(place.begin.line), static_cast<int>(place.begin.column)},
            message};
  }

  template <typename T>
  T valueOf(const toml::node& node, std::string_view what) const {
    const std::optional<T> value =
        node.is_boolean() == std::is_same_v<T, bool> ? node.value<T>() : std::nullopt;
    if (!value || *value < T())
      throw errorAt(node.source(), fmt::format("this has to be {}", what));
    return *value;
  }
  std::string text(const toml::node& node) const { return valueOf<std::string>(node, "a string"); }
  double number(const toml::node& node) const {
    return valueOf<double>(node, "a number, 0 or more");
  }
  int64_t count(const toml::node& node) const {
    return valueOf<int64_t>(node, "a whole number, 0 or more");
  }
  bool truth(const toml::node& node) const { return valueOf<bool>(node, "true or false"); }

  const toml::table& table(const toml::node& node) const {
    if (!node.is_table()) throw errorAt(node.source(), "this has to be a table");
    return *node.as_table();
  }

  // One item may stand for a list of one.
  static std::vector<const toml::node*> items(const toml::node& node) {
    if (!node.is_array()) return {&node};
    std::vector<const toml::node*> all;
    for (const toml::node& item : *node.as_array()) all.push_back(&item);
    return all;
  }

  std::string oneOf(const toml::node& node, std::initializer_list<std::string_view> words) const {
    if (std::ranges::count(words, text(node)) == 0)
      throw errorAt(node.source(), "this has to be one of " + join(words, ", "));
    return text(node);
  }

  std::string fromSuite(const std::string& path) const {
    return path.starts_with('/') ? path : folder_ + "/" + path;
  }

  std::vector<Choice> choices(const toml::node& node) const {
    std::vector<Choice> all;
    if (node.is_table()) {
      for (const auto& [label, value] : table(node))
        all.push_back({std::string(label), text(value)});
    } else {
      for (const toml::node* item : items(node)) all.push_back({text(*item), text(*item)});
    }
    return all;
  }

  // A dotted key makes nested tables.
  void addAssignments(const toml::node& node, const std::string& prefix,
                      std::vector<std::string>& assignments) const {
    for (const auto& [key, value] : table(node)) {
      const std::string name = prefix + std::string(key);
      if (value.is_table()) {
        addAssignments(value, name + ".", assignments);
        continue;
      }
      assignments.push_back(name + "=" +
                            (value.is_boolean()   ? (truth(value) ? "True" : "False")
                             : value.is_integer() ? std::to_string(value.as_integer()->get())
                             : value.is_number()  ? floatText(value.as_floating_point()->get())
                                                  : text(value)));
    }
  }

  int64_t bytes(const toml::node& node) const {
    if (node.is_integer()) return count(node);
    const std::string given = text(node);
    char* unit = nullptr;
    const double amount = std::strtod(given.c_str(), &unit);
    const size_t power = std::string_view("KMGT").find(trim(unit).substr(0, 1));
    if (!(amount > 0 && amount < 1e6) || trim(unit).empty() || power == std::string_view::npos)
      throw errorAt(node.source(), "this has to be a size, such as \"4G\"");
    return static_cast<int64_t>(amount * static_cast<double>(int64_t{1024} << (10 * power)));
  }

  void apply(const toml::key& key, const toml::node& value, SuiteEntry& entry) const {
    CaseRequest& subject = entry.task.subject;
    TestRequest& test = entry.task.test;
    const std::map<std::string_view, std::function<void()>> actions = {
        {"backends", [&] { entry.axes.backends = choices(value); }},
        {"pythons",
         [&] {
           entry.axes.pythons = choices(value);
           for (Choice& python : entry.axes.pythons)
             if (contains(python.value, "/")) python.value = fromSuite(python.value);
         }},
        {"dtypes", [&] { entry.axes.dtypes = choices(value); }},
        {"shapes",
         [&] {
           for (const toml::node* item : items(value)) oneOf(*item, {"static", "dynamic"});
           entry.axes.shapes = choices(value);
         }},
        {"timeout", [&] { test.timeout = number(value); }},
        {"memory", [&] { test.memory = bytes(value); }},
        {"retries", [&] { entry.task.retries = count(value); }},
        {"timed", [&] { entry.task.isTimed = truth(value); }},
        {"accuracy", [&] { test.skipsAccuracy = !truth(value); }},
        {"rule", [&] { test.rule = oneOf(value, {"strict", "torch"}); }},
        {"against", [&] { test.against = text(value); }},
        {"device", [&] { subject.device = oneOf(value, {"cpu", "cuda"}); }},
        {"graph", [&] { subject.graph = count(value); }},
        {"seed", [&] { subject.seed = count(value); }},
        {"set", [&] { addAssignments(value, "", subject.settings); }},
        {"env", [&] { addAssignments(value, "", subject.variables); }},
        {"skip", [&] { entry.task.skipReason = text(value); }},
        {"expect", [&] {
           entry.expectedStatus = text(value);
           if (!readStatusWord(entry.expectedStatus))
             throw errorAt(value.source(), "this has to be a status, such as \"fail\"");
         }}};
    const auto action = actions.find(key.str());
    if (action == actions.end()) {
      throw errorAt(key.source(), "there is no key " + pythonString(key.str()))
          .withHint(
              "a suite has name, cases and expected; a [[case]] has path or command, name and "
              "each; both have " +
              join(actions, ", ", [](const auto& known) { return std::string(known.first); }));
    }
    action->second();
  }

  void addFiles(const toml::node& pattern, SuiteEntry entry, const std::string& name) {
    const std::string given = text(pattern);
    const auto [files, hidden] = findCaseFiles(folder_, given);
    suite_.hidden.insert(hidden.begin(), hidden.end());
    if (files.empty()) throw errorAt(pattern.source(), "no case matches " + pythonString(given));
    if (files.size() > 1 && !name.empty())
      throw errorAt(pattern.source(), "a case with a name has to be one file");
    for (std::string_view file : files) {
      entry.task.subject.file = fromSuite(std::string(file));
      while (file.starts_with("./") || file.starts_with("../"))
        file.remove_prefix(file.find('/') + 1);
      entry.task.name = name.empty() ? file : name;
      add(entry, pattern);
    }
  }

  void addCommands(const toml::table& given, SuiteEntry entry, const std::string& name) {
    const toml::node& command = *given.get("command");
    if (!command.is_array() || command.as_array()->empty())
      throw errorAt(command.source(),
                    R"(a command is a list of words, such as ["python", "run.py"])");
    const toml::node* each = given.get("each");
    if (name.empty() && !each) throw errorAt(given.source(), "a command needs a name");
    for (const Choice& item : each ? choices(*each) : std::vector<Choice>(1)) {
      std::vector<std::string> words;
      for (const toml::node* word : items(command))
        words.push_back(replaced(text(*word), "{each}", item.value));
      entry.task.command = {words[0], {words.begin() + 1, words.end()}, {}, folder_};
      entry.task.name = name + (name.empty() || !each ? "" : "/") + item.label;
      add(entry, command);
    }
  }

  void addCase(const toml::node& node, SuiteEntry entry) {
    const toml::table& given = table(node);
    for (const auto& [key, value] : given)
      if (key != "path" && key != "command" && key != "name" && key != "each")
        apply(key, value, entry);
    if (given.contains("path") == given.contains("command"))
      throw errorAt(node.source(), "a case has either a path or a command");
    const std::string name = given.contains("name") ? text(*given.get("name")) : "";
    if (given.contains("command")) return addCommands(given, entry, name);
    if (given.contains("each"))
      throw errorAt(given.get("each")->source(), "'each' goes with a command; a path takes a glob");
    addFiles(*given.get("path"), entry, name);
  }

  // A later entry for the same file replaces the earlier, so a glob can have exceptions.
  void add(const SuiteEntry& entry, const toml::node& place) {
    const auto [known, isNew] = positions_.emplace(entry.task.name, suite_.entries.size());
    if (isNew) return suite_.entries.push_back(entry);
    SuiteEntry& earlier = suite_.entries[known->second];
    if (entry.task.isCommand() || earlier.task.isCommand() ||
        resolvedPath(earlier.task.subject.file) != resolvedPath(entry.task.subject.file))
      throw errorAt(place.source(), "two cases are named " + pythonString(entry.task.name));
    const std::optional<int64_t> graph = earlier.task.subject.graph;
    if (graph != sharedGraph_ && graph != entry.task.subject.graph)
      throw errorAt(place.source(), "two graphs are named " + pythonString(entry.task.name))
          .withHint("give each [[case]] a name, or leave out graph to test them all");
    earlier = entry;
  }

  std::string path_;
  std::string folder_;
  Suite suite_;
  std::optional<int64_t> sharedGraph_;  // That the top of the file chooses.
  std::map<std::string, size_t> positions_;
};

}  // namespace

Suite readSuiteFile(const std::string& path) { return SuiteReader(path).read(); }

}  // namespace pith::minifier
