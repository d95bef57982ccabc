cmake_minimum_required(VERSION 3.25)
project(first_game LANGUAGES CXX)

if(NOT TARGET plinth::core)
  find_package(plinth 1 REQUIRED COMPONENTS core)
endif()

add_executable(first-game main.cpp)
target_link_libraries(first-game PRIVATE plinth::core)
