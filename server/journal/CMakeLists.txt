add_subdirectory(sqlite)
add_subdirectory(postgres)
