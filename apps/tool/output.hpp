#pragma once

#include <string>
#include <string_view>

namespace plinth::tool {

/// To standard output, with control characters escaped. Throws `Error` once that cannot be written.
void print_line(std::string_view line);
/// From now on only `finish_output` throws for that failure, so that a recording is still finished.
void defer_output_errors();
void finish_output();
/// To standard error, after whatever has been printed so far.
void print_error(std::string_view line);
void print_warning(std::string_view message);

}  // namespace plinth::tool
