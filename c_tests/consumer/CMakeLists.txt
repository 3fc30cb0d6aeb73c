# A user's project. ROUTE says how it gets rollmaze, and CHECKOUT where from.
cmake_minimum_required(VERSION 3.16)
project(consumer C CXX)

if(ROUTE STREQUAL "subdirectory")
  add_subdirectory("${CHECKOUT}" rollmaze)
elseif(ROUTE STREQUAL "fetch")
  include(FetchContent)
  FetchContent_Declare(rollmaze GIT_REPOSITORY "${CHECKOUT}" GIT_TAG main)
  FetchContent_MakeAvailable(rollmaze)
else()
  find_package(rollmaze 0.1 REQUIRED)
endif()

add_executable(shared solve.c)
target_link_libraries(shared PRIVATE rollmaze::rollmaze)

add_executable(static solve.cpp)
target_compile_features(static PRIVATE cxx_std_17)
target_link_libraries(static PRIVATE rollmaze::static)
