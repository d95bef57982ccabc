#include <charconv>

#include "assets/gltf/document.hpp"

namespace plinth::assets {
namespace {

namespace fs = std::filesystem;

std::string percent_decoded(std::string_view text) {
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char code = 0;
    const char* digits = text.data() + at + 1;
    const bool escape =
        text[at] == '%' && at + 2 < text.size() && std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2;
    result += escape ? static_cast<char>(code) : text[at];
    if (escape) at += 2;
  }
  return result;
}

Bytes from_base64(std::string_view text, const Json& uri) {
  static constexpr auto values = [] {
    constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<std::uint8_t, 256> table{};
    table.fill(0xFF);
    for (std::uint8_t i = 0; i < 64; ++i) table[static_cast<unsigned char>(alphabet[i])] = i;
    return table;
  }();
  Bytes bytes;
  bytes.reserve(text.size() / 4 * 3 + 2);
  std::uint32_t bits = 0, held = 0;
  for (const char letter : text) {
    const std::uint8_t value = values[static_cast<unsigned char>(letter)];
    if (value == 0xFF) {
      if (letter == '=' || letter == '\n' || letter == '\r') continue;
      uri.fail("has a character that is not base64");
    }
    bits = bits << 6U | value;
    held += 6;
    if (held < 8) continue;
    held -= 8;
    bytes.push_back(static_cast<std::byte>(bits >> held & 0xFFU));
  }
  return bytes;
}

Buffer open_data(const Json& uri) {
  const std::string_view text = uri.text();
  const std::size_t comma = text.find(',');
  if (comma == std::string_view::npos) uri.fail("a data URI needs a comma before its data");
  const std::string data = percent_decoded(text.substr(comma + 1));
  const auto raw = std::as_bytes(std::span(data));
  Bytes bytes = text.substr(0, comma).ends_with(";base64") ? from_base64(data, uri) : Bytes(raw.begin(), raw.end());
  return {.size = bytes.size(), .embedded = std::move(bytes)};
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
    // The second test follows links. The first keeps it from looking at anything outside.
    const bool inside = !has_drive && is_within(path.lexically_normal(), folder) &&
                        (is_within(fs::weakly_canonical(path, error), folder) || error);
    if (!inside) uri.fail(quoted + " leaves the file's folder, which needs allow_outside_folder");
    if (error) uri.fail("cannot read " + quoted + ": " + error.message());
  }
  try {
    return {.path = path, .size = reading.measure(path, "")};
  } catch (const Error& cause) {
    uri.fail(cause.what());
  }
}

}  // namespace plinth::assets
