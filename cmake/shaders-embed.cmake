# Writes shaders.hpp and shaders.cpp into OUT, with one string for each .vert and .frag file of SHADERS.
# Includes are resolved, and comments and spare spaces dropped.

function(read_shader path result)
  file(READ "${path}" text)
  while(text MATCHES "#include \"([^\"]+)\"")
    set(line "${CMAKE_MATCH_0}")
    read_shader("${SHADERS}/${CMAKE_MATCH_1}" included)
    string(REPLACE "${line}" "${included}" text "${text}")
  endwhile()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(shrink text result)
  string(REGEX REPLACE "//[^\n]*" "" text "${text}")
  # A preprocessor line keeps its line breaks, which wait as @ while the others go.
  string(REGEX REPLACE "(#[^\n]*)\n" "@\\1@" text "${text}")
  string(REGEX REPLACE "[ \n]+" " " text "${text}")
  string(REGEX REPLACE " ?([][@{},;=*/<>?:|&]) ?" "\\1" text "${text}")
  string(REGEX REPLACE " ([-+]) ([^-+])" "\\1\\2" text "${text}")
  string(REGEX REPLACE "([0-9])\\.0([^0-9])" "\\1.\\2" text "${text}")
  string(REGEX REPLACE "@+" "\\\\n" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

file(GLOB paths "${SHADERS}/*.vert" "${SHADERS}/*.frag")
foreach(path IN LISTS paths)
  get_filename_component(name "${path}" NAME)
  string(MAKE_C_IDENTIFIER "${name}" name)
  read_shader("${path}" text)
  shrink("${text}" text)
  string(APPEND declarations "extern const char ${name}[];\n")
  string(APPEND definitions "const char ${name}[] = \"${text}\";\n")
endforeach()

# The header changes only with the list of names, so editing a shader recompiles one file.
file(WRITE "${OUT}/shaders.hpp.new" "#pragma once\nnamespace frostpane::shaders {\n${declarations}}\n")
file(COPY_FILE "${OUT}/shaders.hpp.new" "${OUT}/shaders.hpp" ONLY_IF_DIFFERENT)
file(WRITE "${OUT}/shaders.cpp" "#include \"shaders.hpp\"\nnamespace frostpane::shaders {\n${definitions}}\n")
