# Newer protobuf must be found by its own config; Debian 12's has none.
find_package(Protobuf CONFIG QUIET)
if(NOT Protobuf_FOUND)
  find_package(Protobuf REQUIRED)
endif()

file(GLOB schema CONFIGURE_DEPENDS ladders/v1/*.proto)
protobuf_generate(PROTOS ${schema} IMPORT_DIRS ${CMAKE_CURRENT_SOURCE_DIR} OUT_VAR generated)
add_custom_target(ladders_generated DEPENDS ${generated})
add_library(ladders_proto STATIC ${generated})
add_dependencies(ladders_proto ladders_generated)
target_include_directories(ladders_proto SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(ladders_proto PUBLIC protobuf::libprotobuf)
