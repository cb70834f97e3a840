#pragma once

#include <nlohmann/json.hpp>

#include "compiler/runtime/plan.h"

// These are the package format: a name or an order that changes here needs a new version.
// NOLINTBEGIN(readability-identifier-naming): the JSON library looks for these names.
namespace pith::inline core {

void to_json(nlohmann::json& json, const DType& dtype);
void from_json(const nlohmann::json& json, DType& dtype);
void to_json(nlohmann::json& json, const Expr& expr);
void from_json(const nlohmann::json& json, Expr& expr);

}  // namespace pith::inline core

namespace pith::compiler {

void to_json(nlohmann::json& json, const Plan& plan);
void from_json(const nlohmann::json& json, Plan& plan);

}  // namespace pith::compiler
// NOLINTEND(readability-identifier-naming)
