# Turns the JSON files of SCHEMA into the headers of OUT/frostpane/schema, and the card shader's data in OUT.
cmake_minimum_required(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/json.cmake")

foreach(name look frame records instance)
  file(READ "${SCHEMA}/${name}.json" ${name})
endforeach()

# Leaves an unchanged header alone, so that its users are not compiled again.
function(write_header name includes body)
  list(TRANSFORM includes REPLACE "(.+)" "#include <\\1>\n")
  list(JOIN includes "" includes)
  set(path "${OUT}/frostpane/schema/${name}.hpp")
  file(WRITE "${path}.new" "// Generated from schema/*.json.\n#pragma once\n\n${includes}\n${body}")
  file(COPY_FILE "${path}.new" "${path}" ONLY_IF_DIFFERENT)
  file(REMOVE "${path}.new")
endfunction()

# Material, and each property's range and place in a record.
foreach(group properties presetOnly)
  json_keys_as_written(names "${look}" ${group})
  foreach(name IN LISTS names)
    string(JSON type GET "${look}" ${group} ${name} type)
    string(JSON summary GET "${look}" ${group} ${name} summary)
    json_floats(default "${look}" ${group} ${name} default)
    if(type STREQUAL "color")
      set(member_type glm::vec4)
      set(look_field_${name} "std::array<double, 4>")
    else()
      set(member_type float)
      set(look_field_${name} double)
      json_floats(min "${look}" ${group} ${name} min)
      json_floats(max "${look}" ${group} ${name} max)
      pascal_case(constant ${name})
      string(APPEND limits "constexpr Range k${constant}{${min}, ${max}};\n")
    endif()
    string(APPEND members "  /// ${summary}\n  ${member_type} ${name} = ${default};\n")
    string(APPEND conversions "      .${name} = convert(look.${name}),\n")
    list(APPEND look_names ${name})
  endforeach()
endforeach()

json_keys_as_written(preset_names "${look}" presets)
foreach(preset IN LISTS preset_names)
  pascal_case(constant ${preset})
  json_keys(overridden "${look}" presets ${preset})
  string(APPEND presets "constexpr Material k${constant}{\n")
  foreach(name IN LISTS look_names)
    if(name IN_LIST overridden)
      json_floats(value "${look}" presets ${preset} ${name})
      string(APPEND presets "    .${name} = ${value},\n")
    endif()
  endforeach()
  string(APPEND presets "};\n")
endforeach()

write_header(material "GLES3/gl3.h;glm/vec4.hpp" "namespace frostpane {

/// How glass looks. Lengths are in the card's own units, angles in degrees, and colours encoded sRGB with
/// straight alpha. Values out of range are clamped, and NaN turns its feature off.
struct Material {
${members}  /// Stretched over the card, top row first. 0 is the built-in one.
  GLuint bumpTexture = 0;
  GLuint stainTexture = 0;
  bool operator==(const Material&) const = default;
};

namespace presets {
${presets}}

}
")

# Limits, defaults, and each keyword's place in its list.
foreach(name mostCards mostContentBoxes mostLayers mostFilters deepestGroup)
  string(JSON value GET "${frame}" ${name})
  pascal_case(constant ${name})
  string(APPEND limits "constexpr std::size_t k${constant} = ${value};\n")
endforeach()
string(JSON most_iterations GET "${frame}" iterations max)
string(JSON iterations GET "${frame}" iterations default)
json_floats(most_spread "${frame}" spread max)
json_floats(spread "${frame}" spread default)
foreach(list grabModes kernels)
  json_items(words "${frame}" ${list})
  string(APPEND keywords "namespace ${list} {\n")
  foreach(word IN LISTS words)
    list(FIND words ${word} index)
    pascal_case(constant ${word})
    string(APPEND keywords "constexpr int k${constant} = ${index};\n")
  endforeach()
  list(LENGTH words count)
  string(APPEND keywords "constexpr int kCount = ${count};\n}\n")
endforeach()

write_header(limits cstddef "namespace frostpane::schema {

struct Range {
  float min;
  float max;
};

${limits}constexpr int kMostIterations = ${most_iterations};
constexpr int kDefaultIterations = ${iterations};
constexpr Range kSpread{0.0F, ${most_spread}};
constexpr float kDefaultSpread = ${spread};

${keywords}
}
")

# The records of the C boundary. Fields lie in alphabetical order, as web/core/records.ts also has them.
list(SORT look_names)
set(structs "struct Look {\n")
foreach(name IN LISTS look_names)
  string(APPEND structs "  ${look_field_${name}} ${name};\n")
endforeach()
string(APPEND structs "};\n")
json_keys_as_written(record_names "${records}")
foreach(record IN LISTS record_names)
  pascal_case(struct ${record})
  string(APPEND structs "struct ${struct} {\n")
  json_keys(fields "${records}" ${record})
  foreach(field IN LISTS fields)
    string(JSON shape GET "${records}" ${record} ${field})
    if(shape STREQUAL "1")
      set(type double)
    elseif(shape MATCHES "^[0-9]+$")
      set(type "std::array<double, ${shape}>")
    else()
      pascal_case(type ${shape})
    endif()
    string(APPEND structs "  ${type} ${field};\n")
  endforeach()
  string(APPEND structs "};\n")
endforeach()

write_header(records "array;frostpane/schema/material.hpp" "namespace frostpane::record {

${structs}
/// `convert` takes a double to a float, and four to a colour.
template <typename Convert>
Material toMaterial(const Look& look, Convert convert) {
  return {
${conversions}  };
}

}
")

# A card's texels, for C++ and for both stages of the card shader.
string(JSON entry_count LENGTH "${instance}" texels)
math(EXPR last "${entry_count} - 1")
set(texel 0)
foreach(index RANGE ${last})
  string(JSON name GET "${instance}" texels ${index} name)
  string(JSON summary GET "${instance}" texels ${index} summary)
  string(JSON condition ERROR_VARIABLE absent GET "${instance}" texels ${index} passedIf)
  if(absent)
    set(condition 0)
  endif()
  json_items(fields "${instance}" texels ${index} fields)
  list(TRANSFORM fields REPLACE "^vec" "glm::vec")
  string(JSON repeat ERROR_VARIABLE single GET "${instance}" texels ${index} repeat)
  set(count 1)
  if(NOT single)
    string(JSON count GET "${frame}" ${repeat})
    list(TRANSFORM fields REPLACE "(.+) " "std::array<\\1, ${count}> ")
  endif()
  string(APPEND glsl "#define ${name}Texel ${texel}\n")
  list(JOIN fields ";\n  " fields)
  string(APPEND texels "  /// ${summary}\n  alignas(16) ${fields};\n")
  string(APPEND glsl "#if ${condition}\nflat PASSED vec4 v${name};\n"
                     "#else\n#define v${name} cardTexel(vCard, ${texel})\n#endif\n")
  string(APPEND attributes "vec4 a${name};\n")
  string(APPEND loads "a${name} = cardTexel(vCard, ${texel});\n#if ${condition}\nv${name} = a${name};\n#endif\n")
  math(EXPR texel "${texel} + ${count}")
endforeach()
file(WRITE "${OUT}/card_data.glsl" "#define CARD_TEXELS ${texel}\n${glsl}")
file(WRITE "${OUT}/card_load.glsl" "${attributes}void loadCard() {\n${loads}}\n")

write_header(instance "array;glm/vec2.hpp;glm/vec3.hpp;glm/vec4.hpp" "namespace frostpane {

/// One card as the shaders read it. Each aligned member starts a texel.
struct Instance {
${texels}};
static_assert(sizeof(Instance) == 16 * ${texel}, \"a texel of schema/instance.json holds four floats\");

}
")
