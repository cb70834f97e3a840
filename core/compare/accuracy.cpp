#include "core/compare/accuracy.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/compare/distribution.h"
#include "core/compare/elementwise.h"
#include "core/ir/type.h"
#include "core/support/text.h"

namespace pith::inline core {
namespace {

// It goes without saying.
constexpr std::string_view kPlainestSymptom = "output 0";
// A whole tensor varies far less by chance than its worst element does.
constexpr double kBugMarginOfDistribution = 1.5;
constexpr double kBugMarginIfCoarse = 3;

void flatten(const NamedValue& result, Results& leaves) {
  const auto& [name, value, node, isDrawn] = result;
  if (!value.isTuple()) {
    leaves.push_back({name, value.isNone() ? value : Value(value.asTensor()), node, isDrawn});
    return;
  }
  for (size_t i = 0; i < value.items().size(); ++i)
    flatten({fmt::format("{}[{}]", name, i), value.items()[i], node, isDrawn}, leaves);
}

Results flatten(const Results& results) {
  Results leaves;
  for (const NamedValue& result : results) flatten(result, leaves);
  return leaves;
}

const Tensor* findTensor(const Results& leaves, size_t i, const std::string& name) {
  const auto found = i < leaves.size() && leaves[i].name == name
                         ? leaves.begin() + static_cast<std::ptrdiff_t>(i)
                         : std::ranges::find(leaves, name, &NamedValue::name);
  return found != leaves.end() && found->value.isTensor() ? &found->value.tensor() : nullptr;
}

Verdict mismatch(std::string what, std::string summary) {
  Verdict verdict = Verdict::fail({.kind = kMismatchKind, .phase = "run", .type = std::move(what)},
                                  std::move(summary));
  verdict.grade = Grade::Bug;
  return verdict;
}

// What is wrong with a result before any value is looked at, or "".
std::string_view wrongStructureOf(const Value& got, const Value& wanted) {
  if (got.isNone() != wanted.isNone()) return "wrong outputs";
  if (got.isNone()) return "";
  if (got.tensor().dtype() != wanted.tensor().dtype()) return "wrong dtype";
  return got.tensor().sizes() != wanted.tensor().sizes() ? "wrong shape" : "";
}

Verdict compareStructure(const Results& actual, const Results& expected) {
  Verdict verdict;
  for (size_t i = 0; i < actual.size(); ++i) {
    const std::string_view what = wrongStructureOf(actual[i].value, expected[i].value);
    if (what.empty()) continue;
    Verdict here =
        mismatch(std::string(what),
                 fmt::format("{} is {}, but should be {}", expected[i].name,
                             typeOf(actual[i].value).text(), typeOf(expected[i].value).text()));
    here.wrongNodes = {expected[i].node};
    here.symptoms = expected[i].name;
    verdict = alongside(verdict, here);
  }
  return verdict;
}

std::string elementText(const Tensor& tensor, const Index& at) {
  const Scalar value = tensor.get(at);
  if (value.isExact()) return std::to_string(value.integer());
  if (isComplex(tensor.dtype())) return fmt::format("({:.9g}{:+.9g}j)", value.real(), value.imag());
  return tensor.dtype() == DType::F64 ? floatText(value.real())
                                      : fmt::format("{:.9g}", value.real());
}

struct Finding {
  size_t leaf;
  std::string name;
  std::string node;
  Compared tensors;
  Differences differences;
  Deviation distribution;

  void measureBy(const AccuracyRule& rule) {
    differences = measure(tensors, rule);
    const bool differs = differences.deviation.error > 0;
    distribution = differs && rule.kind == AccuracyRule::Kind::Strict ? measureDistribution(tensors)
                                                                      : Deviation();
  }

