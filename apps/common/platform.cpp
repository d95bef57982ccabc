#include "common/platform.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdint>
#include <string>
#include <tuple>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <unistd.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace plinth::apps {

namespace fs = std::filesystem;

#ifdef _WIN32

void reserve_standard_streams() {
  // The C runtime does this itself as the process starts.
}

bool is_printed_to(const fs::path& path) {
  HANDLE file = CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                            OPEN_EXISTING, 0, nullptr);
  if (file == INVALID_HANDLE_VALUE) return false;
  BY_HANDLE_FILE_INFORMATION info{};
  const bool is_on_disk = GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, &info) != 0;
  CloseHandle(file);
  return is_on_disk && std::ranges::any_of(std::array{STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}, [&](DWORD number) {
           BY_HANDLE_FILE_INFORMATION stream{};
           return GetFileInformationByHandle(GetStdHandle(number), &stream) != 0 &&
                  stream.dwVolumeSerialNumber == info.dwVolumeSerialNumber &&
                  stream.nFileIndexHigh == info.nFileIndexHigh && stream.nFileIndexLow == info.nFileIndexLow;
         });
}

bool is_terminal(std::FILE* stream) { return _isatty(_fileno(stream)) != 0; }

fs::path executable_path() {
  constexpr DWORD longest_path = 32768;
  std::wstring path(longest_path, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), longest_path));
  return path;
}

bool is_writable(const fs::path& path) {
  constexpr int write_permission = 2;
  return _waccess(path.c_str(), write_permission) == 0;
}

int create_new_file(const fs::path& path) {
  return _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
}

bool sync_file(int descriptor) { return _commit(descriptor) == 0; }
void close_file(int descriptor) { _close(descriptor); }

// Windows has neither signal: the write fails already.
void survive_broken_pipes() {}
void survive_file_size_limit() {}

std::vector<int> handle_fatal_signals(void (*handler)(int)) {
  std::vector<int> handled;
  for (const int signal : {SIGINT, SIGBREAK, SIGTERM, SIGABRT, SIGSEGV}) {
    if (const auto before = std::signal(signal, handler); before == SIG_DFL) {
      handled.push_back(signal);
    } else {
      std::signal(signal, before);
    }
  }
  return handled;
}

void remove_from_handler(const fs::path& path) { _wunlink(path.c_str()); }

void print_from_handler(std::string_view message) {
  std::ignore = _write(_fileno(stderr), message.data(), static_cast<unsigned>(message.size()));
}

#else

void reserve_standard_streams() {
  // `open` returns the lowest free descriptor, which is the closed stream's. A folder is opened so that writes still
  // fail.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/", O_RDONLY);
  }
}

bool is_printed_to(const fs::path& path) {
  struct stat file{};
  if (stat(path.c_str(), &file) != 0 || S_ISCHR(file.st_mode) || S_ISDIR(file.st_mode)) return false;
  return std::ranges::any_of(std::array{STDOUT_FILENO, STDERR_FILENO}, [&](int number) {
    struct stat stream{};
    return fstat(number, &stream) == 0 && stream.st_dev == file.st_dev && stream.st_ino == file.st_ino;
  });
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

fs::path executable_path() {
#ifdef __APPLE__
  // The first call gives the size that is needed.
  std::uint32_t size = 0;
  _NSGetExecutablePath(nullptr, &size);
  std::vector<char> path(size);
  _NSGetExecutablePath(path.data(), &size);
  return fs::canonical(path.data());
#else
  return fs::read_symlink("/proc/self/exe");
#endif
}

bool is_writable(const fs::path& path) { return access(path.c_str(), W_OK) == 0; }
int create_new_file(const fs::path& path) { return open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666); }
bool sync_file(int descriptor) { return fsync(descriptor) == 0; }
void close_file(int descriptor) { close(descriptor); }

void survive_broken_pipes() { std::signal(SIGPIPE, SIG_IGN); }
void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

std::vector<int> handle_fatal_signals(void (*handler)(int)) {
  std::vector<int> handled;
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXCPU, SIGABRT, SIGSEGV}) {
    struct sigaction before{};
    if (sigaction(signal, nullptr, &before) != 0 || before.sa_handler != SIG_DFL) continue;
    std::signal(signal, handler);
    handled.push_back(signal);
  }
  return handled;
}

void remove_from_handler(const fs::path& path) { unlink(path.c_str()); }
void print_from_handler(std::string_view message) {
  std::ignore = write(STDERR_FILENO, message.data(), message.size());
}

#endif

}  // namespace plinth::apps
