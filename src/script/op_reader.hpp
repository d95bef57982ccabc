// Turns one op into commands, a query or a control.
#pragma once

#include "script/fields.hpp"
#include "script/files.hpp"
#include "script/hulls.hpp"
#include "script/ops.hpp"

namespace plinth::script {

/// Commands, each with the place in the script that it came from.
struct Batch {
  struct Source {
    std::size_t op_index;
    Value op;
    /// The inline shape, for an `AddShape`.
    std::optional<Value> shape;

    [[nodiscard]] std::string message(const Refusal& refusal) const;
  };

  Commands commands;
  std::vector<Source> sources;

  void append(const Batch& other);
  void clear();
};

struct QueryOp {
  Query query;
  /// Its `ignore` list lasts until the reader reads another.
  QueryFilter filter;
  QueryTime time;
};

/// An op that is wholly in `OpReader::commands`.
struct CommandOp {};
/// An op that the entities read and run.
struct EntityOp {};

using Op = std::variant<CommandOp, QueryOp, Control, EntityOp>;

class OpReader final : public FieldReader {
 public:
  /// Without `files` it only checks the form, and makes no commands.
  explicit OpReader(Files* files);

  /// Throws `Error` for a fault of form. See `refused` for a fault of value.
  Op read_op(Value op, std::size_t index);

  /// Of the last op: its inline shapes, then its command if it is one.
  [[nodiscard]] const Batch& commands() const { return commands_; }
  /// Gives back the ids that those shapes borrowed.
  [[nodiscard]] const Batch& releases() const { return releases_; }

 private:
  void read_command(Members& members, std::size_t alternative);
  void read_add_shape(Members& members);
  ShapeId read_shape(Value value, const schema::FieldInfo& info) override;
  AddShape read_inline_shape(Value value);
  /// Adds the shape for as long as this op needs it.
  ShapeId borrow_id(AddShape command, Value shape);
  Compound read_hulls(Members& members);
  template <HasShapeFile T>
  void read_shape_file(Members& members, T& geometry);
  template <class T>
  void push(Batch& batch, const T& command, std::optional<Value> shape = {});

  Files* files_;
  HullCache hulls_;
  std::vector<std::string_view> op_names_;
  std::optional<Batch::Source> source_;
  Batch commands_, releases_;
};

}  // namespace plinth::script
