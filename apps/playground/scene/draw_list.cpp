#include "scene/draw_list.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "plinth/math.hpp"

namespace plinth::playground {
namespace {

std::uint8_t flag(bool on) { return on ? 255 : 0; }

}  // namespace

std::shared_ptr<const Shape> compound_shape(std::uint64_t key, const std::vector<std::pair<Geometry, Pose>>& parts) {
  Shape shape{.key = key};
  Compound compound;
  for (const auto& [geometry, pose] : parts) {
    compound.children.push_back({.position = pose.position, .rotation = pose.rotation});
    shape.parts.push_back(std::make_shared<Shape>(Shape{.geometry = geometry}));
  }
  shape.geometry = std::move(compound);
  return std::make_shared<Shape>(std::move(shape));
}

void Drawing::add(const std::shared_ptr<const Shape>& shape, const Pose& pose, Color color) {
  if (batches.empty() || batches.back().shape != shape) batches.push_back({.shape = shape, .first = instances.size()});
  ++batches.back().count;
  instances.push_back({pose, color});
}

Bounds around(const Bounds& a, const Bounds& b) {
  return {{std::min(a.min.x, b.min.x), std::min(a.min.y, b.min.y), std::min(a.min.z, b.min.z)},
          {std::max(a.max.x, b.max.x), std::max(a.max.y, b.max.y), std::max(a.max.z, b.max.z)}};
}

void blend_poses(const World& world, float alpha, std::vector<Pose>& poses) {
  poses.clear();
  for (const BodyRow& row : world.bodies()) {
    const Pose before = world.previous_pose(row);
    poses.push_back({lerp(before.position, row.position, alpha), nlerp(before.rotation, row.rotation, alpha)});
  }
}

void DrawList::update(std::span<const Pose> poses) {
  for (const std::size_t index : marked_) drawing_.instances[index].selected = drawing_.instances[index].flash = 0;
  marked_.clear();
  if (revision_ != world_.revision() || capsules_changed()) regroup();
  for (const Piece& piece : moving_pieces_) {
    DrawInstance& instance = drawing_.instances[piece.instance];
    instance.pose = piece.offset ? poses[*piece.row] * *piece.offset : poses[*piece.row];
    instance.asleep = flag(piece.dynamic && !world_.awake(piece.id));
  }
  // A character's capsule stays upright whatever its row shows.
  for (const CharacterRow& character : characters_) {
    const auto piece = std::ranges::lower_bound(moving_pieces_, character.id(), {}, &Piece::id);
    drawing_.instances[piece->instance].pose.rotation = {};
  }
}

void DrawList::mark(BodyId id, std::uint8_t DrawInstance::* flag_member, std::uint8_t value) {
  for (const Piece& piece : std::ranges::equal_range(pieces_, id, {}, &Piece::id)) {
    std::uint8_t& marked = drawing_.instances[piece.instance].*flag_member;
    marked = std::max(marked, value);
    marked_.push_back(piece.instance);
  }
}

bool DrawList::capsules_changed() const {
  return !std::ranges::equal(characters_, world_.characters(), [](const CharacterRow& a, const CharacterRow& b) {
    return a.radius == b.radius && a.half_height == b.half_height;
  });
}

void DrawList::regroup() {
  revision_ = world_.revision();
  characters_.assign(world_.characters().begin(), world_.characters().end());

  struct Group {
    std::shared_ptr<const Shape> shape;
    std::vector<std::pair<std::size_t, DrawInstance>> members;
  };
  std::map<std::pair<bool, std::uint64_t>, Group> groups;
  std::optional<Bounds> bounds;
  pieces_.clear();
  for (const BodyId id : world_.body_ids()) {
    const BodyInfo info = *world_.inspect(id);
    if (!info.enabled) continue;
    const AddBody& body = info.body;
    std::optional<std::size_t> row;
    if (const BodyRow* found = world_.row(id)) row = static_cast<std::size_t>(found - world_.bodies().data());
    const auto add = [&](const std::shared_ptr<const Shape>& shape, std::optional<Pose> offset, Color color) {
      Group& group = groups[{color.a < 255, shape->key}];
      group.shape = shape;
      const Pose pose = Pose{body.position, body.rotation} * offset.value_or(Pose{});
      group.members.emplace_back(pieces_.size(), DrawInstance{pose, color, flag(body.type == BodyType::static_)});
      pieces_.push_back({id, body.type == BodyType::dynamic, row, offset});
    };
    const std::vector<Color> colors = paint_(info);
    const auto* compound = std::get_if<Compound>(&info.shape->geometry);
    if (compound != nullptr && colors.size() == compound->children.size() && info.shape->scale == Vec3{1, 1, 1}) {
      for (std::size_t i = 0; i < colors.size(); ++i) {
        add(info.shape->parts[i], Pose{compound->children[i].position, compound->children[i].rotation}, colors[i]);
      }
    } else {
      add(info.shape, std::nullopt, colors.front());
    }
    const Bounds own =
        std::holds_alternative<Plane>(info.shape->geometry) ? Bounds{body.position, body.position} : info.bounds;
    bounds = around(bounds.value_or(own), own);
  }
  bounds_ = bounds.value_or(Bounds{});

  drawing_.batches.clear();
  drawing_.instances.clear();
  for (const auto& [key, group] : groups) {
    drawing_.batches.push_back({group.shape, key.first, drawing_.instances.size(), group.members.size()});
    for (const auto& [piece, instance] : group.members) {
      pieces_[piece].instance = drawing_.instances.size();
      drawing_.instances.push_back(instance);
    }
  }
  moving_pieces_.clear();
  std::ranges::copy_if(pieces_, std::back_inserter(moving_pieces_),
                       [](const Piece& piece) { return piece.row.has_value(); });
}

}  // namespace plinth::playground