  bool isWrong() const { return differences.wrong > 0 || distribution.margin() > 1; }
  bool hasGrossElement() const { return differences.deviation.margin() >= kBugMargin; }
  bool isWrongAsAWhole() const { return distribution.margin() > 1 && !hasGrossElement(); }
  const Deviation& deviation() const {
    return isWrongAsAWhole() ? distribution : differences.deviation;
  }
  Grade grade() const {
    // Strays have been allowed for, and a 16-bit allowance is a tenth of the value or so.
    const bool isFarOff = tensors.isCoarse && differences.deviation.margin() >= kBugMarginIfCoarse;
    return hasGrossElement() || isFarOff || distribution.margin() >= kBugMarginOfDistribution
               ? Grade::Bug
               : Grade::Doubtful;
  }

  // So far off in so many places that no further evidence could explain it.
  bool isGross() const {
    // With 16 bits, the one or two wrong elements of a small tensor may be near ties.
    if (tensors.isCoarse && differences.wrong <= 2) return false;
    return differences.deviation.margin() > 1000 && differences.wrong * 10 > tensors.actual.count();
  }
};

std::string summaryOf(const Finding& finding, const std::string& name) {
  const Tensor& actual = finding.tensors.actual;
  const Tensor& expected = finding.tensors.expected;
  const Differences& differences = finding.differences;
  const Index at = unravel(differences.worst, actual.sizes());
  if (finding.isWrongAsAWhole()) {
    const Deviation& off = finding.distribution;
    return fmt::format("{} is {} {:.2g}% throughout, where rounding explains {:.2g}%", name,
                       off.measure == Deviation::Measure::Bias ? "biased by" : "off by",
                       100 * off.error, 100 * off.allowed);
  }
  const std::string subject =
      actual.sizes().empty()
          ? name
          : fmt::format("{} has {} of {} wrong; at {} it", name, differences.wrong,
                        counted(actual.count(), "element"), listText(at));
  std::string summary = fmt::format("{} is {}, but should be {}", subject, elementText(actual, at),
                                    elementText(expected, at));
  if (std::isfinite(differences.deviation.margin()))
    summary += fmt::format(" ({:.3g} times the allowed error)", differences.deviation.margin());
  return summary;
}

// In a few coarse classes, so that one bug keeps its symptom from run to run.
std::string symptomOf(const Finding& finding) {
  const Differences& differences = finding.differences;
  const Tensor& expected = finding.tensors.expected;
  const double right = std::abs(expected.get(unravel(differences.worst, expected.sizes())).real());
  std::vector<std::string> traits;
  if (differences.wrongNans > 0) traits.emplace_back("NaN");
  if (differences.wrongInfinities > 0) traits.emplace_back("infinite");
  if (traits.empty() && isInexact(expected.dtype()) &&
      !(2 * differences.deviation.error < std::max(right, typicalMagnitude({expected}))))
    traits.emplace_back("far off");
  if (2 * differences.wrong > expected.count() || finding.isWrongAsAWhole())
    traits.emplace_back("most elements");
  else if (differences.wrong > std::max<int64_t>(1, expected.count() / 16))
    traits.emplace_back("many elements");
  return traits.empty() ? finding.name : fmt::format("{} ({})", finding.name, join(traits, ", "));
}

Verdict wrongValues(const Finding& finding) {
  const Tensor& actual = finding.tensors.actual;
  const Tensor& expected = finding.tensors.expected;
  const Differences& differences = finding.differences;
  Verdict verdict = mismatch("wrong values", summaryOf(finding, finding.name));
  verdict.deviation = finding.deviation();
  verdict.grade = finding.grade();
  verdict.summary += verdict.grade == Grade::Bug ? "; that is a bug, not rounding"
                                                 : "; that is doubtful, and may be rounding";
  verdict.referenceIsFinite = differences.nonFinite == 0;
  verdict.wrongTensor =
      std::make_shared<WrongTensor>(WrongTensor{finding.name, actual, expected, finding.leaf});
  return verdict;
}

class Comparison {
 public:
  Comparison(const Results& actual, const Results& expected, const AccuracyRule& rule,
             bool isCoarse)
      : rule_(rule) {
    for (size_t i = 0; i < actual.size(); ++i) {
      if (actual[i].value.isNone() || expected[i].isDrawn ||
          !wrongStructureOf(actual[i].value, expected[i].value).empty())
        continue;
      Finding& finding =
          open_.emplace_back(Finding{i,
                                     expected[i].name,
                                     expected[i].node,
                                     {actual[i].value.tensor(), expected[i].value.tensor()}});
      finding.tensors.isCoarse = isCoarse;
      finding.measureBy(rule);
      if (finding.differences.nonFinite * 2 > finding.tensors.expected.count())
        notes_.push_back(
            fmt::format("most of {} is NaN or infinite in the reference too, so it shows little",
                        finding.name));
    }
    closeExplained();
  }

