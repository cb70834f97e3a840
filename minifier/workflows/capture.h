#pragma once

#include "minifier/programs/examination.h"
#include "minifier/workflows/shrink.h"

namespace pith::minifier {

struct CaptureRequest {
  std::vector<std::string> program;
  ShrinkRequest shrinking;  // With no file. Its test is also that of each graph.
  bool shrinks = false;
  Output output = Output::Kept;  // Where the program's own output goes.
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
};

// Runs a program, finds which of its graphs fail, and may shrink the first.
Verdict capture(const CaptureRequest& request, const CaptureListener& listener);

}  // namespace pith::minifier
