#pragma once

#include "minifier/programs/examination.h"
#include "minifier/workflows/shrink.h"
#include "minifier/workflows/shrink_source.h"

namespace pith::minifier {

struct CaptureRequest {
  std::vector<std::string> program;
  ShrinkRequest shrinking;  // With no file. Its test is also that of each graph.
  bool shrinks = false;
  bool checksAllCalls = false;
  std::string twin = "auto";          // Or "fork" or "in-process".
  std::string backend;                // For each torch.compile, in the place of the program's.
  std::vector<std::string> settings;  // As for --set.
  Output output = Output::Kept;       // Where the program's own output goes.
};

struct Captured {
  int64_t run = 0;
  std::string folder;
  Recording recording;
  Examination examination;  // It points into the recording.
  Verdict verdict;
};

struct CaptureListener {
  std::function<void(const Captured&)> afterExamination;
  ShrinkListener shrinking;
  std::function<void(const Shrunk&)> afterShrink;
  SourceListener shrinkingSource;
  std::function<void(const SourceResult&)> afterSourceShrink;
};

// Runs a program, checks its compiled calls, and may shrink the first failure: as a graph if one
// shows it, and else as source.
Verdict capture(const CaptureRequest& request, const CaptureListener& listener);

}  // namespace pith::minifier
