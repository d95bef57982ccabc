#include "capi/functions/components/edits.hpp"

#include "capi/functions/components/handle.hpp"
#include "capi/functions/components/types.hpp"
#include "ecs/check.hpp"

namespace plinth::capi {
namespace {

/// A bit for each field of a table, from the lowest.
using FieldBits = std::uint32_t;

template <class T>
inline constexpr auto component_fields = schema::to_tuple(Bound<T>::fields());

/// Whether the two differ in `velocity` at most. That is read every step, and a signal would have the rest sent again.
bool only_steers(const ecs::CharacterController& before, ecs::CharacterController after) {
  after.velocity = before.velocity;
  return ecs::detail::same_value(before, after);
}

template <class T>
class EditOf final : public Edit {
 public:
  static std::unique_ptr<Edit> read(Input& in) {
    const Input::Place component(in, component_name<T>, Input::Place::outermost);
    if (std::tuple_size_v<decltype(component_fields<T>)> == 0) in.fail("can only be read");
    auto edit = std::make_unique<EditOf>();
    edit->removes_ = in.choice(2) == 0;
    if (edit->removes_) return edit;
    const auto after = in.open();
    edit->given_ = in.word();
    edit->each_given([&]<class Member, class Owner>(const schema::FieldInfo& info, Member Owner::* member) {
      const Input::Place place(in, info.name);
      Codec<Member>::read(in, edit->value_.*member);
      if (const auto problem = ecs::detail::check_value(edit->value_.*member, info)) {
        in.fail(problem->reason, problem->field);
      }
    });
    in.close(after);
    return edit;
  }

  void check(const entt::registry& registry, entt::entity entity) const override {
    each_field(~given_, [&](const schema::FieldInfo& info, auto /*member*/) {
      if (!info.required || removes_ || registry.all_of<T>(entity)) return;
      throw Error(std::string(component_name<T>) + "." + std::string(info.name) + ": is required");
    });
  }

  void apply(entt::registry& registry, entt::entity entity) override {
    T* present = registry.try_get<T>(entity);
    existed_ = present != nullptr;
    if (present == nullptr) {
      if (!removes_) registry.emplace<T>(entity, value_);
    } else if (removes_) {
      value_ = *present;
      registry.erase<T>(entity);
    } else {
      exchange_given(registry, entity, *present);
    }
  }

  void undo(entt::registry& registry, entt::entity entity) override {
    if (!existed_) {
      registry.remove<T>(entity);
    } else if (removes_) {
      registry.emplace<T>(entity, value_);
    } else {
      exchange_given(registry, entity, registry.get<T>(entity));
    }
  }

 private:
  template <class Visitor>
  static void each_field([[maybe_unused]] FieldBits bits, [[maybe_unused]] Visitor visit) {
    static_assert(std::tuple_size_v<decltype(component_fields<T>)> <= 8 * sizeof bits);
    std::apply(
        [&](const auto&... field) {
          (((bits & 1U) != 0 ? visit(field.info, field.member) : void(), bits >>= 1U), ...);
        },
        component_fields<T>);
  }

  template <class Visitor>
  void each_given(Visitor visit) {
    each_field(given_, visit);
  }

  void exchange_given(entt::registry& registry, entt::entity entity, T& present) {
    const auto exchange = [&] {
      each_given([&](const schema::FieldInfo& /*info*/, auto member) { std::swap(present.*member, value_.*member); });
    };
    if constexpr (std::is_same_v<T, ecs::CharacterController>) {
      const T before = present;
      exchange();
      if (only_steers(before, present)) return;
    } else {
      exchange();
    }
    registry.patch<T>(entity);
  }

  /// The given fields among defaults. After `apply`, what they replaced.
  T value_{};
  FieldBits given_ = 0;
  bool removes_ = false, existed_ = false;
};

template <class T>
void write_component(Output& out, const entt::registry& registry, entt::entity entity) {
  const T* component = registry.try_get<T>(entity);
  out.word(component != nullptr);
  if (component == nullptr) return;
  Codec<T>::template write_fields<Bound<T>>(out, *component);
  Codec<T>::template write_fields<Outputs<T>>(out, *component);
}

struct ComponentType {
  std::unique_ptr<Edit> (*read)(Input& in);
  void (*write)(Output& out, const entt::registry& registry, entt::entity entity);
  entt::id_type storage;
};

template <class... Types>
constexpr auto types_in(std::type_identity<std::variant<Types...>> /*list*/) {
  return std::array{ComponentType{EditOf<Types>::read, write_component<Types>, entt::type_hash<Types>::value()}...};
}

const ComponentType& component_type(std::uint32_t code) {
  static const std::array types = types_in(std::type_identity<Component>{});
  if (code >= types.size()) throw Error("component: " + std::to_string(code) + " is not one that this version knows");
  return types[code];
}

}  // namespace

void Codec<Edits>::read(Input& in, Edits& edits) {
  for (std::uint32_t left = in.word(); left > 0; --left) edits.list.push_back(component_type(in.word()).read(in));
}

void Codec<ComponentOf>::write(Output& out, const ComponentOf& component) {
  component_type(component.code).write(out, *component.registry, component.entity);
}

const entt::sparse_set* holders_of(const entt::registry& registry, std::uint32_t code) {
  return registry.storage(component_type(code).storage);
}

}  // namespace plinth::capi
