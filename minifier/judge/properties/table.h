#pragma once

#include "minifier/judge/property.h"

namespace pith::minifier {

const Property& testCommandProperty();
const Property& slownessProperty();
const Property& nonFiniteProperty();
const Property& recompileProperty();
const Property& wrongResultProperty();
const Property& exceptionProperty();
const Property& crashProperty();
const Property& hangProperty();

// The one instance of a property.
template <typename Kind>
const Property& instanceOf() {
  static const Kind property;
  return property;
}

}  // namespace pith::minifier
