// The field table beside each command: validation, JSON, the wire format, bindings and the reference all walk it.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <variant>
#include <vector>

#include "plinth/types.hpp"

namespace plinth::schema {

/// The unit and valid range of a number, or of each number in a vector, interval or list.
struct Range {
  std::string_view unit{};
  double min = -4294967295.0;
  double max = 4294967295.0;
  /// A vector must have a length, or none of a scale's components may be 0.
  enum class Zero : std::uint8_t { allowed, not_all, not_any } zero = Zero::allowed;
};

inline constexpr Range any{};
inline constexpr Range coordinate{"m", -1e6, 1e6};
inline constexpr Range size{"m", 1e-4, 1e5};
inline constexpr Range size_or_zero{"m", 0, 1e5};
inline constexpr Range distance{"m", 0, 1e7};
inline constexpr Range direction{"", -1e9, 1e9, Range::Zero::not_all};
inline constexpr Range scale_factor{"", -1e5, 1e5, Range::Zero::not_any};
inline constexpr Range speed{"m/s", -1e4, 1e4};
inline constexpr Range spin{"rad/s", -1e4, 1e4};
inline constexpr Range kilograms{"kg", 1e-6, 1e12};
inline constexpr Range moment{"kg m2", 0, 1e18};
inline constexpr Range newtons{"N", 0, 1e15};
inline constexpr Range effort{"N or N m", 0, 1e15};
inline constexpr Range coefficient{"", 0, 1e3};
inline constexpr Range fraction{"", 0, 1};
inline constexpr Range multiplier{"", -1e3, 1e3};
inline constexpr Range hertz{"Hz", 0, 1e3};
inline constexpr Range travel{"m or rad", -1e6, 1e6};
inline constexpr Range surface_number{"", 0, 65535};
inline constexpr Range rate{"m/s or rad/s", -1e4, 1e4};

struct FieldInfo {
  std::string_view name;
  Range range;
  std::string_view doc;
  /// A script must give it. A required id may not be 0.
  bool required;
};

template <class Owner, class Value>
struct Field {
  FieldInfo info;
  Value Owner::* member;
};

/// Nothing in a wasm module shows a field's description, so a page does not download them.
#ifdef PLINTH_WASM_MODULE
inline constexpr bool keeps_docs = false;
#else
inline constexpr bool keeps_docs = true;
#endif

template <class Owner, class Value>
constexpr Field<Owner, Value> field(std::string_view name, Value Owner::* member, Range range, std::string_view doc) {
  return {{name, range, keeps_docs ? doc : "", false}, member};
}

template <class Owner, class Value>
constexpr Field<Owner, Value> required(std::string_view name, Value Owner::* member, Range range,
                                       std::string_view doc) {
  return {{name, range, keeps_docs ? doc : "", true}, member};
}

/// A record's fields, in wire order. Every file that includes a command compiles its table, and a `std::tuple` would
/// take several times as long, so `fields_of` makes that only where it is used.
template <class... Fields>
struct Table {
  constexpr auto to_tuple(auto... before) const { return std::tuple{before...}; }
};
template <class First, class... Rest>
struct Table<First, Rest...> {
  constexpr explicit Table(First given, Rest... others) : first(given), rest(others...) {}
  constexpr auto to_tuple(auto... before) const { return rest.to_tuple(before..., first); }

  First first;
  Table<Rest...> rest;
};
template <class... Fields>
Table(Fields...) -> Table<Fields...>;

template <class... Fields>
constexpr auto to_tuple(const Table<Fields...>& table) {
  return table.to_tuple();
}
template <class... Fields>
constexpr auto to_tuple(const std::tuple<Fields...>& table) {
  return table;
}

/// Names a record. `code` is a command's opcode or a geometry's tag, and is never reused.
struct RecordInfo {
  std::uint32_t code;
  std::string_view name;
  std::string_view doc;
};

/// A struct with a static `info` and a `fields()` table. New fields go at the end of the table.
template <class T>
concept Record = requires { std::remove_cvref_t<T>::fields(); };

/// An enum whose values count from 0, with a `names_of` overload beside it.
template <class T>
concept Enum = std::is_enum_v<T> && requires(T value) { names_of(value); };

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

/// A list that its record owns or borrows.
template <class T>
concept List = is_a<T, std::vector> || std::is_same_v<T, std::span<const typename T::value_type>>;

template <Record T>
inline constexpr auto fields_of = to_tuple(T::fields());
template <Record T>
inline constexpr std::size_t field_count = std::tuple_size_v<decltype(fields_of<T>)>;

/// Calls `visit(const FieldInfo&, member)` for each field, in wire order.
template <Record T, class Visitor>
constexpr void for_each_field(T& record, Visitor visit) {
  std::apply([&](const auto&... entry) { (visit(entry.info, record.*entry.member), ...); },
             fields_of<std::remove_const_t<T>>);
}

/// Calls `visit` with a default value of each alternative of a variant.
template <class Variant, class Visitor>
constexpr void for_each_alternative(Visitor visit) {
  [&]<class... Alternatives>(std::type_identity<std::variant<Alternatives...>>) {
    (visit(Alternatives{}), ...);
  }(std::type_identity<Variant>{});
}

}  // namespace plinth::schema
