#include "render/renderer.hpp"

#include <algorithm>

#include "render/gl.hpp"
#include "render/shaders.hpp"
#include "render/surface.hpp"
#include "render/vectors.hpp"

namespace plinth::playground {
namespace {

constexpr int depth_size = 2048;
constexpr int depth_layers = 3;
const glm::vec3 to_sun = glm::normalize(glm::vec3(-0.62F, 0.72F, 0.38F));

/// m from the eye to the far side of the level.
float view_distance(const Picture& picture) {
  const auto [low, high] = picture.bounds;
  return length(lerp(low, high, 0.5F) - picture.perspective.pose.position) + length(high - low) / 2;
}

float haze_distance(const Picture& picture) { return std::max(220.0F, 3.5F * view_distance(picture)); }

glm::mat4 eye_to_clip(const Picture& picture) {
  const Perspective& perspective = picture.perspective;
  // The near plane, in m and as a share of the distance to the subject. It recedes to keep far depths apart.
  constexpr float least_near_plane = 0.06F, near_plane_share = 0.01F;
  const float nearest = std::max(least_near_plane, perspective.focus_distance * near_plane_share);
  return glm::infinitePerspective(2 * std::atan(Perspective::tan_half_fov), perspective.aspect, nearest) *
         to_matrix({{}, inverse(perspective.pose.rotation)});
}

/// Looks along `-to_light` at a square of `reach` metres each way about the focus.
glm::mat4 eye_to_depth(const Picture& picture, glm::vec3 to_light, float reach) {
  const Perspective& perspective = picture.perspective;
  const glm::mat4 turn = glm::lookAt(glm::vec3(0), -to_light, glm::vec3(0.3F, 0, -1));
  const glm::dmat3 exact_turn(turn);
  const glm::dvec3 eye = exact_turn * glm::dvec3(to_glm(perspective.pose.position));
  const glm::dvec3 focus =
      eye + exact_turn * glm::dvec3(to_glm(perspective.forward() * std::max(perspective.focus_distance, reach / 3)));
  // Moving by whole texels keeps the edges of shadows from crawling.
  const double texel = 2.0 * reach / depth_size;
  const glm::vec3 center = glm::floor(focus / texel) * texel - eye;
  const float depth = 3 * reach;
  return glm::ortho(-reach, reach, -reach, reach, -depth, depth) * glm::translate(glm::mat4(1), -center) * turn;
}

GLint uniform(GLuint program, const char* name) { return glGetUniformLocation(program, name); }

void use(GLuint program, const Picture& picture, const glm::mat4& to_clip) {
  const Vec3 eye = picture.perspective.pose.position;
  glUseProgram(program);
  glUniformMatrix4fv(uniform(program, "to_clip"), 1, GL_FALSE, &to_clip[0][0]);
  glUniform3f(uniform(program, "eye"), eye.x, eye.y, eye.z);
  glUniform3f(uniform(program, "to_sun"), to_sun.x, to_sun.y, to_sun.z);
  glUniform1f(uniform(program, "brightness"), picture.dimmed ? 0.55F : 1.0F);
  glUniform1f(uniform(program, "haze_distance"), haze_distance(picture));
}

/// An attribute of bytes is normalised to the range 0 to 1.
void attribute(GLuint location, GLint count, GLenum type, std::size_t stride, std::size_t offset, GLuint divisor = 0) {
  glEnableVertexAttribArray(location);
  glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE,
                        static_cast<GLsizei>(stride), std::bit_cast<const void*>(offset));
  glVertexAttribDivisor(location, divisor);
}

template <class T>
GLsizeiptr bytes_of(const T& items) {
  return static_cast<GLsizeiptr>(std::span(items).size_bytes());
}

}  // namespace

