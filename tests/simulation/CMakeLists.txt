add_subdirectory(fakes)
ladders_test(simulation SOURCES simulation.cpp teacher.cpp visitor.cpp
  LINKS ladders_fakes spdlog::spdlog ladders_random_request)
