cmake_minimum_required(VERSION 3.25)
project(Ladders VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Realtime multiplayer Snakes and Ladders")

option(LADDERS_TESTS "Build the tests" OFF)
option(LADDERS_FUZZ "Build the libFuzzer targets (needs clang)" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
if(NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER "")
endif()

include(GNUInstallDirs)
find_package(Boost 1.81 CONFIG REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)

# What all of the project's own code is compiled with.
add_library(ladders_base INTERFACE)
target_include_directories(ladders_base INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_options(ladders_base INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
target_link_libraries(ladders_base INTERFACE Boost::headers fmt::fmt tl::expected)

add_subdirectory(proto)
add_subdirectory(core)
add_subdirectory(client-web)
add_subdirectory(client-cli)
add_subdirectory(server)
add_subdirectory(packaging)
add_subdirectory(tests/bench)

if(LADDERS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(LADDERS_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
