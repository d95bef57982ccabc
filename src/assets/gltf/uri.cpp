#include <simdutf.h>
#include <uriparser/Uri.h>

#include "assets/gltf/document.hpp"

namespace plinth::assets {
namespace {

namespace fs = std::filesystem;

std::string percent_decoded(std::string_view text) {
  std::string result;
  // uriparser stops at a zero byte, so those go in escaped.
  for (std::size_t zero = 0; (zero = text.find('\0')) != std::string_view::npos; text.remove_prefix(zero + 1)) {
    result.append(text.substr(0, zero)).append("%00");
  }
  result += text;
  const char* end = uriUnescapeInPlaceExA(result.data(), URI_FALSE, URI_BR_DONT_TOUCH);
  result.resize(static_cast<std::size_t>(end - result.data()));
  return result;
}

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

Buffer open_uri(const Json& uri, Reading& reading) {
  std::string_view text = uri.text();
  if (lower_case(text.substr(0, 5)) == "data:") return open_data(uri);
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

  std::error_code error;
  const fs::path folder = fs::canonical(fs::absolute(reading.file, error).parent_path(), error);
  const fs::path path = folder / fs::path(std::u8string(name.begin(), name.end()));
  if (!reading.limits.allow_outside_folder) {
    // The path is tested as written first, so that nothing outside is touched, and then with links resolved.
    const bool inside = !has_drive && is_within(path.lexically_normal(), folder) &&
                        (is_within(fs::weakly_canonical(path, error), folder) || error);
    if (!inside) uri.fail(quoted + " leaves the file's folder, which needs allow_outside_folder");
    if (error) uri.fail("cannot read " + quoted + ": " + error.message());
  }
  try {
    return {.path = path, .size = reading.count_file(path, "")};
  } catch (const Error& cause) {
    uri.fail(cause.what());
  }
}

}  // namespace plinth::assets
