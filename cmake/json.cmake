# Helpers for the scripts that generate code from schema/*.json.

# What string(JSON) gives in that MODE for each index of an object or array.
function(json_each result mode json)
  string(JSON count LENGTH "${json}" ${ARGN})
  set(items "")
  while(count GREATER 0)
    math(EXPR count "${count} - 1")
    string(JSON item ${mode} "${json}" ${ARGN} ${count})
    list(PREPEND items "${item}")
  endwhile()
  set(${result} "${items}" PARENT_SCOPE)
endfunction()

# json_keys(RESULT JSON PATH...): an object's keys, in alphabetical order.
function(json_keys result json)
  json_each(keys MEMBER "${json}" ${ARGN})
  set(${result} ${keys} PARENT_SCOPE)
endfunction()

# The same for an object of objects, in the order of the file, which string(JSON) does not keep.
function(json_keys_as_written result json)
  json_keys(keys "${json}" ${ARGN})
  set(placed "")
  foreach(key IN LISTS keys)
    string(REGEX MATCH "\"${key}\"[ \n]*:[ \n]*{" opening "${json}")
    string(FIND "${json}" "${opening}" position)
    list(APPEND placed "${position}:${key}")
  endforeach()
  list(SORT placed COMPARE NATURAL)
  list(TRANSFORM placed REPLACE ".*:" "")
  set(${result} ${placed} PARENT_SCOPE)
endfunction()

# json_items(RESULT JSON PATH...): an array of numbers or plain strings, as a list.
function(json_items result json)
  json_each(items GET "${json}" ${ARGN})
  set(${result} "${items}" PARENT_SCOPE)
endfunction()

# json_floats(RESULT JSON PATH...): a number as a C++ float, or an array as a braced list of them.
function(json_floats result json)
  string(JSON type TYPE "${json}" ${ARGN})
  if(type STREQUAL "ARRAY")
    json_items(numbers "${json}" ${ARGN})
  else()
    string(JSON numbers GET "${json}" ${ARGN})
  endif()
  list(TRANSFORM numbers REPLACE "^(-?[0-9]+)$" "\\1.0")
  list(TRANSFORM numbers APPEND F)
  list(JOIN numbers ", " text)
  if(type STREQUAL "ARRAY")
    set(text "{${text}}")
  endif()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Both blurEnd and blur-end become BlurEnd.
function(pascal_case result name)
  string(REPLACE "-" ";" words "${name}")
  set(text "")
  foreach(word IN LISTS words)
    string(SUBSTRING "${word}" 0 1 first)
    string(SUBSTRING "${word}" 1 -1 rest)
    string(TOUPPER "${first}" first)
    string(APPEND text "${first}${rest}")
  endforeach()
  set(${result} "${text}" PARENT_SCOPE)
endfunction()
