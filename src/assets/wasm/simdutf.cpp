// simdutf's library has no wasm32 package, but its headers hold the scalar form of what the importers call.
#include <simdutf.h>

#include <string_view>

namespace simdutf {

bool validate_utf8(const char* text, std::size_t size) noexcept { return scalar::utf8::validate(text, size); }

result convert_utf16_to_utf8_with_errors(const char16_t* units, std::size_t count, char* out) noexcept {
  return scalar::utf16_to_utf8::simple_convert_with_errors<endianness::LITTLE>(units, count, out);
}

std::size_t convert_valid_utf16_to_utf8(const char16_t* units, std::size_t count, char* out) noexcept {
  return convert_utf16_to_utf8_with_errors(units, count, out).count;
}

result convert_utf32_to_utf8_with_errors(const char32_t* units, std::size_t count, char* out) noexcept {
  return scalar::utf32_to_utf8::convert_with_errors(units, count, out);
}

std::size_t maximal_binary_length_from_base64(const char* text, std::size_t size) noexcept {
  return scalar::base64::maximal_binary_length_from_base64(text, size);
}

result base64_to_binary(const char* text, std::size_t size, char* out, base64_options options,
                        last_chunk_handling_options last_chunk) noexcept {
  return scalar::base64::base64_to_binary_details_impl(text, size, out, options, last_chunk);
}

encoding_type BOM::check_bom(const char* bytes, std::size_t size) {
  using namespace std::string_view_literals;
  const std::string_view text(bytes, size);
  if (text.starts_with("\xFF\xFE")) return text.starts_with("\xFF\xFE\0\0"sv) ? UTF32_LE : UTF16_LE;
  if (text.starts_with("\xFE\xFF")) return UTF16_BE;
  if (text.starts_with("\0\0\xFE\xFF"sv)) return UTF32_BE;
  return text.starts_with("\xEF\xBB\xBF") ? UTF8 : unspecified;
}

}  // namespace simdutf
