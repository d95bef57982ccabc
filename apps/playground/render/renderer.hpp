// Draws the sky, instanced bodies with shadows, and lines.
#pragma once

#include <unordered_map>

#include "scene/picture.hpp"

namespace plinth::playground {

/// Needs a current OpenGL 3.3 context.
class Renderer {
 public:
  Renderer();

  /// Returns the number of draw calls.
  int draw(const Picture& picture);

 private:
  struct GpuSurface {
    unsigned vertex_array = 0, buffer = 0;
    int vertex_count = 0;
    std::uint64_t last_frame = 0;
  };

  void upload_instances(const Picture& picture);
  void draw_depths(const Picture& picture);
  void draw_bodies(const Picture& picture, bool translucent);
  void draw_sky(const Picture& picture);
  void draw_lines(const Picture& picture);
  const GpuSurface& surface(const Shape& shape);
  void drop_unused_surfaces();

  unsigned depth_program_, body_program_, sky_program_, line_program_;
  unsigned depth_texture_ = 0, depth_target_ = 0;
  unsigned instance_buffer_ = 0, line_buffer_ = 0, line_array_ = 0, sky_array_ = 0;
  /// By `Shape::key`.
  std::unordered_map<std::uint64_t, GpuSurface> surfaces_;
  std::uint64_t frame_ = 0;
  int draw_calls_ = 0;
};

}  // namespace plinth::playground
