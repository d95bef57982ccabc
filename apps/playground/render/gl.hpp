// OpenGL 3.3, and shader programs. Objects last as long as the window's context.
#pragma once

#define GL_GLEXT_PROTOTYPES
#include <GL/glcorearb.h>

#include <string_view>

namespace plinth::playground {

/// Both stages get the version line and `common` first. Throws `Error` with the driver's log.
[[nodiscard]] GLuint link_program(std::string_view common, std::string_view vertex, std::string_view fragment);

}  // namespace plinth::playground
