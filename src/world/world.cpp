#include "plinth/world.hpp"

#include "protocol/validate.hpp"
#include "world/simulation.hpp"
#include "world/snapshots/saved_state.hpp"

namespace plinth {
namespace {

WorldSettings completed(const WorldSettings& given) {
  WorldSettings settings = detail::validated(given);
  // A box packed among others touches about 13 more than have counted it already.
  constexpr std::uint32_t packed = 16;
  constexpr std::uint32_t roomy = 131072;
  if (settings.max_contacts == 0) {
    settings.max_contacts = std::max({std::min(packed * settings.max_bodies, roomy), 2 * settings.max_bodies, 4096U});
  }
  return settings;
}

}  // namespace

World::World(const WorldSettings& settings, std::shared_ptr<Executor> executor) {
  const detail::StandardFloats floats;
  if (!executor) throw Error("executor: must not be null; make_thread_pool(1) runs on the caller alone");
  detail::start_jolt();
  simulation_ = std::make_unique<detail::Simulation>(completed(settings), std::move(executor));
  answer_from(&simulation_->scene);
}

World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;
World::~World() = default;

std::span<const Refusal> World::apply(std::span<const std::byte> commands) {
  const detail::StandardFloats floats;
  if (!commands.empty()) moment_ = ++*last_moment_;
  const std::span<const Refusal> refusals = simulation_->apply(commands);
  for (WorldObserver* observer : observers_) observer->applied(*this, commands);
  return refusals;
}

StepReport World::step() {
  const detail::StandardFloats floats;
  moment_ = ++*last_moment_;
  const StepReport report = simulation_->step();
  for (WorldObserver* observer : observers_) observer->stepped(*this);
  return report;
}

std::span<const BodyRow> World::bodies() const {
  simulation_->settle();
  return simulation_->rows.all();
}

std::size_t World::read_bodies(std::span<BodyRow> rows) const {
  const std::span<const BodyRow> all = bodies();
  std::ranges::copy(all.first(std::min(all.size(), rows.size())), rows.begin());
  return all.size();
}

std::size_t World::moving_body_count() const { return bodies().size(); }

std::span<const std::uint32_t> World::changed_rows() const {
  const auto lock = simulation_->lock_settled();
  return simulation_->rows.changed();
}

const BodyRow* World::row(BodyId id) const {
  simulation_->settle();
  return simulation_->rows.of(simulation_->bodies.find(id));
}

Pose World::previous_pose(const BodyRow& row) const {
  simulation_->settle();
  return simulation_->rows.previous_pose(simulation_->bodies.find(row.id())).value_or(row.pose());
}

std::span<const CharacterRow> World::characters() const {
  const detail::StandardFloats floats;
  const auto lock = simulation_->lock_settled();
  return simulation_->characters.rows();
}

std::span<const JointRow> World::joints() const {
  const auto lock = simulation_->lock_settled();
  return simulation_->joints.rows();
}

std::span<const Event> World::events() const { return simulation_->events.all(); }

std::span<const EventSurfaces> World::event_surfaces() const { return simulation_->events.surfaces(); }

std::span<const BodyId> World::teleported() const { return simulation_->rows.teleported(); }

std::uint64_t World::hash() const {
  const auto lock = simulation_->lock_settled();
  return simulation_->hash();
}

std::uint64_t World::step_count() const { return simulation_->step_count; }

WorldSettings World::settings() const { return simulation_->settings; }

std::uint64_t World::revision() const { return simulation_->revision; }

Snapshot World::save() const {
  const auto lock = simulation_->lock_settled();
  Snapshot snapshot(detail::new_shared<detail::SavedState>(simulation_->save()));
  snapshot.origin_ = last_moment_;
  snapshot.moment_ = moment_;
  return snapshot;
}

void World::restore(const Snapshot& snapshot) {
  const detail::StandardFloats floats;
  simulation_->restore(*snapshot.state_);
  moment_ = snapshot.origin_ == last_moment_ ? snapshot.moment_ : ++*last_moment_;
  for (WorldObserver* observer : observers_) observer->restored(*this);
}

Rewound World::rewind(const Snapshot& snapshot) const {
  const detail::StandardFloats floats;
  const auto lock = simulation_->lock();
  return Rewound(detail::new_shared<detail::QueryScene>(*simulation_, snapshot.state_));
}

bool Rewound::stale() const { return past_->stale(); }

void World::add_observer(WorldObserver& observer) { observers_.push_back(&observer); }

void World::remove_observer(WorldObserver& observer) { std::erase(observers_, &observer); }

}  // namespace plinth
