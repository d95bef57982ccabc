#include "common/streams.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>

namespace plinth::apps {

void reserve_standard_streams() {
  // `open` returns the lowest free descriptor, which is the closed stream's. A folder is opened so that writes still
  // fail.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/", O_RDONLY);
  }
}

bool is_printed_to(const std::filesystem::path& path) {
  struct stat file{};
  if (stat(path.c_str(), &file) != 0 || S_ISCHR(file.st_mode) || S_ISDIR(file.st_mode)) return false;
  return std::ranges::any_of(std::array{STDOUT_FILENO, STDERR_FILENO}, [&](int number) {
    struct stat stream{};
    return fstat(number, &stream) == 0 && stream.st_dev == file.st_dev && stream.st_ino == file.st_ino;
  });
}

}  // namespace plinth::apps
