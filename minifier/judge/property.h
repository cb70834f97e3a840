#pragma once

// A property is one way for a case to fail. One is sought, by the user's flags, and judges each
// test. A failure then belongs to the property of its kind, which may be another: whatever is
// sought, the run may also raise, crash or hang. Only a property's own file knows its kind.

#include <string_view>
#include <vector>

#include "minifier/judge/trial.h"

namespace pith::minifier {

// As Judge::trace.
using Tracer = std::function<Trace(const Case&, const std::vector<NodeId>&, int64_t)>;

struct PropertyTraits {
  std::string_view kind;     // As in Signature.
  std::string_view title;    // "A wrong result"
  std::string_view failsOn;  // The word after --fails-on that asks for it.

  // Of its tests.
  bool runsBackend = true;       // Else something else decides, and the back end plays no part.
  bool comparesResults = false;  // So a pass says that they are right.
  bool isTimed = false;          // It needs a cold process and an idle machine.
  bool runsAlone = false;        // Two tests at once could spoil each other.

  // Of its failures.
  bool endsTheRun = false;          // So a program that meets it cannot go on unawares.
  bool hasTraceback = false;        // It shows on every run, and says where.
  bool killsTheProcess = false;     // Damaged memory does not do so on every run.
  bool dependsOnTimeLimit = false;  // A test with a shorter limit says nothing of it.

  // Of the edits that are sound.
  bool keepsValues = false;     // Other values could fail for a reason of their own.
  bool keepsStructure = false;  // As Subject::Policy.
};

class Property {
 public:
  virtual ~Property() = default;

  virtual PropertyTraits traits() const = 0;
  // Whether the options ask for it. Throws InputError if they do so wrongly.
  virtual bool isSought(const JudgeOptions& options) const;
  // The back end that has to be able to run a case, if the user names none.
  virtual std::string referenceFor(const Case& subject) const;
  // By default the case is only run.
  virtual Verdict judge(Trial& trial) const;

  // Whether `other` is the failure `first`.
  virtual bool isSame(const Verdict& first, const Verdict& other) const;
  // False for a failure that is so much weaker than `first` that it may be noise.
  virtual bool isAsClear(const Verdict& /*first*/, const Verdict& /*other*/) const { return true; }
  // Those that cannot hide the failure.
  virtual Shortcuts shortcutsTo(const Verdict& failure, const JudgeOptions& options) const;
  // The nodes in which such a failure would be another one.
  virtual std::vector<std::string> bystandersOf(const Case& /*subject*/, const Verdict& /*failure*/,
                                                const Tracer& /*tracer*/) const {
    return {};
  }
  // False for a candidate that could fail for no better reason than its inputs.
  virtual bool admits(const Case& /*start*/, const Case& /*candidate*/) const { return true; }

  // What a written script asserts.
  virtual ScriptCheck scriptCheck(const Case& subject, const Verdict& failure,
                                  const JudgeOptions& options) const = 0;
  // Whether a script that ended with `ending` shows the failure.
  virtual bool isShownByScript(const Verdict& failure, const Verdict& ending) const;
  // The file of a result that a test is given, and its verdict in a fresh process.
  virtual std::string fileToConfirm(const JudgeOptions&) const { return "case.pith"; }
  virtual Verdict judgeFile(const std::string& path, const JudgeOptions& options) const;
};

const Property& soughtProperty(const JudgeOptions& options);
const Property& propertyOf(const Verdict& failure);
// For a verdict that is no failure, none of the traits of failures.
PropertyTraits traitsOf(const Verdict& verdict);
// The words that --fails-on takes.
std::vector<std::string> failsOnWords();

}  // namespace pith::minifier
