// A .gltf or .glb file: its JSON, and the bytes and numbers that the JSON points at.
#pragma once

#include "assets/gltf/json.hpp"

namespace plinth::assets {

/// Bytes in a file, or in memory when `path` is empty.
struct Buffer {
  std::filesystem::path path{};
  std::uint64_t offset = 0;
  std::uint64_t size = 0;
  Bytes embedded{};
  /// It only stands in for compressed data, and has no bytes.
  bool placeholder = false;
};

/// The parts of a .gltf or .glb file.
struct Container {
  JsonText text{};
  std::optional<Buffer> binary_chunk{};
};

[[nodiscard]] Container read_container(Reading& reading);
/// The meshopt extension of a buffer or a view.
[[nodiscard]] Json meshopt_of(const Json& owner);
/// Whether a buffer only stands in for compressed data.
[[nodiscard]] bool is_fallback(const Json& buffer);

[[nodiscard]] bool is_data_uri(const Json& uri);
/// The file that any other URI names. Fails unless `reading` allows it.
[[nodiscard]] std::filesystem::path path_of_uri(const Json& uri, const Reading& reading);
/// Decodes a data URI, or finds the file that a URI names within what `reading` allows.
[[nodiscard]] Buffer open_uri(const Json& uri, Reading& reading);

/// Checks every buffer and view at once, but reads a view only when it is asked for: most hold only textures and
/// normals.
class Document {
 public:
  explicit Document(Reading& file);

  Reading& reading;
  Json root;
  std::vector<Json> nodes, meshes, accessors;

  /// The bytes of the buffer view whose index is `reference`, decompressed. They last until the next call.
  [[nodiscard]] std::span<const std::byte> view(const Json& reference);
  /// 0 when the view does not give one.
  [[nodiscard]] std::uint64_t stride(const Json& reference) const;
  [[nodiscard]] std::uint64_t view_size(const Json& reference) const;
  [[nodiscard]] Json accessor(const Json& reference) const {
    return accessors[reference.index(accessors.size(), "accessors")];
  }

 private:
  void open_buffers(const std::optional<Buffer>& binary_chunk);
  [[nodiscard]] Json find_view(const Json& reference) const {
    return views_[reference.index(views_.size(), "buffer views")];
  }
  const Buffer& buffer_of(const Json& range) const;
  [[nodiscard]] Bytes read_range(const Json& range);

  JsonText text_;
  std::vector<Buffer> buffers_;
  std::vector<Json> views_;
  /// Most views are read once, so one is kept only when it is asked for again.
  std::map<std::uint64_t, std::optional<Bytes>> kept_views_;
  Bytes latest_view_;
};

/// How an accessor stores a number.
struct Component {
  std::uint64_t code = 0;
  std::uint64_t size = 0;
  /// What an integer is divided by: its largest value when it is normalised, else 1.
  float unit = 1;

  explicit Component(const Json& accessor);
};

/// Fails when an accessor reaches past its view.
void check_accessor(const Document& document, const Json& accessor);
/// Its `count`. Fails when it has no buffer view, and more elements than the file has bytes.
[[nodiscard]] std::uint64_t count_of(const Document& document, const Json& accessor);
/// `width` floats for each element from `first` on, with sparse values applied. All of them without `count`.
[[nodiscard]] std::vector<float> read_floats(Document& document, const Json& accessor, std::size_t width,
                                             std::uint64_t first = 0, std::optional<std::uint64_t> count = {});
[[nodiscard]] std::vector<std::uint32_t> read_indices(Document& document, const Json& accessor);

}  // namespace plinth::assets
