#include "render/gl.hpp"

#include <array>
#include <string>

#include "plinth/types.hpp"

namespace plinth::playground {

GLuint link_program(std::string_view common, std::string_view vertex, std::string_view fragment) {
  const GLuint program = glCreateProgram();
  std::array<char, 2048> log{};
  GLint succeeded = 0;
  const auto attach = [&](GLenum stage, std::string_view body) {
    const std::string source = "#version 330 core\n" + std::string(common) + std::string(body);
    const char* text = source.c_str();
    const GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &succeeded);
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    if (succeeded == 0) throw Error(std::string("a shader did not compile: ") + log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
  };
  attach(GL_VERTEX_SHADER, vertex);
  attach(GL_FRAGMENT_SHADER, fragment);
  glLinkProgram(program);
  glGetProgramiv(program, GL_LINK_STATUS, &succeeded);
  glGetProgramInfoLog(program, log.size(), nullptr, log.data());
  if (succeeded == 0) throw Error(std::string("a shader did not link: ") + log.data());
  return program;
}

}  // namespace plinth::playground
