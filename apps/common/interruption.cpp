#include "common/interruption.hpp"

#include <atomic>
#include <csignal>
#include <utility>

#include "common/platform.hpp"

namespace plinth::apps {
namespace {

std::atomic<const OnInterruption*> current = nullptr;

}  // namespace

OnInterruption::OnInterruption(std::filesystem::path remove, std::string message)
    : remove_(std::move(remove)), message_(std::move(message)) {
  current = this;
  signals_ = handle_fatal_signals(handle);
}

OnInterruption::~OnInterruption() {
  for (const int signal : signals_) std::signal(signal, SIG_DFL);
  current = nullptr;
}

void OnInterruption::handle(int signal) {
  if (const OnInterruption* plan = current.exchange(nullptr)) {
    if (!plan->remove_.empty()) remove_from_handler(plan->remove_);
    print_from_handler(plan->message_);
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace plinth::apps
