# All but the window, so that tests and benchmarks need no display.
add_library(playground-frame STATIC scene/draw_list.cpp)
plinth_configure(playground-frame)
target_include_directories(playground-frame PUBLIC .)
target_link_libraries(playground-frame PUBLIC plinth::core)

add_library(playground-scene STATIC scene/camera.cpp scene/character_gear.cpp scene/driving.cpp scene/entities.cpp
            scene/input_commands.cpp scene/frame_input.cpp scene/live_timeline.cpp scene/playground.cpp scene/recorded_timeline.cpp
            scene/session.cpp scene/wheel_drawing.cpp)
plinth_configure(playground-scene)
target_link_libraries(playground-scene PUBLIC apps-common playground-frame plinth::script plinth::replay plinth::gameplay)
target_compile_options(playground-scene PRIVATE $<$<CONFIG:Release>:-O1>)

find_package(glfw3 CONFIG QUIET)
find_package(glm CONFIG QUIET)
find_package(PNG QUIET)
# Dear ImGui's own CMake package asks for Vulkan, which the playground does not use.
find_library(PLINTH_IMGUI imgui)
find_path(PLINTH_IMGUI_HEADERS imgui_impl_glfw.h)
find_library(PLINTH_GL GL)
if(NOT (glfw3_FOUND AND glm_FOUND AND PNG_FOUND AND PLINTH_IMGUI AND PLINTH_IMGUI_HEADERS AND PLINTH_GL))
  message(STATUS "Leaving out plinth-playground, which needs GLFW, OpenGL, Dear ImGui, glm and libpng")
  return()
endif()
find_package(CLI11 CONFIG REQUIRED)

plinth_program(plinth-playground main.cpp options.cpp render/gl.cpp render/renderer.cpp render/surface.cpp
               ui/devices.cpp ui/inspector.cpp ui/overlay.cpp ui/panels.cpp ui/theme.cpp ui/window.cpp)
target_include_directories(plinth-playground SYSTEM PRIVATE ${PLINTH_IMGUI_HEADERS})
target_link_libraries(plinth-playground PRIVATE playground-scene glfw glm::glm-header-only PNG::PNG CLI11::CLI11
                      ${PLINTH_IMGUI} ${PLINTH_GL})
target_compile_definitions(plinth-playground PRIVATE GLFW_INCLUDE_NONE)
# It finds its first scene where an installation has it.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/plinth)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/scenes ${PROJECT_BINARY_DIR}/share/plinth/scenes SYMBOLIC)
target_compile_options(plinth-playground PRIVATE $<$<CONFIG:Release>:-O1>)
set_source_files_properties(options.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_UNITY_BUILD_INCLUSION ON)
