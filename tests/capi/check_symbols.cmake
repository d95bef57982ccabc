# The library's exports, the header's functions and the frozen list must be the same. Names are only ever added.
execute_process(COMMAND ${NM} --dynamic --defined-only --format=just-symbols ${LIBRARY} OUTPUT_VARIABLE exported
                COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^\n]+" exported "${exported}")

file(GLOB headers ${HEADERS}/plinth.h ${HEADERS}/c/*.h)
foreach(header IN LISTS headers)
  file(STRINGS ${header} lines REGEX "^PLINTH_API ")
  list(APPEND declarations ${lines})
endforeach()
string(REGEX MATCHALL "plinth_[a-z0-9_]+\\(" declared "${declarations}")
string(REPLACE "(" "" declared "${declared}")

file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/frozen.c prototypes REGEX "^[a-z]")
string(REGEX MATCHALL "plinth_[a-z0-9_]+\\(" frozen "${prototypes}")
string(REPLACE "(" "" frozen "${frozen}")

foreach(names exported declared)
  set(lost ${frozen})
  set(new ${${names}})
  list(REMOVE_ITEM lost ${${names}})
  list(REMOVE_ITEM new ${frozen})
  if(lost)
    message(SEND_ERROR "no longer ${names}, which breaks programs that use them: ${lost}")
  endif()
  if(new)
    message(SEND_ERROR "${names}, but not in tests/capi/frozen.c: ${new}")
  endif()
endforeach()