Renderer::Renderer()
    : depth_program_(link_program(shaders::common, shaders::body_vertex, shaders::depth_fragment)),
      body_program_(link_program(shaders::common, shaders::body_vertex, shaders::body_fragment)),
      sky_program_(link_program(shaders::common, shaders::sky_vertex, shaders::sky_fragment)),
      line_program_(link_program(shaders::common, shaders::line_vertex, shaders::line_fragment)) {
  glGenTextures(1, &depth_texture_);
  glBindTexture(GL_TEXTURE_2D_ARRAY, depth_texture_);
  glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT24, depth_size, depth_size, depth_layers, 0,
               GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, nullptr);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
  glGenFramebuffers(1, &depth_target_);
  glBindFramebuffer(GL_FRAMEBUFFER, depth_target_);
  glDrawBuffer(GL_NONE);
  glReadBuffer(GL_NONE);

  glGenBuffers(1, &instance_buffer_);
  glGenVertexArrays(1, &sky_array_);
  glGenBuffers(1, &line_buffer_);
  glGenVertexArrays(1, &line_array_);
  glBindVertexArray(line_array_);
  glBindBuffer(GL_ARRAY_BUFFER, line_buffer_);
  attribute(0, 3, GL_FLOAT, sizeof(LineVertex), offsetof(LineVertex, position));
  attribute(1, 4, GL_UNSIGNED_BYTE, sizeof(LineVertex), offsetof(LineVertex, color));
}

int Renderer::draw(const Picture& picture) {
  ++frame_;
  draw_calls_ = 0;
  upload_instances(picture);
  glEnable(GL_DEPTH_TEST);
  glDepthFunc(GL_LEQUAL);
  glDepthMask(GL_TRUE);
  // Rays pass through the backs of triangles, so they are not drawn. That also shows the inside of a closed room.
  glEnable(GL_CULL_FACE);
  glDisable(GL_BLEND);
  draw_depths(picture);

  glBindFramebuffer(GL_FRAMEBUFFER, 0);
  glViewport(0, 0, picture.width, picture.height);
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  use(body_program_, picture, eye_to_clip(picture));
  draw_bodies(picture, false);
  glDepthMask(GL_FALSE);
  draw_sky(picture);

  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  glUseProgram(body_program_);
  draw_bodies(picture, true);
  glDisable(GL_DEPTH_TEST);
  draw_lines(picture);
  drop_unused_surfaces();
  return draw_calls_;
}

void Renderer::upload_instances(const Picture& picture) {
  GLsizeiptr size = 0;
  for (const Drawing* drawing : picture.drawings) size += bytes_of(drawing->instances);
  glBindBuffer(GL_ARRAY_BUFFER, instance_buffer_);
  glBufferData(GL_ARRAY_BUFFER, size, nullptr, GL_STREAM_DRAW);
  GLintptr offset = 0;
  for (const Drawing* drawing : picture.drawings) {
    glBufferSubData(GL_ARRAY_BUFFER, offset, bytes_of(drawing->instances), drawing->instances.data());
    offset += bytes_of(drawing->instances);
  }
}

void Renderer::draw_depths(const Picture& picture) {
  // In steps, so that zooming does not resample the shadows on every frame.
  const float close =
      16 *
      std::pow(1.5F, std::ceil(std::log(std::max(1.0F, picture.perspective.focus_distance / 24)) / std::log(1.5F)));
  const std::array<float, depth_layers> reach{close, 6 * close, 2 * close};
  const std::array<glm::mat4, depth_layers> to_depth{eye_to_depth(picture, to_sun, reach[0]),
                                                     eye_to_depth(picture, to_sun, reach[1]),
                                                     eye_to_depth(picture, {0, 1, 0}, reach[2])};
  glBindFramebuffer(GL_FRAMEBUFFER, depth_target_);
  glViewport(0, 0, depth_size, depth_size);
  glEnable(GL_DEPTH_CLAMP);
  for (int layer = 0; layer < depth_layers; ++layer) {
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depth_texture_, 0, layer);
    glClear(GL_DEPTH_BUFFER_BIT);
    use(depth_program_, picture, to_depth[static_cast<std::size_t>(layer)]);
    draw_bodies(picture, false);
  }
  glDisable(GL_DEPTH_CLAMP);
  glUseProgram(body_program_);
  glBindTexture(GL_TEXTURE_2D_ARRAY, depth_texture_);
  glUniformMatrix4fv(uniform(body_program_, "to_depth"), depth_layers, GL_FALSE, &to_depth[0][0][0]);
  glUniform1fv(uniform(body_program_, "depth_reach"), depth_layers, reach.data());
}

