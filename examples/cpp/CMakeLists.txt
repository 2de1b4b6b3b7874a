cmake_minimum_required(VERSION 3.21)
project(glass-example LANGUAGES CXX)

# Take Frostpane from a checkout if one is named, or else from where it is installed.
if(FROSTPANE_CHECKOUT)
  add_subdirectory("${FROSTPANE_CHECKOUT}" frostpane EXCLUDE_FROM_ALL)
else()
  find_package(frostpane 0.2 REQUIRED)
endif()

add_executable(example picture.cpp)
target_link_libraries(example PRIVATE frostpane::frostpane)

if(EMSCRIPTEN)
  target_sources(example PRIVATE web.cpp)
  configure_file(index.html index.html COPYONLY)
else()
  target_sources(example PRIVATE native.cpp)
  target_link_libraries(example PRIVATE EGL)
endif()
