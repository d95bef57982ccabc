#include "assets/gltf/document.hpp"

#include <algorithm>

#include "assets/encoding.hpp"
#include "assets/gltf/decoders.hpp"

namespace plinth::assets {
namespace {

constexpr std::uint32_t glb_magic = 0x46546C67, json_chunk = 0x4E4F534A, binary_chunk_type = 0x004E4942;
constexpr std::uint64_t glb_header_size = 12, chunk_header_size = 8;

std::uint32_t word_at(const Bytes& bytes, std::size_t index) {
  std::uint32_t word = 0;
  if (bytes.size() >= 4 * index + 4) std::memcpy(&word, bytes.data() + 4 * index, 4);
  return word;
}

MeshoptFilter meshopt_filter(const Json& filter, bool attributes, std::uint64_t stride) {
  const std::string_view name = filter.text_or("NONE");
  if (name == "OCTAHEDRAL" && attributes && stride <= 8) return MeshoptFilter::octahedral;
  if (name == "QUATERNION" && stride == 8) return MeshoptFilter::quaternion;
  if (name == "EXPONENTIAL" && attributes) return MeshoptFilter::exponential;
  if (name != "NONE") filter.fail("is unknown, or does not suit the mode and stride");
  return MeshoptFilter::none;
}

/// meshoptimizer asserts on its arguments, so they are all checked here.
Bytes decompress_meshopt(const Json& settings, const Bytes& packed, Reading& reading) {
  const std::uint64_t count = settings["count"].whole(), stride = settings["byteStride"].whole();
  const std::string_view mode = settings["mode"].text();
  const bool attributes = mode == "ATTRIBUTES", triangles = mode == "TRIANGLES";
  if (!attributes && !triangles && mode != "INDICES") settings["mode"].fail("must be ATTRIBUTES, TRIANGLES or INDICES");
  if (attributes ? stride == 0 || stride > 256 || stride % 4 != 0 : stride != 2 && stride != 4) {
    settings["byteStride"].fail("does not suit the mode");
  }
  if (triangles && count % 3 != 0) settings["count"].fail("must be a multiple of 3");
  settings.take_from(reading.decoded_bytes, count * stride);
  // Even a constant stream takes a bit for every few hundred bytes.
  if (count * stride / 4096 > packed.size()) settings["count"].fail("is more than the compressed data can hold");

  const MeshoptFilter filter = meshopt_filter(settings["filter"], attributes, stride);
  const MeshoptMode kind = attributes  ? MeshoptMode::attributes
                           : triangles ? MeshoptMode::triangles
                                       : MeshoptMode::indices;
  return settings.blamed_for([&] {
    return decode_meshopt(packed, static_cast<std::size_t>(count), static_cast<std::size_t>(stride), kind, filter);
  });
}

}  // namespace

Json meshopt_of(const Json& owner) {
  return owner["extensions"].first_of({"EXT_meshopt_compression", "KHR_meshopt_compression"});
}

bool is_fallback(const Json& buffer) { return meshopt_of(buffer)["fallback"].flag_or(false); }

Document::Document(Reading& file) : reading(file) {
  const Container container = read_container(reading);
  text_ = container.text;
  root = text_.root();
  const Json version = root["asset"]["version"];
  if (!version) version.fail("is required: this is not a glTF file");
  if (!version.text().starts_with("2.")) version.fail("must be 2.x, got " + std::string(version.text()));

  nodes = root["nodes"].items();
  meshes = root["meshes"].items();
  accessors = root["accessors"].items();
  views_ = root["bufferViews"].items();
  open_buffers(container.binary_chunk);
  for (const Json& range : views_) buffer_of(meshopt_of(range) ? meshopt_of(range) : range);
  for (const Json& entry : accessors) check_accessor(*this, entry);
}

Container read_container(Reading& reading) {
  const std::uint64_t size = reading.count_file(reading.file, "");
  const Bytes header = reading.read_bytes(reading.file, 0, std::min(size, glb_header_size));
  if (word_at(header, 0) != glb_magic) {
    return {JsonText(plain_utf8(reading.read_text(size)), reading.limits.max_nesting)};
  }

  const std::uint64_t end = std::max<std::uint64_t>(word_at(header, 2), glb_header_size + chunk_header_size);
  if (size < end) fail("", cut_short(end, size));
  if (word_at(header, 1) != 2) fail("header", "GLB version must be 2, got " + std::to_string(word_at(header, 1)));
  Container container;
  std::uint64_t at = glb_header_size;
  // The JSON comes first and the binary chunk second. Any others belong to extensions.
  for (int chunk = 0; chunk < 2 && at + chunk_header_size <= end; ++chunk) {
    const Bytes words = reading.read_bytes(reading.file, at, chunk_header_size);
    const std::uint64_t length = word_at(words, 0);
    const std::string place = "chunk " + std::to_string(chunk);
    at += chunk_header_size;
    if (length > end - at) fail(place, cut_short(length, end - at));
    if (chunk == 0) {
      if (word_at(words, 1) != json_chunk) fail(place, "must be the JSON");
      const Bytes json = reading.read_bytes(reading.file, at, length);
      container.text = JsonText({reinterpret_cast<const char*>(json.data()), json.size()}, reading.limits.max_nesting);
    } else if (word_at(words, 1) == binary_chunk_type) {
      container.binary_chunk = Buffer{.path = reading.file, .offset = at, .size = length};
    }
    at += length;
  }
  return container;
}

void Document::open_buffers(const std::optional<Buffer>& binary_chunk) {
  for (const Json& entry : root["buffers"].items()) {
    const std::uint64_t length = entry["byteLength"].whole();
    Buffer buffer;
    if (is_fallback(entry)) {
      buffer = {.size = length, .placeholder = true};
    } else if (entry["uri"]) {
      buffer = open_uri(entry["uri"], reading);
    } else {
      buffer = buffers_.empty() && binary_chunk ? *binary_chunk : Buffer{.size = length, .placeholder = true};
    }
    if (buffer.size < length) {
      entry.fail((buffer.path.empty() ? "its data" : path_text(buffer.path.filename())) + " " +
                 cut_short(length, buffer.size));
    }
    buffer.size = length;
    buffers_.push_back(std::move(buffer));
  }
}

const Buffer& Document::buffer_of(const Json& range) const {
  const Buffer& buffer = buffers_[range["buffer"].index(buffers_.size(), "buffers")];
  if (buffer.placeholder) range["buffer"].fail("that buffer has no uri and no binary chunk");
  const std::uint64_t end = range["byteOffset"].whole_or(0) + range["byteLength"].whole();
  if (end > buffer.size) {
    range.fail("ends at byte " + std::to_string(end) + ", past its buffer's " + std::to_string(buffer.size));
  }
  return buffer;
}

Bytes Document::read_range(const Json& range) {
  const Buffer& buffer = buffer_of(range);
  const std::uint64_t offset = range["byteOffset"].whole_or(0), length = range["byteLength"].whole();
  range.take_from(reading.decoded_bytes, length);
  if (!buffer.path.empty()) return reading.read_bytes(buffer.path, buffer.offset + offset, length);
  const auto part = std::span(buffer.embedded).subspan(offset, length);
  return {part.begin(), part.end()};
}

std::span<const std::byte> Document::view(const Json& reference) {
  const Json range = find_view(reference);
  const auto [entry, first_use] = kept_views_.try_emplace(reference.whole());
  if (entry->second) return *entry->second;
  latest_view_ = Bytes();
  const Json meshopt = meshopt_of(range);
  Bytes bytes = meshopt ? decompress_meshopt(meshopt, read_range(meshopt), reading) : read_range(range);
  if (bytes.size() < view_size(reference)) range["byteLength"].fail("is more than the compressed data gives");
  return (first_use ? latest_view_ : entry->second.emplace()) = std::move(bytes);
}

std::uint64_t Document::stride(const Json& reference) const {
  const Json value = find_view(reference)["byteStride"];
  if (value.whole_or(0) > 256) value.fail("must be at most 256");
  return value.whole_or(0);
}

std::uint64_t Document::view_size(const Json& reference) const { return find_view(reference)["byteLength"].whole(); }

}  // namespace plinth::assets
