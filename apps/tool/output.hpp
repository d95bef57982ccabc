#pragma once

#include <string>
#include <string_view>

namespace plinth::tool {

/// To standard output. Throws `Error` once that cannot be written.
void print_line(std::string_view line);
void finish_output();
/// To standard error, after whatever has been printed so far.
void print_error(std::string_view line);
void print_warning(std::string_view message);

/// Throws `Error` if writing `output` would replace `input`.
void check_distinct(const std::string& output, const std::string& input);

}  // namespace plinth::tool
