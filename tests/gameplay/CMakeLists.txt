plinth_test(gameplay melee.cpp ragdoll_reactions.cpp scenes.cpp third_person.cpp)
target_link_libraries(gameplay-tests PRIVATE plinth::gameplay plinth::script)
