#pragma once

#include "gui/screens/screen.h"

namespace pith::gui {

// The pane beside the failures, which shows the session's case.
QWidget* failureDetail(Session& session, const Actions& actions);

}  // namespace pith::gui
