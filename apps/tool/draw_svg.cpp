#include <algorithm>
#include <format>
#include <limits>
#include <set>

#include "common/printable.hpp"
#include "draw.hpp"
#include "plinth/math.hpp"

namespace plinth::tool {
namespace {

using apps::xml_text;

/// Meshes past this many triangles in all show only their bounds, so that a browser can still open the file.
constexpr std::size_t most_triangles = 150000;
/// Pixels.
constexpr float page_width = 1200, page_height = 800, page_margin = 56;

/// An upright rectangle in the view's X and Y.
struct Extent {
  static constexpr float infinity = std::numeric_limits<float>::infinity();
  float left = infinity, right = -infinity, bottom = infinity, top = -infinity;

  void add(Vec3 point) {
    *this = {std::min(left, point.x), std::max(right, point.x), std::min(bottom, point.y), std::max(top, point.y)};
  }
  void add(const Extent& other) {
    if (other.empty()) return;
    add(Vec3{other.left, other.bottom});
    add(Vec3{other.right, other.top});
  }
  [[nodiscard]] bool empty() const { return left > right; }
  [[nodiscard]] float size() const { return std::max(right - left, top - bottom); }
};

struct Wireframe {
  BodyId id;
  Color color;
  bool moves;
  std::vector<Line> lines;
  Extent extent;
};

/// From the world to a view that looks along -Z.
Quat view_rotation(const std::string& view) {
  if (view == "front") return {};
  if (view == "top") return axis_angle({1, 0, 0}, pi / 2);
  if (view == "side") return axis_angle({0, 1, 0}, -pi / 2);
  return axis_angle({1, 0, 0}, radians(30)) * axis_angle({0, 1, 0}, radians(-30));
}

bool has_triangles(const Shape& shape) {
  return std::holds_alternative<Mesh>(shape.geometry) || std::holds_alternative<HeightField>(shape.geometry) ||
         std::ranges::any_of(shape.parts, [](const auto& part) { return has_triangles(*part); });
}

/// With no rendered level behind the lines, a mesh's bounds would say little, so it gets its edges while they fit.
std::vector<Line> edges_of(const Shape& shape, const Pose& pose, std::size_t& triangles_left) {
  std::vector<Line> lines;
  const std::vector<Vec3> corners =
      has_triangles(shape) && triangles_left > 0 ? triangulate(shape) : std::vector<Vec3>{};
  if (corners.empty() || corners.size() / 3 > triangles_left) {
    outline(lines, shape, pose, {});
    return lines;
  }
  triangles_left -= corners.size() / 3;
  std::set<std::array<float, 6>> drawn;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec3 a = corners[i];
    const Vec3 b = corners[i % 3 == 2 ? i - 2 : i + 1];
    if (drawn.contains({b.x, b.y, b.z, a.x, a.y, a.z})) continue;
    drawn.insert({a.x, a.y, a.z, b.x, b.y, b.z});
    lines.push_back({{pose * a}, {pose * b}});
  }
  return lines;
}

std::string hex_color(Color color) { return std::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b); }

class SvgWriter {
 public:
  explicit SvgWriter(const SvgScene& scene) : scene_(scene), view_rotation_(view_rotation(scene.view)) {}

