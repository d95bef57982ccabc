// Reads the wire format from bytes that are not trusted.
#pragma once

#include <span>

#include "plinth/commands.hpp"
#include "protocol/problem.hpp"
#include "protocol/validate.hpp"

namespace plinth::detail {

class WireReader {
 public:
  explicit WireReader(std::span<const std::byte> bytes) : rest_(bytes) {}

  [[nodiscard]] bool done() const { return rest_.empty(); }
  [[nodiscard]] std::size_t remaining() const { return rest_.size(); }

  /// Splits off the next `size` bytes.
  Verdict take(std::uint64_t size, std::span<const std::byte>& part) {
    if (size > rest_.size()) return cut(size);
    part = rest_.first(static_cast<std::size_t>(size));
    rest_ = rest_.subspan(part.size());
    return {};
  }

  template <class T>
  Verdict read(T& value) {
    if constexpr (wire::Plain<T>) {
      if (rest_.size() < sizeof value) return cut(sizeof value);
      std::memcpy(static_cast<void*>(&value), rest_.data(), sizeof value);
      rest_ = rest_.subspan(sizeof value);
      return {};
    } else {
      std::uint32_t word = 0;
      if (Verdict problem = read(word)) return problem;
      return read_after(word, value);
    }
  }

  /// Reads all that is left as a record's fields. Those that an older writer did not know keep their defaults.
  template <schema::Record T>
  Verdict read_fields(T& record) {
    Verdict first;
    schema::for_each_field(record,
                           [&](const schema::FieldInfo& info, auto& member) { read_field(member, info, first); });
    if (first || done()) return first;
    return unknown_fields();
  }

 private:
  /// Does nothing once `first` has a problem. All records share its code for each type of field.
  template <class T>
  void read_field(T& member, const schema::FieldInfo& info, Verdict& first) {
    if (first || (done() && !info.required)) return;
    if (Verdict problem = read(member)) first = problem->within(info.name);
  }

  /// Reads a value that starts with one word: a choice, a flag, a count, a tag or a length.
  template <class T>
  Verdict read_after(std::uint32_t word, T& value) {
    if constexpr (std::is_same_v<T, bool>) {
      if (word > 1) return unknown_choice(word, 2);
      value = word != 0;
      return {};
    } else if constexpr (schema::Enum<T>) {
      if (word >= names_of(value).size()) return unknown_choice(word, names_of(value).size());
      value = static_cast<T>(word);
      return {};
    } else if constexpr (schema::is_a<T, std::optional>) {
      if (word > 1) return unknown_choice(word, 2);
      if (word == 1) return read(value.emplace());
      value.reset();
      return {};
    } else if constexpr (schema::is_a<T, std::vector>) {
      return read_items(word, value);
    } else if constexpr (schema::is_a<T, std::variant>) {
      Verdict verdict = Problem{"", "has the unknown type " + std::to_string(word)};
      schema::for_each_alternative<T>([&]<class Alternative>(const Alternative&) {
        if (Alternative::info.code == word) verdict = read(value.template emplace<Alternative>());
      });
      return verdict;
    } else {
      std::span<const std::byte> fields;
      if (Verdict problem = take(word, fields)) return problem;
      return WireReader(fields).read_fields(value);
    }
  }

  template <class T>
  Verdict read_items(std::uint32_t count, std::vector<T>& items) {
    items.clear();
    if constexpr (wire::Plain<T>) {
      std::span<const std::byte> bytes;
      if (Verdict problem = take(std::uint64_t{count} * sizeof(T), bytes)) return problem;
      items.resize(count);
      if (count != 0) std::memcpy(static_cast<void*>(items.data()), bytes.data(), bytes.size());
    } else {
      // Growing item by item keeps a false count from demanding memory.
      for (std::uint32_t i = 0; i < count; ++i) {
        if (Verdict problem = read(items.emplace_back())) return problem->within(i);
      }
    }
    return {};
  }

  [[nodiscard]] Verdict cut(std::uint64_t wanted) const;
  [[nodiscard]] Verdict unknown_fields() const;

  std::span<const std::byte> rest_;
};

/// Reads the next command. After a problem the reader is at the following command, or at the end if the buffer is cut.
Verdict read_command(WireReader& reader, Command& command, std::string_view& op);
Verdict validate_command(Command& command);

}  // namespace plinth::detail
