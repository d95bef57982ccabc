#include "scenes.hpp"

#include <algorithm>

namespace bench {

using namespace plinth;

ShapeId Scene::add_shape(Geometry geometry) {
  commands.push(AddShape{.id = ShapeId{++shapes_}, .geometry = std::move(geometry)});
  return ShapeId{shapes_};
}

BodyId Scene::add(AddBody body) {
  body.id = BodyId{++bodies_};
  commands.push(body);
  // A loader's batch would otherwise be most of the peak memory of a large scene.
  if (commands.size() >= 4096) apply();
  return body.id;
}

void Scene::add(AddJoint joint) {
  joint.id = JointId{++joints_};
  commands.push(joint);
}

void Scene::add_walker(Vec3 feet) {
  walkers.emplace_back(++bodies_);
  commands.push(AddCharacter{.id = walkers.back(), .position = feet + Vec3{0, 0.9F, 0}, .push_force = 100});
}

void Scene::add_floor() {
  add({.shape = add_shape(Box{{300, 0.5F, 300}}), .type = BodyType::static_, .position = {0, -0.5F, 0}});
}

void Scene::add_terrain(int half_size) {
  Mesh mesh;
  const auto side = static_cast<std::uint32_t>(2 * half_size + 1);
  for (int x = -half_size; x <= half_size; ++x) {
    for (int z = -half_size; z <= half_size; ++z) {
      const auto at = static_cast<std::uint32_t>(mesh.vertices.size());
      mesh.vertices.push_back(vector(layout::terrain_corner(x, z)));
      if (x == half_size || z == half_size) continue;
      mesh.indices.insert(mesh.indices.end(), {at, at + 1, at + side, at + side, at + 1, at + side + 1});
    }
  }
  add({.shape = add_shape(std::move(mesh)), .type = BodyType::static_});
}

void Scene::add_crates() {
  const ShapeId crate = add_shape(Box{{0.25F, 0.25F, 0.25F}});
  for (int i = 0; i < layout::arena_crates; ++i) {
    add({.shape = crate, .position = vector(layout::crate(i)), .mass = 10, .report_contacts = i % 10 == 0});
  }
}

void Scene::add_pile() {
  const ShapeId box = add_shape(Box{});
  for (int i = 0; i < layout::pile_boxes; ++i) {
    add({.shape = box, .position = vector(layout::pile_box(i)), .mass = 10, .can_sleep = false});
  }
}

void Scene::add_idle_boxes() {
  const ShapeId box = add_shape(Box{});
  for (int i = 0; i < layout::idle_boxes; ++i) {
    add({.shape = box, .position = vector(layout::idle_box(i)), .mass = 10, .can_sleep = layout::idle_box_sleeps(i)});
  }
}

void Scene::add_ragdolls() {
  std::vector<ShapeId> capsules;
  capsules.reserve(layout::limbs.size());
  for (const layout::Limb& limb : layout::limbs) capsules.push_back(add_shape(Capsule{limb.radius, limb.half_height}));
  for (int i = 0; i < layout::ragdolls; ++i) {
    std::vector<BodyId> parts;
    for (const layout::Limb& limb : layout::limbs) {
      parts.push_back(add({.shape = capsules[parts.size()],
                           .position = vector(layout::limb_position(i, limb)),
                           .linear_velocity = vector(layout::ragdoll_velocity(i)),
                           .mass = limb.mass}));
      if (limb.parent < 0) continue;
      add(AddJoint{
          .type = limb.hinged ? JointType::hinge : JointType::cone_twist,
          .body = parts.back(),
          .connected = parts[limb.parent],
          .anchor = {0, limb.pivot, 0},
          .axis = limb.hinged ? Vec3{1, 0, 0} : Vec3{0, 1, 0},
          .limits = limb.hinged ? Interval{0, layout::bend_limit} : Interval{-layout::twist_limit, layout::twist_limit},
          .swing_limit = layout::swing_limit});
    }
  }
}

void Scene::add_chain(Vec3 hook, float last_mass) {
  const ShapeId link = add_shape(Capsule{0.05F, 0.2F});
  BodyId previous{};
  for (int i = 0; i < 10; ++i) {
    const BodyId id = add({.shape = link,
                           .position = hook - Vec3{0, 0.25F + 0.5F * layout::real(i), 0},
                           .linear_velocity = {0.2F * layout::real(i), 0, 0},
                           .mass = i == 9 ? last_mass : 1,
                           .can_sleep = false});
    add(AddJoint{.body = id, .connected = previous, .anchor = {0, 0.25F, 0}});
    previous = id;
  }
}

void Scene::walk(int step) {
  int index = 0;
  for (const BodyId walker : walkers) {
    const float heading = layout::heading(index++, step);
    commands.push(MoveCharacter{walker, {3 * std::cos(heading), 0, 3 * std::sin(heading)}});
  }
}

void Scene::apply() {
  if (commands.empty()) return;
  for (const Refusal& refusal : world.apply(commands)) throw Error(refusal.message());
  commands.clear();
}

void Scene::step() {
  apply();
  if (const StepReport report = world.step(); report.contacts_overflowed) throw Error(std::string(report.warning));
  rows = world.bodies();
  contact_begins += std::ranges::count(world.events(), EventType::contact_begin, &Event::type);
}

void Scene::step(int count) {
  for (int i = 0; i < count; ++i) step();
}

void Scene::report(Run& run) const {
  double height = 0;
  for (const BodyRow& row : rows) height += row.position.y;
  run.report("rows", static_cast<double>(rows.size()));
  run.report("mean_y", height / static_cast<double>(rows.size()));
  run.report("ray_hits", static_cast<double>(ray_hits));
  run.report("contact_begins", static_cast<double>(contact_begins));
}

Arena::Arena(std::shared_ptr<Executor> threads)
    : Scene(std::move(threads)), rays_(layout::arena_rays), results_(layout::arena_rays) {
  add_terrain();
  add_crates();
  for (int i = 0; i < layout::arena_walkers; ++i) add_walker(vector(layout::walker_feet(i)));
  apply();
  rows = world.bodies();
}

void Arena::frame(int index) {
  for (int i = 0; i < layout::arena_rays; ++i) {
    const float heading = layout::heading(i, index);
    const Vec3 aim{std::cos(heading), -0.1F, std::sin(heading)};
    rays_[i] = {rows[layout::arena_crates + i / 4].position + Vec3{0, 0.6F, 0} + 0.5F * aim, aim, 30};
  }
  world.raycast_batch(rays_, results_);
  ray_hits += count_hits(results_);
  walk(index);
  step();
}

long count_hits(std::span<const RayResult> results) { return std::ranges::count(results, 1.0F, &RayResult::hit); }

}  // namespace bench
