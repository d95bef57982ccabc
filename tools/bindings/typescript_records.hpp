// TypeScript types of records, and their encoders.
#pragma once

#include <map>
#include <sstream>

#include "definitions.hpp"

namespace plinth::bindings {

std::string ts_string(const std::string& name);
/// Of `Writer` and `Reader`, for one value of the field's kind.
std::string ts_method(const Field& field);
/// Whether it is a list whose numbers are side by side in one array.
bool is_float_list(const Field& field);
std::string ts_type(const Field& field);
/// What reading one value gives, where a vector is always a plain array.
std::string ts_read_type(const Field& field);
std::string ts_default(const Field& field);
std::string ts_doc(const Field& field);
/// The statement that writes a field to `out`, a `Writer`.
std::string ts_write(const Field& field, const std::string& value);

/// What the writers of TypeScript files share.
class TypeScriptRecords {
 protected:
  /// A kind of geometry has a `type` beside its fields.
  enum class Tagged : bool { no, yes };

  void write_choice(const Choice& choice);
  /// Its interface and its encoder.
  void write_record(const Record& record, Tagged tagged = Tagged::no);
  /// The name of a list of its keys.
  std::string keys_of(const Record& record, Tagged tagged = Tagged::no);
  /// All that follows the imports.
  [[nodiscard]] std::string body() const;

  std::ostringstream out_;

 private:
  std::string constant(const std::string& value);

  /// The names of array literals.
  std::map<std::string, std::string> constants_;
};

}  // namespace plinth::bindings
