# No sockets, clocks, threads or globals. It is internal: none of its headers is installed.
add_subdirectory(room)
