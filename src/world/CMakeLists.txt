plinth_library(protocol ../protocol/reader.cpp ../protocol/validate.cpp)
add_library(plinth::core ALIAS plinth_protocol)