  bool isSettled() const { return open_.empty(); }
  bool isGross() const { return std::ranges::any_of(open_, &Finding::isGross); }

  void addEvidence(const std::optional<Results>& run,
                   const std::function<void(Compared&, const Tensor&)>& add) {
    if (!run) return;
    const Results leaves = flatten(*run);
    for (Finding& finding : open_) {
      const Tensor* tensor = findTensor(leaves, finding.leaf, finding.name);
      if (!tensor || tensor->sizes() != finding.tensors.expected.sizes()) continue;
      add(finding.tensors, *tensor);
      finding.measureBy(rule_);
    }
    closeExplained();
  }

  void addInputs(const std::vector<Value>& inputs) {
    const double magnitude = typicalMagnitude(inputs);
    for (Finding& finding : open_) {
      finding.tensors.inputMagnitude = magnitude;
      finding.measureBy(rule_);
    }
    closeExplained();
  }

  Verdict verdict() const {
    Verdict verdict;
    if (!isSettled()) {
      verdict = wrongValues(*std::ranges::max_element(open_, {}, [](const Finding& finding) {
        return std::pair(finding.grade(), finding.deviation().margin());
      }));
      for (const Finding& finding : open_)
        if (finding.deviation().margin() >= std::min(kClearMargin, verdict.margin()))
          verdict.wrongNodes.push_back(finding.node);
      verdict.symptoms = join(open_, ", ", symptomOf);
      if (verdict.symptoms == kPlainestSymptom) verdict.symptoms.clear();
      verdict.errors = explained_;
      for (const Finding& finding : open_)
        verdict.errors.push_back(
            {finding.node, finding.deviation(),
             finding.isWrongAsAWhole() ? finding.tensors.actual.count() : finding.differences.wrong,
             summaryOf(finding, "its value")});
    } else if (closest_ > 0) {
      verdict.grade = Grade::Rounding;
      verdict.summary =
          fmt::format("the largest error is {:.2g} of what is allowed; that is rounding", closest_);
    }
    verdict.notes = notes_;
    return verdict;
  }

 private:
  void closeExplained() {
    std::erase_if(open_, [&](const Finding& finding) {
      if (finding.isWrong()) return false;
      closest_ = std::max(closest_, finding.differences.deviation.margin());
      explained_.push_back({finding.node, finding.differences.deviation});
      return true;
    });
  }

