# Links every installed C++ library, as a game with no dependency of its own but EnTT would.
cmake_minimum_required(VERSION 3.25)
project(components LANGUAGES CXX)

find_package(plinth 1 REQUIRED COMPONENTS core assets c_full ecs gameplay import_entities replay script
             OPTIONAL_COMPONENTS nonsense)
if(plinth_nonsense_FOUND)
  message(FATAL_ERROR "an unknown component was found")
endif()

add_executable(play play.cpp)
target_link_libraries(play PRIVATE plinth::assets plinth::gameplay plinth::import_entities plinth::script)
