// The wire form of arguments and results: that of commands, with text, bytes and a few more kinds of number.
#pragma once

#include <span>

#include "capi/functions/table.hpp"
#include "plinth/wire.hpp"

namespace plinth::capi {

class SharedAssets;

/// Bytes that are not trusted. A fault throws `Error`, which names the place that was being read.
class Input {
 public:
  /// Names what is read while it lives: a field, or with an empty name an item of a list.
  class Place {
   public:
    /// An `index` for a field whose name says enough without the places around it.
    static constexpr std::size_t outermost = SIZE_MAX;

    Place(Input& input, std::string_view name, std::size_t index = 0) : input_(input) {
      input.places_.at(input.depth_++) = {name, index};
    }
    Place(const Place&) = delete;
    Place& operator=(const Place&) = delete;
    ~Place() { --input_.depth_; }

   private:
    Input& input_;
  };

  explicit Input(std::span<const std::byte> bytes) : rest_(bytes) {}

  [[nodiscard]] bool done() const { return rest_.empty(); }
  std::span<const std::byte> take(std::uint64_t size);
  void copy(void* to, std::size_t size);
  /// As `copy`, but refuses NaN.
  void copy_floats(void* to, std::size_t size);
  std::uint32_t word();
  std::uint32_t choice(std::size_t count);
  std::span<const std::byte> text();

  /// Limits reading to a record's fields. `close` takes what this returns, which is all that follows them.
  std::span<const std::byte> open();
  void close(std::span<const std::byte> after);

  /// `field` is within the present place, and may be empty.
  [[noreturn]] void fail(std::string_view reason, std::string_view field = {}) const;

  /// What the numbers of meshes, clips and skeletons stand for. Null in a call that has no such handle.
  SharedAssets* assets = nullptr;

 private:
  std::span<const std::byte> rest_;
  /// The name and index of each `Place`, outermost first. The types read decide how deep they go, not the bytes.
  std::array<std::pair<std::string_view, std::size_t>, 12> places_;
  std::size_t depth_ = 0;
};

class Output {
 public:
  explicit Output(Bytes& bytes) : bytes_(bytes) {}

  void copy(const void* from, std::size_t size);
  void word(std::size_t value);
  /// Its length, its bytes, and from one to four zeros that end it for C and fill its last word.
  void text(const void* from, std::size_t size);
  /// Leaves room for a record's length. `close` takes what this returns.
  std::size_t open();
  void close(std::size_t start);
  [[nodiscard]] Bytes& bytes() { return bytes_; }

  /// As in `Input`.
  SharedAssets* assets = nullptr;

 private:
  Bytes& bytes_;
};

template <class T>
concept Floats = std::is_same_v<T, float> || std::is_same_v<T, Vec3> || std::is_same_v<T, Quat> ||
                 std::is_same_v<T, Interval> || std::is_same_v<T, Pose>;

/// A value whose bytes in memory are its bytes on the wire.
template <class T>
concept Plain = Floats<T> || std::is_same_v<T, std::uint32_t> || std::is_same_v<T, std::int32_t> ||
                std::is_same_v<T, std::uint64_t> || std::is_same_v<T, double> || schema::is_a<T, Id>;

/// Specialise it for a type that needs more than its shape to cross.
template <class T>
struct Codec {
  static void read(Input& in, T& value) {
    if constexpr (Floats<T>) {
      in.copy_floats(&value, sizeof value);
    } else if constexpr (Plain<T>) {
      in.copy(&value, sizeof value);
    } else if constexpr (std::is_same_v<T, bool>) {
      value = in.choice(2) != 0;
    } else if constexpr (schema::Enum<T>) {
      value = static_cast<T>(in.choice(names_of(value).size()));
    } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, Bytes>) {
      const std::span<const std::byte> bytes = in.text();
      const auto* first = reinterpret_cast<const typename T::value_type*>(bytes.data());
      value.assign(first, first + bytes.size());
    } else if constexpr (schema::is_a<T, std::optional>) {
      value.reset();
      if (in.choice(2) != 0) Codec<typename T::value_type>::read(in, value.emplace());
    } else if constexpr (schema::is_a<T, Packed>) {
      const std::uint32_t count = in.word();
      const std::span<const std::byte> bytes = in.take(std::uint64_t{count} * sizeof value.items[0]);
      value.items.resize(count);
      if (count != 0) std::memcpy(static_cast<void*>(value.items.data()), bytes.data(), bytes.size());
    } else if constexpr (schema::is_a<T, std::vector>) {
      value.clear();
      // Growing item by item keeps a false count from demanding memory.
      for (std::uint32_t i = 0, count = in.word(); i < count; ++i) {
        const Input::Place place(in, {}, i);
        Codec<typename T::value_type>::read(in, value.emplace_back());
      }
    } else {
      const auto after = in.open();
      visit_fields<Bound<T>>(value, [&]<class Member>(const schema::FieldInfo& info, Member& member) {
        if (in.done() && !info.required) return;
        const Input::Place place(in, info.name);
        Codec<Member>::read(in, member);
      });
      in.close(after);
    }
  }

  static void write(Output& out, const T& value) {
    if constexpr (Plain<T>) {
      out.copy(&value, sizeof value);
    } else if constexpr (std::is_same_v<T, bool> || schema::Enum<T>) {
      out.word(static_cast<std::uint32_t>(value));
    } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, std::string_view> ||
                         std::is_same_v<T, Bytes>) {
      out.text(value.data(), value.size());
    } else if constexpr (schema::is_a<T, std::optional>) {
      out.word(value.has_value());
      if (value) Codec<typename T::value_type>::write(out, *value);
    } else if constexpr (schema::is_a<T, Packed>) {
      out.word(value.items.size());
      out.copy(value.items.data(), value.items.size() * sizeof value.items[0]);
    } else if constexpr (schema::List<T>) {
      using Item = T::value_type;
      out.word(value.size());
      if constexpr (Plain<Item>) {
        out.copy(value.data(), value.size() * sizeof(Item));
      } else {
        for (const Item& item : value) Codec<Item>::write(out, item);
      }
    } else if constexpr (CommandType<T> || std::is_same_v<T, Geometry>) {
      wire::write(out.bytes(), value);
    } else {
      write_fields<Bound<T>>(out, value);
    }
  }

  template <class Table>
  static void write_fields(Output& out, const T& record) {
    const std::size_t start = out.open();
    visit_fields<Table>(record, [&]<class Member>(const schema::FieldInfo& /*info*/, const Member& member) {
      Codec<Member>::write(out, member);
    });
    out.close(start);
  }
};

}  // namespace plinth::capi
