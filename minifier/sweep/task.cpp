#include "minifier/sweep/task.h"

#include <nlohmann/json.hpp>

// NOLINTBEGIN(readability-identifier-naming, misc-use-internal-linkage): the JSON library looks
// for these names, in these namespaces.
template <typename T>
struct nlohmann::adl_serializer<std::optional<T>> {
  static void to_json(json& to, const std::optional<T>& value) {
    to = value ? json(*value) : json();
  }
  static void from_json(const json& from, std::optional<T>& value) {
    value = from.is_null() ? std::nullopt : std::optional(from.get<T>());
  }
};

namespace pith::inline core {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ReadOptions, dataFolder, trust)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Command, program, args, environment, folder)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(SweepRow, name, status, kind, signature, summary, log, backend,
                                   fault, command, arguments, errorRatio, compileSeconds,
                                   runSamples, peakBytes, attempts, failures, seconds, nodes,
                                   metrics, cause, comparesNothing)

}  // namespace pith::inline core

namespace pith::minifier {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CaseRequest, file, reading, graph, seed, backend, device, fault,
                                   sanitizes, settings, unsettings, variables, dtype, shapes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TestRequest, python, imports, timeout, memory, against, rule,
                                   rtol, atol, skipsAccuracy, failsOn, slowerThan)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Task, name, subject, test, command, retries, isTimed, skipReason)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TaskResult, row, versions, machine)
// NOLINTEND(readability-identifier-naming, misc-use-internal-linkage)

std::string encodeTasks(const std::vector<Task>& tasks) {
  // Binary, since paths and logs need not be UTF-8.
  std::string bytes;
  nlohmann::json::to_cbor(tasks, bytes);
  return bytes;
}

std::vector<Task> decodeTasks(const std::string& text) { return nlohmann::json::from_cbor(text); }

std::string encodeResult(const TaskResult& result) {
  std::string bytes;
  nlohmann::json::to_cbor(result, bytes);
  return bytes;
}

std::optional<TaskResult> decodeResult(const std::string& text) try {
  return nlohmann::json::from_cbor(text).get<TaskResult>();
} catch (const nlohmann::json::exception&) {
  return std::nullopt;
}

}  // namespace pith::minifier
