# No upper bounds, so that a new environment has the newest. It lacks libcsv and libqrencode.
channels: [conda-forge]
dependencies:
  - gxx
  - cmake
  - ninja
  - pkg-config
  - catch2
  - cli11
  - cpp-expected
  - eigen
  - fmt
  - jemalloc
  - libboost-devel
  - libpq
  - libprotobuf
  - libsqlite
  - libutf8proc
  - ncurses
  - openssl
  - prometheus-cpp
  - rapidcheck
  - spdlog >=1.15 # Or the solver takes an old one, with a copy of fmt inside.
  - sqlitecpp
  - utfcpp
  - yaml-cpp
  - zlib
