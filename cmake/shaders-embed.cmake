# Writes shaders.hpp and shaders.cpp into OUT, with one string for each .vert and .frag file of SHADERS.
# Includes are resolved, from SHADERS or else from OUT, and comments and needless white space dropped.
cmake_minimum_required(VERSION 3.21)

function(read_shader path result)
  file(READ "${path}" text)
  while(text MATCHES "#include \"([^\"]+)\"")
    set(line "${CMAKE_MATCH_0}")
    set(file "${SHADERS}/${CMAKE_MATCH_1}")
    if(NOT EXISTS "${file}")
      set(file "${OUT}/${CMAKE_MATCH_1}")
    endif()
    read_shader("${file}" included)
    string(REPLACE "${line}" "${included}" text "${text}")
  endwhile()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Gives the text as the inside of a C++ string literal.
function(strip_shader text result)
  string(REGEX REPLACE "//[^\n]*" "" text "${text}")
  # Only a directive needs a line of its own.
  string(REGEX REPLACE "[ \n]*(#[^\n]*)" "\\\\n\\1\\\\n" text "${text}")
  string(REGEX REPLACE "[ \n]+" " " text "${text}")
  string(REGEX REPLACE " ?(\\\\n ?)+" "\\\\n" text "${text}")
  # Not parentheses, where a space tells `#define A (b)` from `#define A(b)`.
  string(REGEX REPLACE " ?([{},;=*/<>?:&|]) ?" "\\1" text "${text}")
  # Not before another sign: `a - -b` must not become `a--b`.
  string(REGEX REPLACE " ([-+]) ([^-+])" "\\1\\2" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

file(GLOB paths "${SHADERS}/*.vert" "${SHADERS}/*.frag")
foreach(path IN LISTS paths)
  get_filename_component(name "${path}" NAME)
  string(MAKE_C_IDENTIFIER "${name}" name)
  read_shader("${path}" text)
  strip_shader("${text}" text)
  string(APPEND declarations "extern const char ${name}[];\n")
  string(APPEND definitions "const char ${name}[] = \"${text}\";\n")
endforeach()

# The header changes only with the list of names, so editing a shader recompiles one file.
file(WRITE "${OUT}/shaders.hpp.new" "#pragma once\nnamespace frostpane::shaders {\n${declarations}}\n")
file(COPY_FILE "${OUT}/shaders.hpp.new" "${OUT}/shaders.hpp" ONLY_IF_DIFFERENT)
file(WRITE "${OUT}/shaders.cpp" "#include \"shaders.hpp\"\nnamespace frostpane::shaders {\n${definitions}}\n")
