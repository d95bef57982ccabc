plinth_library(gameplay clip.cpp gameplay.cpp melee.cpp ragdoll_reactions.cpp third_person.cpp)
target_link_libraries(plinth_gameplay PUBLIC plinth::ecs)
target_compile_options(plinth_gameplay PRIVATE $<$<CONFIG:Release>:-O2>)
