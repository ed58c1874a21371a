add_subdirectory(fakes)
ladders_test(simulation SOURCES simulation.cpp visitor.cpp LINKS ladders_fakes ladders_random_request)