void Renderer::draw_bodies(const Picture& picture, bool translucent) {
  constexpr std::size_t stride = sizeof(DrawInstance);
  std::size_t base = 0;
  for (const Drawing* drawing : picture.drawings) {
    for (const DrawBatch& batch : drawing->batches) {
      if (batch.translucent != translucent) continue;
      const GpuSurface& mesh = surface(*batch.shape);
      const std::size_t first = (base + batch.first) * stride;
      glBindVertexArray(mesh.vertex_array);
      glBindBuffer(GL_ARRAY_BUFFER, instance_buffer_);
      attribute(3, 3, GL_FLOAT, stride, first + offsetof(DrawInstance, pose.position), 1);
      attribute(4, 4, GL_FLOAT, stride, first + offsetof(DrawInstance, pose.rotation), 1);
      attribute(5, 4, GL_UNSIGNED_BYTE, stride, first + offsetof(DrawInstance, color), 1);
      attribute(6, 4, GL_UNSIGNED_BYTE, stride, first + offsetof(DrawInstance, gridded), 1);
      glDrawArraysInstanced(GL_TRIANGLES, 0, mesh.vertex_count, static_cast<GLsizei>(batch.count));
      ++draw_calls_;
    }
    base += drawing->instances.size();
  }
}

void Renderer::draw_sky(const Picture& picture) {
  const Perspective& perspective = picture.perspective;
  const glm::mat3 to_ray(glm::scale(to_matrix({{}, perspective.pose.rotation}),
                                    {Perspective::tan_half_fov * perspective.aspect, Perspective::tan_half_fov, 1}));
  use(sky_program_, picture, glm::mat4(1));
  glUniformMatrix3fv(uniform(sky_program_, "to_ray"), 1, GL_FALSE, &to_ray[0][0]);
  glUniform1f(uniform(sky_program_, "ground_height"), picture.bounds.min.y);
  glBindVertexArray(sky_array_);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  ++draw_calls_;
}

void Renderer::draw_lines(const Picture& picture) {
  use(line_program_, picture, eye_to_clip(picture));
  glBindVertexArray(line_array_);
  glBindBuffer(GL_ARRAY_BUFFER, line_buffer_);
  for (const std::span<const Line> lines : picture.lines) {
    if (lines.empty()) continue;
    glBufferData(GL_ARRAY_BUFFER, bytes_of(lines), lines.data(), GL_STREAM_DRAW);
    glDrawArrays(GL_LINES, 0, static_cast<GLsizei>(2 * lines.size()));
    ++draw_calls_;
  }
}

const Renderer::GpuSurface& Renderer::surface(const Shape& shape) {
  const auto [entry, is_new] = surfaces_.try_emplace(shape.key);
  GpuSurface& mesh = entry->second;
  mesh.last_frame = frame_;
  if (!is_new) return mesh;
  const std::vector<SurfaceVertex> vertices = surface_of(shape);
  mesh.vertex_count = static_cast<int>(vertices.size());
  glGenVertexArrays(1, &mesh.vertex_array);
  glGenBuffers(1, &mesh.buffer);
  glBindVertexArray(mesh.vertex_array);
  glBindBuffer(GL_ARRAY_BUFFER, mesh.buffer);
  glBufferData(GL_ARRAY_BUFFER, bytes_of(vertices), vertices.data(), GL_STATIC_DRAW);
  attribute(0, 3, GL_FLOAT, sizeof(SurfaceVertex), offsetof(SurfaceVertex, position));
  attribute(1, 3, GL_FLOAT, sizeof(SurfaceVertex), offsetof(SurfaceVertex, normal));
  attribute(2, 4, GL_FLOAT, sizeof(SurfaceVertex), offsetof(SurfaceVertex, face));
  return mesh;
}

void Renderer::drop_unused_surfaces() {
  // Long enough that scrubbing past the moment when a body was added does not upload its shape again.
  constexpr std::uint64_t spare_frames = 300;
  std::erase_if(surfaces_, [&](const auto& entry) {
    const GpuSurface& mesh = entry.second;
    if (mesh.last_frame + spare_frames > frame_) return false;
    glDeleteVertexArrays(1, &mesh.vertex_array);
    glDeleteBuffers(1, &mesh.buffer);
    return true;
  });
}

}  // namespace plinth::playground
