#pragma once

#include <nlohmann/json.hpp>

#include "minifier/result/result.h"

namespace pith::minifier {

// "status", "kind" and "signature", and what else there is to say.
nlohmann::ordered_json verdictJson(const Verdict& verdict, const Context& context);
// What `shrink --json` prints and result.json holds. With no folder, only the sizes and the
// verdict.
nlohmann::ordered_json resultJson(const Result& result);

}  // namespace pith::minifier
