// The renderer's GLSL. Positions are relative to the eye, so that a level far from the origin does not shimmer.
#pragma once

#include <string_view>

namespace plinth::playground::shaders {

inline constexpr std::string_view common = R"(
uniform mat4 to_clip;
uniform vec3 eye;
uniform vec3 to_sun;
uniform float brightness;

vec3 turn(vec4 q, vec3 v) { return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v); }

const vec3 haze = vec3(0.60, 0.73, 0.92);
vec3 to_screen(vec3 light) {
  return brightness * pow(light / pow(1.0 + pow(light, vec3(4.0)), vec3(0.25)), vec3(1.0 / 2.2));
}

// 1 on a line. `blur` is the change of `at` across a pixel; lines too dense to show fade out.
float grid(vec2 at, vec2 blur, float spacing) {
  vec2 pixels = abs(fract(at / spacing + 0.5) - 0.5) * spacing / max(blur, 1e-6);
  vec2 line = clamp(1.1 - pixels, 0.0, 1.0) * (1.0 - smoothstep(0.04, 0.25, blur / spacing));
  return max(line.x, line.y);
}
)";

inline constexpr std::string_view body_vertex = R"(
layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 corner_normal;
layout(location = 2) in vec4 corner_face;
layout(location = 3) in vec3 body_position;
layout(location = 4) in vec4 body_rotation;
layout(location = 5) in vec4 body_color;
layout(location = 6) in vec4 body_marks;
out vec3 position, normal;
out vec4 face;
// The marks are the flags of a DrawInstance: gridded, asleep, selected and flash.
flat out vec4 color, marks;

void main() {
  position = (body_position - eye) + turn(body_rotation, corner);
  normal = turn(body_rotation, corner_normal);
  face = corner_face;
  color = vec4(pow(body_color.rgb, vec3(2.2)), body_color.a);
  marks = body_marks;
  gl_Position = to_clip * vec4(position, 1.0);
}
)";

inline constexpr std::string_view depth_fragment = "void main() {}";

inline constexpr std::string_view body_fragment = R"(
uniform sampler2DArrayShadow depths;
// Three depth maps: a near and a far one from the sun, and one from straight above for ambient occlusion.
uniform mat4 to_depth[3];
uniform float depth_reach[3];
uniform float haze_distance;
in vec3 position, normal;
in vec4 face;
flat in vec4 color, marks;
out vec4 pixel;

vec2 spiral(int i, int count) {
  float angle = 2.39996 * float(i);
  return sqrt((float(i) + 0.5) / float(count)) * vec2(cos(angle), sin(angle));
}

vec3 in_layer(int layer, vec3 point) { return (to_depth[layer] * vec4(point, 1.0)).xyz * 0.5 + 0.5; }

float margin(vec3 at) { return 1.0 - 2.0 * max(abs(at.x - 0.5), abs(at.y - 0.5)); }

float sun_shadow(vec3 n, mat3 tangent) {
  int layer = margin(in_layer(0, position)) > 0.03 ? 0 : 1;
  float texel = 2.0 * depth_reach[layer] / float(textureSize(depths, 0).x);
  vec3 lifted = position + n * texel * 1.6;
  float lit = 0.0;
  for (int i = 0; i < 8; ++i) {
    vec3 at = in_layer(layer, lifted + tangent * vec3(spiral(i, 8) * texel * 2.2, 0.0));
    lit += texture(depths, vec4(at.xy, float(layer), min(at.z, 1.0)));
  }
  return mix(1.0, lit / 8.0, smoothstep(0.0, 0.03, margin(in_layer(layer, position))));
}

// The share of points on a dome over the surface that have nothing above them, so corners and undersides are darker.
float ambient_occlusion(mat3 tangent) {
  float size = max(0.7, depth_reach[2] * 0.008);
  float open = 0.0;
  for (int i = 0; i < 20; ++i) {
    vec2 across = spiral(i, 20);
    across *= length(across);
    vec3 at = in_layer(2, position + tangent * vec3(across, 0.12 + 0.3 * length(across)) * size);
    open += texture(depths, vec4(at.xy, 2.0, min(at.z, 1.0)));
  }
  return mix(1.0, open / 20.0, smoothstep(0.0, 0.2, margin(in_layer(2, position))));
}

