// How a C++ function is declared so that C and TypeScript can call it. `plinth_call` carries its arguments and result
// in wire form, and tools/bindings writes the typed functions of both languages from these tables.
#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "plinth/commands.hpp"
#include "plinth/skeleton.hpp"

// NOLINTBEGIN(readability-identifier-naming): the C header names these.
struct plinth_level;
struct plinth_ragdoll;
struct plinth_replay;
struct plinth_snapshot;
struct plinth_world;
// NOLINTEND(readability-identifier-naming)

namespace plinth::capi {

/// The field table by which a struct crosses. Specialise it for one that has no table, or that needs another name.
template <class T>
struct Bound {};
template <schema::Record T>
struct Bound<T> {
  static constexpr schema::RecordInfo info = T::info;
  static constexpr auto fields() { return T::fields(); }
};

template <class T>
concept BoundRecord = requires { Bound<T>::fields(); };

/// Calls `visit(const FieldInfo&, member)` for each field of `Table`, in wire order.
template <class Table, class T, class Visitor>
constexpr void visit_fields(T& record, Visitor visit) {
  std::apply([&](const auto&... entry) { (visit(entry.info, record.*entry.member), ...); },
             schema::to_tuple(Table::fields()));
}

/// What the other languages call an enum.
template <class T>
inline constexpr std::string_view choice_name{};
template <>
inline constexpr std::string_view choice_name<BodyType> = "body_type";
template <>
inline constexpr std::string_view choice_name<Combine> = "combine";
template <>
inline constexpr std::string_view choice_name<JointType> = "joint_type";
template <>
inline constexpr std::string_view choice_name<Axis> = "axis";
template <>
inline constexpr std::string_view choice_name<BoneRole> = "bone_role";

/// What they call a handle. A function takes at most two, by reference, and returns a new one in a `unique_ptr`.
template <class T>
inline constexpr std::string_view handle_name{};
template <>
inline constexpr std::string_view handle_name<plinth_level> = "level";
template <>
inline constexpr std::string_view handle_name<plinth_ragdoll> = "ragdoll";
template <>
inline constexpr std::string_view handle_name<plinth_replay> = "replay";
template <>
inline constexpr std::string_view handle_name<plinth_snapshot> = "snapshot";
template <>
inline constexpr std::string_view handle_name<plinth_world> = "world";

template <class T>
concept Handle = !handle_name<std::remove_cvref_t<T>>.empty();

/// The base of every handle but those. `plinth_object_destroy` frees it.
struct Object {
  Object() = default;
  Object(const Object&) = delete;
  Object& operator=(const Object&) = delete;
  virtual ~Object() = default;
};

/// What they call a type that crosses as one word that is no plain number, such as an entity.
template <class T>
inline constexpr std::string_view word_name{};

/// A list that crosses as it lies in memory: an array of a C struct, and a `Float32Array`.
template <class Item>
struct Packed {
  std::vector<Item> items{};
};
/// That C struct, after `plinth_`.
template <class Item>
inline constexpr std::string_view packed_name{};

using Bytes = std::vector<std::byte>;

/// What is generated for a function. C gets a function of the same name unless this says otherwise.
enum class Form : std::uint8_t {
  method,           ///< A TypeScript method of its first handle's class.
  property,         ///< A getter of that class.
  wrapped,          ///< An internal TypeScript function, for a hand-written one to call.
  typescript_only,  ///< As `wrapped`, where C has a function of its own.
  raw,              ///< Nothing: other generated code calls it by its code.
};

struct FunctionInfo {
  /// Never reused. Each group has its own hundred.
  std::uint32_t code;
  Form form;
  std::string_view name;
  /// The names of its parameters, between spaces. New ones go at the end, and their zero keeps the old behaviour.
  std::string_view parameters;
  std::string_view doc;
};

template <auto function>
struct Function {
  FunctionInfo info;
};

template <auto callee>
constexpr Function<callee> function(std::uint32_t code, Form form, std::string_view name, std::string_view parameters,
                                    std::string_view doc) {
  return {{code, form, name, parameters, doc}};
}

}  // namespace plinth::capi
