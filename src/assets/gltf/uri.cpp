#include <simdutf.h>

#include "assets/gltf/decoders.hpp"
#include "assets/gltf/document.hpp"

namespace plinth::assets {
namespace {

namespace fs = std::filesystem;

/// Padding is optional, and so is not checked.
std::string from_base64(std::string text, const Json& uri) {
  std::erase(text, '=');
  std::string bytes(simdutf::maximal_binary_length_from_base64(text.data(), text.size()), 0);
  const simdutf::result result = simdutf::base64_to_binary(text.data(), text.size(), bytes.data());
  if (result.error == simdutf::INVALID_BASE64_CHARACTER) uri.fail("has a character that is not base64");
  bytes.resize(result.count);
  return bytes;
}

Buffer open_data(const Json& uri) {
  const std::string_view text = uri.text();
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) uri.fail("a data URI needs a comma before its data");
  std::string data = percent_decoded(text.substr(comma + 1));
  if (text.substr(0, comma).ends_with(";base64")) data = from_base64(std::move(data), uri);
  const auto bytes = std::as_bytes(std::span(data));
  return {.size = bytes.size(), .embedded = Bytes(bytes.begin(), bytes.end())};
}

bool is_within(const fs::path& path, const fs::path& folder) {
  const fs::path relative = path.lexically_relative(folder);
  return !relative.empty() && *relative.begin() != "..";
}

}  // namespace

bool is_data_uri(const Json& uri) { return lower_case(uri.text().substr(0, 5)) == "data:"; }

fs::path path_of_uri(const Json& uri, const Reading& reading) {
  std::string_view text = uri.text();
  const std::string quoted = "\"" + std::string(text.substr(0, 200)) + "\"";
  if (lower_case(text.substr(0, 8)) == "file:///") text.remove_prefix(7);

  std::string name = percent_decoded(text);
  for (char& letter : name) letter = letter == '\\' ? '/' : letter;
  const std::size_t colon = text.find(':');
  const bool has_drive = colon == 1;
  if (name.starts_with("//") || (colon < text.find('/') && !has_drive)) {
    uri.fail(quoted + " is remote, and only files are read");
  }
  if (name.find('\0') != std::string::npos) uri.fail("is not a file name");

  const auto real_path = [&](const fs::path& path) {
    try {
      return reading.storage.real_path(path);
    } catch (const Error& error) {
      uri.fail("cannot read " + quoted + ": " + error.what());
    }
  };
  const fs::path folder = real_path(folder_of(reading.file));
  const fs::path path = folder / path_from_text(name);
  if (!reading.limits.allow_outside_folder) {
    // The path is tested as written first, so that nothing outside is touched, and then with links resolved.
    if (has_drive || !is_within(path.lexically_normal(), folder) || !is_within(real_path(path), folder)) {
      uri.fail(quoted + " leaves the file's folder, which needs allow_outside_folder");
    }
  }
  return reading.storage.source() ? path.lexically_normal() : path;
}

Buffer open_uri(const Json& uri, Reading& reading) {
  if (is_data_uri(uri)) return open_data(uri);
  const fs::path path = path_of_uri(uri, reading);
  return {.path = path, .size = uri.blamed_for([&] { return reading.count_file(path, ""); })};
}

}  // namespace plinth::assets