  std::string write() {
    gather_wireframes();
    fit_page();
    svg_ = std::format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} {1}\" fill=\"none\" "
        "stroke-linecap=\"round\" stroke-linejoin=\"round\" font-family=\"sans-serif\" font-size=\"12\">\n"
        "<title>{2}</title>\n<rect width=\"{0}\" height=\"{1}\" fill=\"#141924\"/>\n",
        page_width, page_height, xml_text(scene_.title));
    write_bodies();
    write_trails();
    const float marker = 9 / pixels_per_metre_;
    write_markers("markers", {.shapes = DebugShapes::outlines, .marker_size = marker});
    write_markers("joints", {.joints = true, .marker_size = marker});
    write_markers("contacts", {.contacts = DebugContacts::all, .marker_size = marker});
    write_names();
    write_caption();
    return svg_ + "</svg>\n";
  }

 private:
  void gather_wireframes() {
    std::size_t triangles_left = most_triangles;
    for (const BodyId id : scene_.world.body_ids()) {
      const BodyInfo info = *scene_.world.inspect(id);
      if (!info.enabled) continue;
      const Pose pose{info.body.position, info.character ? Quat{} : info.body.rotation};
      Wireframe body{id,
                     debug_color::of(info),
                     info.body.type != BodyType::static_,
                     edges_of(*info.shape, pose, triangles_left),
                     {}};
      for (const Line& line : body.lines) {
        for (const LineVertex& end : {line.from, line.to}) body.extent.add(rotate(view_rotation_, end.position));
      }
      wireframes_.push_back(std::move(body));
    }
    std::ranges::stable_partition(wireframes_, [](const Wireframe& body) { return !body.moves; });
  }

  /// Frames what moves. Scenery joins in unless it would dwarf that, as an endless floor does.
  void fit_page() {
    // Scenery is framed if the view then stays under this many times the size of what moves, or under this many m.
    constexpr float most_growth = 3, small_scene = 10;
    Extent action;
    for (const Wireframe& body : wireframes_) {
      if (body.moves) action.add(body.extent);
    }
    for (const auto& [id, trail] : scene_.trails.all()) {
      for (const Trails::Point& point : trail.points) action.add(rotate(view_rotation_, point.position));
    }
    Extent shown = action;
    for (const Wireframe& body : wireframes_) {
      Extent both = action;
      both.add(body.extent);
      if (action.empty() || both.size() < std::max(most_growth * action.size(), small_scene)) shown.add(body.extent);
    }
    if (shown.empty()) shown = {-1, 1, -1, 1};
    center_ = {(shown.left + shown.right) / 2, (shown.bottom + shown.top) / 2, 0};
    // m. A flat scene that is seen edge on must not divide by zero.
    constexpr float least = 1e-3F;
    pixels_per_metre_ = std::min((page_width - 2 * page_margin) / std::max(shown.right - shown.left, least),
                                 (page_height - 2 * page_margin) / std::max(shown.top - shown.bottom, least));
  }

  [[nodiscard]] Vec3 on_page(Vec3 in_view) const {
    const Vec3 offset = (in_view - center_) * pixels_per_metre_;
    return {page_width / 2 + offset.x, page_height / 2 - offset.y, 0};
  }

  [[nodiscard]] std::string place(Vec3 point) const {
    const Vec3 at = on_page(rotate(view_rotation_, point));
    return std::format("{:.1f} {:.1f}", at.x, at.y);
  }

  [[nodiscard]] std::string path_of(std::span<const Line> lines) const {
    std::string path;
    std::string pen;
    for (const Line& line : lines) {
      if (const std::string from = place(line.from.position); from != pen) path.append("M").append(from);
      pen = place(line.to.position);
      path.append("L").append(pen);
    }
    return path;
  }

  [[nodiscard]] std::string title_of(BodyId id) const {
    const std::string name = scene_.name_of(id);
    return std::format("<title>{}{}body {}</title>", xml_text(name), name.empty() ? "" : ", ", id.value);
  }

  void write_bodies() {
    svg_ += "<g id=\"bodies\">\n";
    for (const Wireframe& body : wireframes_) {
      svg_ += std::format("<path id=\"body-{}\" stroke=\"{}\" {} d=\"{}\">{}</path>\n", body.id.value,
                          hex_color(body.color),
                          body.moves ? R"(stroke-width="1.3")" : R"(stroke-width="0.8" stroke-opacity="0.55")",
                          path_of(body.lines), title_of(body.id));
    }
    svg_ += "</g>\n";
  }

  void write_trails() {
    svg_ += "<g id=\"paths\" stroke=\"#ffffff\" stroke-opacity=\"0.7\" stroke-width=\"1.2\">\n";
    for (const auto& [id, trail] : scene_.trails.all()) {
      std::string path;
      std::string pen;
      for (const Trails::Point& point : trail.points) {
        std::string at = place(point.position);
        if (point.starts_segment || at != pen) path.append(point.starts_segment ? "M" : "L").append(at);
        pen = std::move(at);
      }
      if (path.find('L') == std::string::npos) continue;
      svg_ += std::format("<path id=\"path-{}\" d=\"{}\">{}</path>\n", id.value, path, title_of(id));
    }
    svg_ += "</g>\n";
  }

  void write_markers(std::string_view group, const DebugView& view) {
    std::map<std::string, std::vector<Line>> by_color;
    DebugLines markers(scene_.world);
    // The bodies' own outlines have been written already.
    constexpr std::array body_colors{debug_color::static_body,   debug_color::kinematic_body, debug_color::dynamic_body,
                                     debug_color::sleeping_body, debug_color::sensor,         debug_color::character};
    for (const Line& line : markers.update(view)) {
      if (std::ranges::count(body_colors, line.from.color) == 0) by_color[hex_color(line.from.color)].push_back(line);
    }
    svg_ += std::format("<g id=\"{}\" stroke-width=\"1.3\">\n", group);
    for (const auto& [color, lines] : by_color)
      svg_ += std::format("<path stroke=\"{}\" d=\"{}\"/>\n", color, path_of(lines));
    svg_ += "</g>\n";
  }

  /// Over the bodies that move, wherever no other name is in the way.
  void write_names() {
    constexpr std::size_t most_names = 60;
    // Pixels that a usual name covers.
    constexpr float name_width = 64, name_height = 14;
    std::vector<Vec3> taken;
    svg_ += "<g id=\"names\" fill=\"#e4e8f0\" text-anchor=\"middle\">\n";
    for (const Wireframe& body : wireframes_) {
      if (!body.moves || body.extent.empty() || taken.size() == most_names) continue;
      const std::string name = scene_.name_of(body.id);
      const Vec3 at = on_page({(body.extent.left + body.extent.right) / 2, body.extent.top, 0});
      const auto collides = [&](Vec3 other) {
        return std::fabs(other.x - at.x) < name_width && std::fabs(other.y - at.y) < name_height;
      };
      if (name.empty() || std::ranges::any_of(taken, collides)) continue;
      taken.push_back(at);
      svg_ += std::format("<text x=\"{:.1f}\" y=\"{:.1f}\">{}</text>\n", at.x, at.y - 5, xml_text(name));
    }
    svg_ += "</g>\n";
  }

  void write_caption() {
    svg_ +=
        std::format("<text x=\"20\" y=\"30\" font-size=\"16\" fill=\"#e4e8f0\">{}</text>\n", xml_text(scene_.title));
    constexpr std::array<std::pair<std::string_view, Color>, 8> legend{{{"static", debug_color::static_body},
                                                                        {"kinematic", debug_color::kinematic_body},
                                                                        {"awake", debug_color::dynamic_body},
                                                                        {"asleep", debug_color::sleeping_body},
                                                                        {"character", debug_color::character},
                                                                        {"sensor", debug_color::sensor},
                                                                        {"contact", debug_color::contact},
                                                                        {"path", {}}}};
    constexpr float baseline = page_height - 18;
    int x = 20;
    for (const auto& [word, color] : legend) {
      svg_ += std::format("<text x=\"{}\" y=\"{}\" fill=\"{}\">{}</text>\n", x, baseline, hex_color(color), word);
      x += 7 * static_cast<int>(word.size()) + 16;
    }
    const double metres = std::pow(10.0, std::floor(std::log10(240.0 / pixels_per_metre_)));
    svg_ += std::format(
        "<path stroke=\"#e4e8f0\" d=\"M{0} {1}v5h-{2:.1f}v-5\"/>\n"
        "<text x=\"{0}\" y=\"{3}\" fill=\"#e4e8f0\" text-anchor=\"end\">{4:g} m</text>\n",
        page_width - 20, baseline - 5, metres * pixels_per_metre_, baseline - 10, metres);
  }

  const SvgScene& scene_;
  Quat view_rotation_;
  std::vector<Wireframe> wireframes_;
  Vec3 center_;
  float pixels_per_metre_ = 1;
  std::string svg_;
};

}  // namespace

std::string to_svg(const SvgScene& scene) { return SvgWriter(scene).write(); }

}  // namespace plinth::tool