void main() {
  vec3 n = normalize(normal);
  vec3 to_eye = normalize(-position);
  float rim = pow(1.0 - clamp(dot(n, to_eye), 0.0, 1.0), 3.0);

  vec3 world = position + mod(eye, 10.0);
  vec3 facing = abs(n);
  vec2 flat_at = facing.y > 0.6 ? world.xz : facing.x > facing.z ? world.zy : world.xy;
  vec3 blur3 = fwidth(position);
  vec2 blur = facing.y > 0.6 ? blur3.xz : facing.x > facing.z ? blur3.zy : blur3.xy;
  float lines = marks.x * 0.6 * max(grid(flat_at, blur, 1.0), grid(flat_at, blur, 10.0));

  vec2 to_edge = face.zw - abs(face.xy);
  vec2 edge_blur = max(fwidth(face.xy), 1e-5);
  vec2 edges = clamp((0.014 - to_edge) / edge_blur + 0.5, 0.0, 1.0) * min(vec2(1.0), 0.03 / edge_blur);
  float edge = face.z > 0.0 ? max(edges.x, edges.y) : 0.0;

  if (color.a < 1.0) {
    pixel = vec4(to_screen(color.rgb * 1.5), clamp(color.a + 0.35 * rim + 0.7 * edge + 0.2 * marks.z, 0.0, 1.0));
    return;
  }

  // What moves dissolves near the eye, or a player with their back to a wall would fill the screen.
  ivec2 cell = ivec2(gl_FragCoord.xy) & 1;
  float threshold = (float(2 * (cell.x ^ cell.y) + cell.y) + 0.5) / 4.0;
  if (marks.x == 0.0 && smoothstep(0.4, 1.0, length(position)) < threshold) discard;

  vec3 albedo = color.rgb;
  albedo = mix(albedo, vec3(0.42, 0.55, 0.95), (0.15 + 0.75 * max(edge, rim * step(face.z, 0.0))) * marks.y);
  albedo = mix(albedo * (1.0 - 0.36 * lines), albedo * 1.25 + 0.04, edge);

  vec3 across = normalize(cross(n, facing.y > 0.99 ? vec3(1, 0, 0) : vec3(0, 1, 0)));
  mat3 tangent = mat3(across, cross(n, across), n);
  float sun = max(dot(n, to_sun), 0.0);
  if (sun > 0.0) sun *= sun_shadow(n, tangent);
  vec3 sky = mix(vec3(0.36, 0.31, 0.27), vec3(0.36, 0.45, 0.62), 0.5 + 0.5 * n.y);
  sky *= (0.42 + 0.58 * ambient_occlusion(tangent)) * (1.0 + 0.16 * n.x + 0.3 * max(dot(n, to_eye), 0.0));
  const vec3 sun_color = vec3(1.08, 0.92, 0.70);
  float gloss = (1.0 - marks.x) * 0.22 * pow(max(dot(n, normalize(to_sun + to_eye)), 0.0), 40.0);
  vec3 light = albedo * (sky + sun * sun_color) + gloss * sun * sun_color + (1.0 - marks.x) * 0.06 * rim;

  light += marks.z * vec3(0.1, 0.55, 1.0) * (0.07 + (1.0 - marks.x) * 0.7 * rim + edge);
  light = mix(light, light * vec3(1.3, 0.25, 0.3) + vec3(0.45, 0.03, 0.02), marks.w);
  float depth = length(position) / haze_distance;
  pixel = vec4(to_screen(mix(haze, light, exp(-depth * depth))), 1.0);
}
)";

inline constexpr std::string_view sky_vertex = R"(
uniform mat3 to_ray;
out vec3 ray;

void main() {
  vec2 at = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
  ray = to_ray * vec3(at, -1.0);
  gl_Position = vec4(at, 1.0, 1.0);
}
)";

inline constexpr std::string_view sky_fragment = R"(
uniform float ground_height;
uniform float haze_distance;
in vec3 ray;
out vec4 pixel;

void main() {
  vec3 along = normalize(ray);
  float reach = max(eye.y - ground_height, 0.0) / max(-along.y, 1e-4);
  vec2 at = along.xz * reach + mod(eye.xz, 10.0);
  vec2 blur = fwidth(at);
  float lines = max(0.5 * grid(at, blur, 1.0), grid(at, blur, 10.0));
  vec3 ground = vec3(0.13, 0.20, 0.31) * (1.0 + 0.9 * lines);
  float clear = exp(-1.2 * reach / haze_distance) * smoothstep(0.0, 0.16, -along.y);

  vec3 sky = mix(haze, vec3(0.13, 0.33, 0.82), 1.0 - exp(-5.0 * max(along.y, 0.0)));
  float sunward = max(dot(along, to_sun), 0.0);
  sky += vec3(1.0, 0.8, 0.5) * (0.25 * pow(sunward, 24.0) + 4.0 * smoothstep(0.9994, 0.9997, sunward));
  pixel = vec4(to_screen(along.y < 0.0 ? mix(haze, ground, clear) : sky), 1.0);
}
)";

inline constexpr std::string_view line_vertex = R"(
layout(location = 0) in vec3 end;
layout(location = 1) in vec4 end_color;
out vec4 color;

void main() {
  color = end_color;
  gl_Position = to_clip * vec4(end - eye, 1.0);
}
)";

inline constexpr std::string_view line_fragment = R"(
in vec4 color;
out vec4 pixel;

void main() { pixel = color; }
)";

}  // namespace plinth::playground::shaders
