#include "script/player.hpp"

#include <algorithm>
#include <utility>

namespace plinth {

using script::Value;

namespace {

/// Neighbouring commands share a batch up to this size.
constexpr std::size_t full_batch_bytes = std::size_t{16} << 20U;

void ask(const Queries& scene, const script::QueryOp& op, std::vector<Hit>& hits) {
  const auto [code, input] = std::visit(
      [](const auto& asked) {
        return std::pair(asked.info.code, std::as_bytes(std::span(&asked.input, std::size_t{1})));
      },
      op.query);
  constexpr std::size_t usual_most = 64;
  hits.resize(usual_most);
  hits.resize(scene.ask(code, input, hits, op.filter));
  if (hits.size() > usual_most) scene.ask(code, input, hits, op.filter);
}

/// The world says "shape-cast.shape: reason", and a script has a place of its own for the first word.
std::string query_message(Value op, std::string_view name, std::string_view error) {
  const std::size_t colon = error.find(": ");
  if (!error.starts_with(std::string(name) + ".") || colon == std::string_view::npos) return op.message(error);
  return op.message(error.substr(colon + 2), error.substr(name.size() + 1, colon - name.size() - 1));
}

/// An op's refusal, as opposed to an error that a listener throws.
struct OpRefused {
  std::string message;
};

template <class Function>
decltype(auto) refusing(Function function) {
  try {
    return function();
  } catch (const Error& error) {
    throw OpRefused{error.what()};
  }
}

}  // namespace

bool Script::Player::run_to_step() {
  if (!std::exchange(started_, true)) set_up();
  while (steps_due_ == 0 && next_op_ < ops_.size()) {
    const std::size_t index = next_op_++;
    try {
      run_op(index);
    } catch (const OpRefused& refused) {
      flush();
      refuse(index, refused.message);
    }
  }
  flush();
  idle_motors_.warn(*world_, files_);
  return steps_due_ > 0;
}

StepReport Script::Player::step() {
  if (run_to_step()) --steps_due_;
  return entities_ ? entities_->step() : world_->step();
}

void Script::Player::set_up() {
  if (level_) add(*level_);
  if (cooked_) add(*cooked_, {});
  if (entities_) entities_->set_up();
}

void Script::Player::run_op(std::size_t index) {
  const Value where = ops_[index];
  const script::Op op = refusing([&] {
    script::Op read = reader_.read_op(where, index);
    reader_.raise();
    return read;
  });
  if (std::holds_alternative<script::CommandOp>(op)) {
    idle_motors_.note(where, index);
    gathered_.append(reader_.commands());
    gathered_.append(reader_.releases());
    if (gathered_.commands.bytes().size() >= full_batch_bytes) flush();
    return;
  }
  flush();
  if (const auto* query = std::get_if<script::QueryOp>(&op)) {
    run(*query, where);
  } else if (const auto* control = std::get_if<script::Control>(&op)) {
    std::visit([&](const auto& record) { run(record, where); }, *control);
  } else {
    refusing([&] { entities_->run_op(where); });
  }
}

void Script::Player::flush() {
  if (gathered_.commands.empty()) return;
  std::vector<std::pair<std::size_t, std::string>> refused;
  for (const Refusal& refusal : world_->apply(gathered_.commands)) {
    // A refused inline shape also fails the commands that use it and give its id back.
    const script::Batch::Source& source = gathered_.sources[refusal.index];
    if (!refused.empty() && refused.back().first == source.op_index) continue;
    refused.emplace_back(source.op_index, source.message(refusal));
  }
  gathered_.clear();
  for (const auto& [index, message] : refused) refuse(index, message);
}

void Script::Player::refuse(std::size_t index, const std::string& message) {
  idle_motors_.forget(index);
  if (!options_.listener.on_refusal) throw Error(message);
  options_.listener.on_refusal(index, message);
}

void Script::Player::run(const script::QueryOp& op, Value where) {
  const std::string_view name = script::names_in<script::Query>[op.query.index()];
  const State::Moment* past = op.time.at ? &saved(*where.find("at")) : nullptr;
  const script::Batch& shapes = reader_.commands();
  std::optional<std::string> failure;
  if (!shapes.commands.empty()) {
    const std::span<const Refusal> refusals = world_->apply(shapes.commands);
    if (!refusals.empty()) failure = shapes.sources[refusals.front().index].message(refusals.front());
  }
  try {
    if (!failure && past != nullptr) ask(rewound(*op.time.at, past->world), op, hits_);
    if (!failure && past == nullptr) ask(*world_, op, hits_);
  } catch (const Error& error) {
    failure = query_message(where, name, error.what());
  }
  if (!shapes.commands.empty()) world_->apply(reader_.releases().commands);
  if (failure) throw OpRefused{*failure};
  if (options_.listener.on_query) options_.listener.on_query(name, hits_);
}

void Script::Player::run(const script::StepOp& op, Value /*where*/) { steps_due_ = op.count; }

void Script::Player::run(const script::ReadOp& /*op*/, Value /*where*/) const {
  if (options_.listener.on_read) options_.listener.on_read();
}

void Script::Player::run(const script::SaveOp& op, Value /*where*/) {
  saves_.insert_or_assign(op.name, moment());
  rewound_.erase(op.name);
}

void Script::Player::run(const script::RestoreOp& /*op*/, Value where) { go_to(saved(*where.find("name"))); }

void Script::Player::run(const script::ImportOp& op, Value where) {
  const Value file = *where.find("file");
  const std::filesystem::path path = refusing([&] { return files_.resolve(file); });
  try {
    if (files_.storage().is_cooked(path)) {
      if (op.scale != 1 || op.max_hulls != 1) {
        throw OpRefused{where.find(op.scale != 1 ? "scale" : "max_hulls")->message("is fixed when a level is cooked")};
      }
      return add(files_.storage().load_cooked(path), {.id_offset = op.first_id - 1});
    }
    add(load_level(path, {.first_id = op.first_id,
                          .scale = op.scale,
                          .limits = files_.limits(),
                          .surfaces = files_.surfaces,
                          .max_hulls = op.max_hulls,
                          .source = options_.source}));
  } catch (const Error& error) {
    throw OpRefused{file.message(error.what())};
  }
}

void Script::Player::add(const Level& level) {
  add_level(*world_, level);
  files_.surfaces = level.surfaces;
  for (const std::string& warning : level.warnings) files_.warn(warning);
  if (names_.use_count() > 1) names_ = std::make_shared<Names>(*names_);
  for (const FromNode<AddBody>& body : level.bodies) (*names_)[body.command.id] = body.name;
}

void Script::Player::add(const PreparedLevel& level, const LevelPlacement& placement) {
  world_->add_level(level, placement);
  const SurfaceNames& surfaces = level.names().surfaces;
  const auto [own, earlier] = std::ranges::mismatch(surfaces, files_.surfaces);
  if (earlier == files_.surfaces.end()) {
    files_.surfaces = surfaces;
  } else if (own != surfaces.end()) {
    files_.warn(level.name() + ": its surfaces keep their cooked numbers, which an earlier file uses for others");
  }
  if (names_.use_count() > 1) names_ = std::make_shared<Names>(*names_);
  for (const BodyId id : level.body_ids()) names_->erase(placement.id_of(id));
  for (const auto& [id, name] : level.names().body_names) (*names_)[placement.id_of(id)] = name;
}

const Script::State::Moment& Script::Player::saved(Value name) const {
  if (const auto entry = saves_.find(name.string()); entry != saves_.end()) return entry->second;
  std::vector<std::string_view> names;
  names.reserve(saves_.size());
  for (const auto& entry : saves_) names.emplace_back(entry.first);
  throw OpRefused{name.message("nothing has been saved as " + script::in_quotes(name.string()) +
                               script::suggestion(name.string(), names))};
}

const Rewound& Script::Player::rewound(const std::string& name, const Snapshot& past) {
  // Enough for shots that take turns among a few pasts. Each can hold a copy of every body's pose.
  constexpr std::size_t most_kept = 64;
  if (!rewound_.empty() && rewound_.begin()->second.stale()) rewound_.clear();
  if (const auto kept = rewound_.find(name); kept != rewound_.end()) return kept->second;
  if (rewound_.size() == most_kept) rewound_.clear();
  return rewound_.emplace(name, world_->rewind(past)).first->second;
}

Script::State::Moment Script::Player::moment() const {
  return {world_->save(), entities_ ? entities_->save() : std::any{}, names_};
}

void Script::Player::go_to(const State::Moment& moment) {
  world_->restore(moment.world);
  if (entities_) entities_->restore(moment.entities);
  names_ = std::const_pointer_cast<Names>(moment.names);
}

Script::State Script::Player::save() const {
  State state(moment());
  state.saves_ = saves_;
  state.next_op_ = next_op_;
  state.steps_due_ = steps_due_;
  state.started_ = started_;
  return state;
}

void Script::Player::restore(const State& state) {
  go_to(state.moment_);
  saves_ = state.saves_;
  rewound_.clear();
  next_op_ = state.next_op_;
  steps_due_ = state.steps_due_;
  started_ = state.started_;
}

}  // namespace plinth
