#include "common/interruption.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <tuple>
#include <utility>

namespace plinth::apps {
namespace {

std::atomic<const OnInterruption*> current = nullptr;

}  // namespace

OnInterruption::OnInterruption(std::string remove, std::string message)
    : remove_(std::move(remove)), message_(std::move(message)) {
  current = this;
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXCPU, SIGABRT, SIGSEGV}) {
    // Leave alone a signal that is ignored, as under nohup, or that already has a handler, such as a sanitizer's.
    struct sigaction before{};
    if (sigaction(signal, nullptr, &before) != 0 || before.sa_handler != SIG_DFL) continue;
    std::signal(signal, handle);
    taken_.push_back(signal);
  }
}

OnInterruption::~OnInterruption() {
  for (const int signal : taken_) std::signal(signal, SIG_DFL);
  current = nullptr;
}

void OnInterruption::handle(int signal) {
  if (const OnInterruption* plan = current.exchange(nullptr)) {
    if (!plan->remove_.empty()) unlink(plan->remove_.c_str());
    std::ignore = write(STDERR_FILENO, plan->message_.data(), plan->message_.size());
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace plinth::apps
