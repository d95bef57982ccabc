#include "harness.hpp"

#include <array>
#include <charconv>
#include <cstdio>
#include <exception>
#include <fstream>
#include <map>

namespace bench {
namespace {

struct Entry {
  std::string_view summary;
  void (*function)(Run&);
};

std::map<std::string, Entry>& registry() {
  static std::map<std::string, Entry> entries;
  return entries;
}

/// 0 unless `text` is a whole number.
int number(std::string_view text) {
  int value = 0;
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc{} && stop == text.data() + text.size() ? value : 0;
}

int usage(const char* program) {
  std::fprintf(stderr, "usage: %s WORKLOAD THREADS [SIZE]\n", program);
  for (const auto& [name, entry] : registry()) {
    std::fprintf(stderr, "  %-16s %s\n", name.c_str(), std::string(entry.summary).c_str());
  }
  return 2;
}

}  // namespace

/// It reads Linux's figure, and gives 0 elsewhere. getrusage would count the memory of the process that started this
/// one too.
double peak_megabytes() {
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word;) {
    if (double kibibytes = 0; word == "VmHWM:" && status >> kibibytes) return kibibytes * 1024 / 1e6;
  }
  return 0;
}

Workload::Workload(std::string_view name, std::string_view summary, void (*function)(Run&)) {
  registry().emplace(name, Entry{summary, function});
}

void Run::report(std::string_view name, double value) {
  std::array<char, 32> text{};
  std::snprintf(text.data(), text.size(), "%.7g", value);
  figures_.append(",\"").append(name).append("\":").append(text.data());
}

}  // namespace bench

int main(int argc, char** argv) {
  if (argc != 3 && argc != 4) return bench::usage(argv[0]);
  const auto entry = bench::registry().find(argv[1]);
  const int threads = bench::number(argv[2]);
  const int size = argc == 4 ? bench::number(argv[3]) : 0;
  if (entry == bench::registry().end() || threads < 1 || (argc == 4 && size < 1)) return bench::usage(argv[0]);

  bench::Run run(threads, size);
  try {
    entry->second.function(run);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s: %s\n", argv[1], error.what());
    return 1;
  }
  run.report("peak_mb", bench::peak_megabytes());
  std::printf("{\"workload\":\"%s\",\"threads\":%d%s}\n", argv[1], threads, run.figures().c_str());
}
