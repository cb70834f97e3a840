#pragma once

// The back end that a user's shared library provides through include/pith/plugin.h.

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/ir/case.h"
#include "core/tensor/value.h"

namespace pith::minifier {

// A case records only this name. The library always comes from the command line.
constexpr std::string_view kPluginBackend = "plugin";

// Of what --import names, a shared library is a plug-in and the rest is for Python.
inline bool isPluginPath(std::string_view imported) { return imported.ends_with(".so"); }
// Throws MissingBackend unless there is exactly one.
std::string pluginAmong(const std::vector<std::string>& imports);

using PluginRun = std::function<std::vector<Value>(const std::vector<Value>& inputs)>;
// Throws MissingBackend, or Unsupported for a graph that the interface cannot express.
PluginRun loadPlugin(const std::string& path, const Case& subject);

}  // namespace pith::minifier