  AccuracyRule rule_;
  std::vector<Finding> open_;
  std::vector<ValueError> explained_;
  std::vector<std::string> notes_;
  double closest_ = 0;
};

Verdict compareValues(const Results& actual, const Results& expected, const AccuracyRule& rule,
                      const Evidence& evidence) {
  Comparison comparison(actual, expected, rule, evidence.isCoarse);
  if (!comparison.isSettled() && evidence.inFloat64 && rule.kind != AccuracyRule::Kind::Plain)
    comparison.addEvidence(evidence.inFloat64(),
                           [](Compared& tensors, const Tensor& run) { tensors.exact = run; });
  if (!evidence.perturbed || rule.kind != AccuracyRule::Kind::Strict) return comparison.verdict();
  for (int round = 0; round < kPerturbedRounds && !comparison.isSettled(); ++round) {
    if (round >= (evidence.isCostly ? 1 : 4) && comparison.isGross()) break;
    comparison.addEvidence(evidence.perturbed(round), [](Compared& tensors, const Tensor& run) {
      tensors.perturbed.push_back(run);
    });
  }
  if (!comparison.isSettled() && evidence.inputs) comparison.addInputs(evidence.inputs());
  return comparison.verdict();
}

using ElementTest = bool (*)(const Complex&);

bool isNan(const Complex& x) { return std::isnan(x.real()) || std::isnan(x.imag()); }
bool isInfinite(const Complex& x) { return std::isinf(x.real()) || std::isinf(x.imag()); }

// The row-major position of the first element for which `test` holds.
std::optional<int64_t> findElement(const Tensor& tensor, ElementTest test) {
  std::vector<Complex> block;
  for (int64_t first = 0; isInexact(tensor.dtype()) && first < tensor.count();
       first += std::ssize(block)) {
    block.resize(std::min<int64_t>(4096, tensor.count() - first));
    tensor.read<Complex>(first, block);
    for (int64_t i = 0; i < std::ssize(block); ++i)
      if (test(block[i])) return first + i;
  }
  return std::nullopt;
}

Verdict findIn(const Results& leaves, ElementTest test, const std::string& what) {
  Verdict verdict;
  for (const auto& [name, value, node, isDrawn] : leaves) {
    const auto position = value.isTensor() ? findElement(value.tensor(), test) : std::nullopt;
    if (!position) continue;
    if (verdict.passed()) {
      verdict = Verdict::fail({.kind = kNonFiniteKind, .phase = "run", .type = what},
                              fmt::format("{} is {} at {}", name, what,
                                          listText(unravel(*position, value.tensor().sizes()))));
    }
    verdict.wrongNodes.push_back(node);
  }
  return verdict;
}

}  // namespace

Verdict compareResults(const Results& actual, const Results& expected, const AccuracyRule& rule,
                       const Evidence& evidence) {
  const Results actualLeaves = flatten(actual);
  const Results expectedLeaves = flatten(expected);
  if (actualLeaves.size() != expectedLeaves.size()) {
    return mismatch("wrong outputs", fmt::format("it gives {}, but should give {}",
                                                 counted(std::ssize(actualLeaves), "result"),
                                                 expectedLeaves.size()));
  }
  return alongside(compareStructure(actualLeaves, expectedLeaves),
                   compareValues(actualLeaves, expectedLeaves, rule, evidence));
}

Verdict alongside(Verdict first, const Verdict& second) {
  if (first.passed()) return second;
  if (!first.failed() || !second.failed() || first.identity() == second.identity()) return first;
  const auto symptomsOf = [](const Verdict& it) {
    return it.symptoms.empty() ? std::string(kPlainestSymptom) : it.symptoms;
  };
  first.symptoms =
      fmt::format("{}; {}: {}", symptomsOf(first), second.signature.type, symptomsOf(second));
  return first;
}

Verdict findNonFinite(const Results& results) {
  const Results leaves = flatten(results);
  Verdict nan = findIn(leaves, isNan, "NaN");
  if (nan.failed()) return nan;
  return findIn(leaves, isInfinite, "infinite");
}

std::string findAllNan(const Results& results) {
  for (const auto& [name, value, node, isDrawn] : flatten(results)) {
    if (!isDrawn && value.isTensor() && isInexact(value.tensor().dtype()) &&
        value.tensor().count() > 0 &&
        !findElement(value.tensor(), [](const Complex& x) { return !isNan(x); }))
      return name;
  }
  return "";
}

bool isFinite(const Tensor& tensor) {
  return !findElement(tensor, [](const Complex& x) { return isNan(x) || isInfinite(x); });
}

}  // namespace pith::inline core
