// JSON as people write it, where every value can say where it stands.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace plinth::script {

inline constexpr std::size_t max_script_bytes = std::size_t{256} << 20U;
inline constexpr std::size_t max_script_values = std::size_t{1} << 26U;
inline constexpr std::size_t max_script_depth = 128;

/// Throws `Error` past `max_script_bytes`.
void check_script_size(std::uintmax_t bytes, const std::string& name);

enum class Kind : std::uint8_t { null, boolean, number, string, array, object };

class Value;

/// Takes comments, trailing commas and lone backslashes, keeps lines, refuses duplicate keys, and reads a number that
/// is too large as infinity so that one op can be refused for it. The JSON library does the parsing.
class Document {
 public:
  /// `bytes` may be in any encoding that `to_utf8` knows. Throws `Error`, starting with `name`.
  Document(std::string bytes, std::string name);
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;
  ~Document() = default;

  [[nodiscard]] Value root() const;
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  friend class Value;
  class Parser;

  /// A string's offset and length in `text_`; or the index past a container's last node, and its item count.
  struct Span {
    std::uint32_t at, size;
  };
  /// Values are stored in the order they are written. A member is its key's string and then its value.
  struct Node {
    Kind kind = Kind::null;
    std::uint32_t line = 0;
    union {
      double number = 0;
      Span span;
    };
  };

  std::string name_;
  /// Every key and string, unescaped.
  std::string text_;
  std::vector<Node> nodes_;
  /// The children of containers that a message has passed through, so that many refusals in a long list stay quick.
  mutable std::map<std::uint32_t, std::vector<std::uint32_t>> children_;
};

/// A view of one value, valid while its document lives. Accessors throw `Error` for a value of another kind.
class Value {
 public:
  class Iterator;

  [[nodiscard]] Kind kind() const { return node().kind; }
  [[nodiscard]] bool is(Kind wanted) const { return kind() == wanted; }
  /// Throws unless it is of that kind.
  void expect(Kind wanted) const {
    if (!is(wanted)) fail_kind(wanted);
  }

  [[nodiscard]] bool boolean() const { return expect(Kind::boolean), node().number != 0; }
  [[nodiscard]] double number() const { return expect(Kind::number), node().number; }
  [[nodiscard]] std::string_view string() const {
    expect(Kind::string);
    return {document_->text_.data() + node().span.at, node().span.size};
  }
  /// The index of this string among `names`. Otherwise throws, with the nearest name; `what` is such as "op".
  [[nodiscard]] std::size_t choice(std::span<const std::string_view> names, std::string_view what) const;

  /// An array's items or an object's members. Any other value has none.
  [[nodiscard]] std::size_t size() const { return kind() >= Kind::array ? node().span.size : 0; }
  [[nodiscard]] Iterator begin() const;
  [[nodiscard]] Iterator end() const;
  /// A member of an object.
  [[nodiscard]] std::optional<Value> find(std::string_view name) const;
  /// The key of a value that is a member of an object.
  [[nodiscard]] std::string_view key() const { return Value(*document_, index_ - 1).string(); }

  /// Such as "script[3].shape.radius". It is worked out on demand, so keep it for messages.
  [[nodiscard]] std::string place() const;
  /// "door.json: script[3].shape.radius: REASON (line 7)". `field`, such as "children[2].position", goes deeper.
  [[nodiscard]] std::string message(std::string_view reason, std::string_view field = {}) const;
  /// Throws `Error` with that message.
  [[noreturn]] void fail(std::string_view reason) const;
  /// For messages: such as `the string "abc"` or `a list`.
  [[nodiscard]] std::string describe() const;

 private:
  friend class Document;
  Value(const Document& document, std::uint32_t index) : document_(&document), index_(index) {}
  [[nodiscard]] const Document::Node& node() const { return document_->nodes_[index_]; }
  [[nodiscard]] std::uint32_t past() const { return kind() >= Kind::array ? node().span.at : index_ + 1; }
  /// The child that is or holds the node at `index`, and its position.
  [[nodiscard]] std::pair<Value, std::size_t> child_holding(std::uint32_t index) const;
  [[noreturn]] void fail_kind(Kind wanted) const;

  const Document* document_;
  std::uint32_t index_;
};

class Value::Iterator {
 public:
  Value operator*() const { return at_; }
  Iterator& operator++() {
    at_.index_ = at_.past() + key_nodes_;
    return *this;
  }
  bool operator==(const Iterator& other) const { return at_.index_ == other.at_.index_; }

 private:
  friend class Value;
  Iterator(Value container, std::uint32_t index)
      : key_nodes_(container.is(Kind::object) ? 1 : 0), at_(*container.document_, index + key_nodes_) {}

  std::uint32_t key_nodes_;
  Value at_;
};

inline Value Document::root() const { return {*this, 0}; }
inline Value::Iterator Value::begin() const { return {*this, index_ + 1}; }
inline Value::Iterator Value::end() const { return {*this, past()}; }

/// The name that `given` most likely stands for, if any is close.
[[nodiscard]] std::optional<std::string_view> nearest(std::string_view given, std::span<const std::string_view> names);
/// `; did you mean "radius"?`, or a list of the names when none is close.
[[nodiscard]] std::string suggestion(std::string_view given, std::span<const std::string_view> names);
/// In double quotes, escaped, and shortened if it is long.
[[nodiscard]] std::string in_quotes(std::string_view text);

}  // namespace plinth::script
