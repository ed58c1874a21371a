find_program(NODE NAMES node nodejs REQUIRED)
find_program(NPM npm REQUIRED)

set(client ${PROJECT_SOURCE_DIR}/client-js)
file(GLOB schema CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/proto/ladders/v1/*.proto)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/* bundling/* ${client}/src/*)

# All presets share node_modules, so its age decides whether to install, not a build folder's log.
add_custom_command(OUTPUT page.cpp licences.txt
  COMMAND test node_modules/.package-lock.json -nt package-lock.json
          || ${NPM} ci --include=dev --ignore-scripts
  COMMAND ${NPM} run --silent generate
  COMMAND ${NODE} build.js ${CMAKE_CURRENT_BINARY_DIR}
  DEPENDS package-lock.json tsconfig.json build.js ${schema} ${sources}
          licences/Apache-2.0.txt ${PROJECT_SOURCE_DIR}/LICENSE
          ${client}/package.json ${client}/buf.gen.yaml ${client}/tsconfig.json
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Building the page")

add_library(ladders_page STATIC ${CMAKE_CURRENT_BINARY_DIR}/page.cpp)
target_link_libraries(ladders_page PUBLIC ladders_base)
# As the source's own option it comes after -Wpedantic, which would turn the warning on again.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/page.cpp
  PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
