#pragma once

#include "minifier/oracle/backend.h"
#include "minifier/oracle/exchange.h"

namespace pith {

// `ref` and `cpu`. Each run starts pith itself with kJobCommand.
class BuiltinBackend final : public Backend {
 public:
  BuiltinBackend(std::string name, const BackendOptions& options, Exchange& exchange)
      : name_(std::move(name)), options_(options), exchange_(exchange) {}

  Outcome run(const Case& subject, const Job& job) override;
  std::string versions() override;

 private:
  std::string name_;
  const BackendOptions& options_;
  Exchange& exchange_;
};

std::string pithVersion();

}  // namespace pith
