// C structs, their defaults and their encoders.
#pragma once

#include <ostream>

#include "definitions.hpp"

namespace plinth::bindings {

std::string c_constant(std::string name);
/// Of one value, whether or not the field is a list or may be absent.
std::string c_type(const Field& field);
/// A pointer to constant values of that type.
std::string c_pointer_to(const Field& field);
std::string c_member_type(const Field& field);
/// Whether a list of the field's type has the same bytes and alignment in C as on the wire.
bool lies_as_on_wire(const Field& field);

void c_choice(std::ostream& out, const Choice& choice, std::size_t first = 0);
void c_struct(std::ostream& out, const Record& record);
void c_defaults(std::ostream& out, const Record& record);
void c_encoder(std::ostream& out, const Record& record);

// These give statements that write to `out`, a `plinth_detail_writer*`.

std::string c_write(const Field& field, const std::string& value);
/// Each is on a line that starts with `indent`.
std::string c_write_list(const Field& field, const std::string& items, const std::string& count,
                         const std::string& indent);
/// The fields of `in`, a pointer to the record.
void c_write_fields(std::ostream& out, const Record& record);

}  // namespace plinth::bindings
