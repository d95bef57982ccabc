find_package(zstd CONFIG REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

plinth_library(replay files.cpp format.cpp recorder.cpp recording.cpp replay.cpp zstd.cpp)
target_link_libraries(plinth_replay PUBLIC plinth::core PRIVATE zstd::libzstd)
target_include_directories(plinth_replay SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
