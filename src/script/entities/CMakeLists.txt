target_sources(plinth_script PRIVATE entities.cpp)
