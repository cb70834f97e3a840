#include "gui/screens/failure_detail.h"

#include <fmt/core.h>

#include <QBoxLayout>
#include <QComboBox>
#include <QDesktopServices>
#include <QLineEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QUrl>

#include "core/support/text.h"
#include "gui/models/tables.h"
#include "gui/widgets/code_view.h"
#include "gui/widgets/table_view.h"

namespace pith::gui {
namespace {

std::string statusLine(const CaseRecord& record) {
  const SweepRow& row = record.row;
  if (row.id == 0) return "This file is not on record. Check tests it.";
  std::string text(nameOf(row.status));
  if (!row.backend.empty()) text += " on " + row.backend;
  if (row.isExpected) text += ", as expected";
  if (row.attempts > 1 && row.failures > 0)
    text += fmt::format(", in {} of {} attempts", row.failures, row.attempts);
  return text + plantedMark(record.fault());
}

// What shrinking, locating and bisecting have found, in a line each.
std::string findingsOf(const CaseRecord& record) {
  std::vector<std::string> lines;
  if (record.reduction.smallest) lines.push_back(record.shrunkText());
  if (record.reduction.smallest && !record.hasOwnCase)
    lines.push_back("That graph fails with " + shortened(record.reduction.signature, 160));
  if (record.located) lines.push_back("Located: " + record.locatedText());
  if (record.bisection) {
    // The line above has the mark of a planted fault.
    const std::string headline = record.bisection->headline();
    lines.push_back(shortened(headline.substr(0, headline.find(" [planted fault: ")), 200));
  }
  if (record.repro.isOfAnotherCase)
    lines.emplace_back("The script is that of another case of this bucket.");
  return join(lines, "\n");
}

bool isWebLink(const QString& link) {
  return link.startsWith("https://") || link.startsWith("http://");
}

class BucketEditor : public QWidget {
 public:
  explicit BucketEditor(Session& session) : session_(session) {
    state_->addItems({"new", "known", "fixed"});
    QPushButton* open = button("Visit", [this] { QDesktopServices::openUrl(QUrl(link_->text())); });
    open->setEnabled(false);
    connect(link_, &QLineEdit::textChanged,
            [open](const QString& link) { open->setEnabled(isWebLink(link)); });
    connect(state_, &QComboBox::activated, [this] { save(); });
    for (QLineEdit* edit : {note_, link_})
      connect(edit, &QLineEdit::editingFinished, [this] { save(); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(column({title_, row({state_, Grow{link_}, open}), note_}));
  }

  void showBucket(const std::optional<Bucket>& bucket) {
    setVisible(bucket.has_value());
    if (!bucket) return;
    if (bucket->id != bucket_.id && (note_->isModified() || link_->isModified())) save();
    bucket_ = *bucket;
    title_->showText(qt("Bucket " + bucket->id + ", first seen ") + localTime(bucket->firstSeen));
    state_->setCurrentText(qt(bucket->state));
    // What is being typed outlives a sweep's updates.
    for (const auto& [edit, text] : {std::pair{note_, qt(bucket->note)}, {link_, qt(bucket->link)}})
      if (!edit->isModified() && edit->text() != text) edit->setText(text);
  }

 private:
  void save() {
    const Bucket before = bucket_;
    bucket_.state = state_->currentText().toStdString();
    if (note_->isModified()) bucket_.note = note_->text().toStdString();
    if (link_->isModified()) bucket_.link = link_->text().toStdString();
    note_->setModified(false);
    link_->setModified(false);
    if (std::tie(before.state, before.note, before.link) !=
        std::tie(bucket_.state, bucket_.note, bucket_.link))
      session_.saveBucket(bucket_);
  }

  Session& session_;
  Bucket bucket_{};
  Label* title_ = new Label({}, Label::Fit::Elided, Tone::Faint);
  QComboBox* state_ = choiceBox("Bucket state", 5);
  QLineEdit* link_ = lineEdit("Bucket link", "Link to an issue");
  QLineEdit* note_ = lineEdit("Bucket note", "Note");
};

class FailureDetail : public Screen {
 public:
  FailureDetail(Session& session, const Actions& actions)
      : Screen(session, actions, {Topic::Case}),
        bucket_(new BucketEditor(session)),
        loader_(session.teller()) {
    signature_->setFont(fixedFont());
    traceback_->setEmptyText("This result has no traceback.");
    log_->setEmptyText("Nothing was printed.");
    script_->setEmptyText("Shrink this case to get a script.");
    history_->setEmptyText("This file is not on record.");
    history_->onOpen = [this](int row) {
      const Sighting& seen = shown_->history[row];
      session_.show({seen.result}, seen.run);
    };
    tabs_->addTab(traceback_, "Traceback");
    tabs_->addTab(log_, "Log");
    tabs_->addTab(history_, "History");
    tabs_->addTab(script_, "Script");
    tabs_->setDocumentMode(true);
    offer_ = row({remark_, buttonFor(actions.attach), Grow()});
    addWidget(
        column({name_, status_, signature_, message_, findings_, offer_, Grow{tabs_}, bucket_}));
  }

 private:
  void refresh() override {
    const std::shared_ptr<const CaseRecord> old = std::exchange(shown_, session_.caseRecord());
    if (!shown_) return showEmpty({}, "Choose a case to see why it failed.");
    showContent();
    const SweepRow& row = shown_->row;
    name_->showText(qt(shown_->title()));
    status_->showText(qt(statusLine(*shown_)));
    status_->setTone(statusCell(nameOf(row.status)).tone);
    signature_->showText(qt(shortened(row.signature, 240)));
    message_->showText(qt(shortened(row.summary, 240)));
    findings_->showText(qt(findingsOf(*shown_)));
    offer_->setVisible(!shown_->content && isFailure(row.status));
    remark_->showText(qt(shown_->remark));
    bucket_->showBucket(shown_->bucket);

    const bool isSame = old && old->row.id == row.id && old->row.status == row.status;
    traceback_->setListing({shown_, &shown_->traceback}, isSame);
    log_->setListing({shown_, &shown_->log}, isSame);
    const int place = isSame ? history_->currentRow() : -1;
    showHistory(history_->rows(), shown_);
    history_->markRow(place, false);
    const bool hasNewScript = !old || old->repro.script != shown_->repro.script;
    if (hasNewScript) {
      loader_.load([record = shown_] { return listingOf(record->repro.script); },
                   [this](const auto& script) { script_->setListing(script); });
    }
    if (isSame && hasNewScript && !shown_->repro.script.empty()) tabs_->setCurrentWidget(script_);
    if (!isSame) leaveEmptyTab();
  }

  void leaveEmptyTab() {
    const bool isFilled[] = {!shown_->traceback.empty(), !shown_->log.empty(), true,
                             !shown_->repro.script.empty()};
    // The tab that the user chose stays, as long as it has something to show.
    if (tabs_->currentIndex() != fallback_ && isFilled[tabs_->currentIndex()]) return;
    fallback_ = isFilled[0] ? 0 : isFilled[3] ? 3 : isFilled[1] ? 1 : 2;
    tabs_->setCurrentIndex(fallback_);
  }

  std::shared_ptr<const CaseRecord> shown_;
  Label* name_ = named("Case name", new Label({}, Label::Fit::Elided))->bold(1.2);
  Label* status_ = named("Case status", new Label({}, Label::Fit::Elided));
  Label* signature_ = named("Signature", new Label({}, Label::Fit::Wrapped));
  Label* message_ = named("Message", new Label({}, Label::Fit::Wrapped, Tone::Faint));
  Label* findings_ = named("Findings", new Label({}, Label::Fit::Wrapped))->bold();
  Label* remark_ = new Label({}, Label::Fit::Whole, Tone::Faint);
  QWidget* offer_;
  QTabWidget* tabs_ = named("Details", new QTabWidget);
  int fallback_ = 0;
  CodeView* traceback_ = new CodeView("Traceback", CodeView::Style::Plain);
  CodeView* log_ = new CodeView("Log", CodeView::Style::Plain);
  TableView* history_ = new TableView("History", historyModel());
  CodeView* script_ = new CodeView("Script", CodeView::Style::Code);
  BucketEditor* bucket_;
  Loader loader_;
};

}  // namespace

QWidget* failureDetail(Session& session, const Actions& actions) {
  return new FailureDetail(session, actions);
}

}  // namespace pith::gui
