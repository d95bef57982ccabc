#include "assets/screening.hpp"

namespace plinth::assets {

void screen(Bytes& bytes, std::string_view format, const Reading& /*reading*/) {
  if (bytes.empty()) fail("", "is empty");
  if (format == "obj") to_plain_utf8(bytes);
}

}  // namespace plinth::assets
