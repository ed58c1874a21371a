add_library(ladders_random_request STATIC random_request.cpp)
target_link_libraries(ladders_random_request PUBLIC ladders_game ladders_proto)

ladders_test(room
  SOURCES apply_vectors.cpp describe.cpp properties.cpp replica.cpp transcripts.cpp typing.cpp
  LINKS ladders_fakes ladders_random_request ladders_random_variant)
