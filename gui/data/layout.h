#pragma once

#include "core/formats/picture/layout.h"
#include "gui/data/diagram.h"

namespace pith::gui {

picture::Layout layOut(const Diagram& diagram);

struct Drawing {
  Diagram diagram;
  picture::Layout layout;
};

}  // namespace pith::gui
