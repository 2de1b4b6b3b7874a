add_library(frostpane-boundary OBJECT boundary.cpp records.cpp renderer.cpp)
target_include_directories(frostpane-boundary PUBLIC .)
target_link_libraries(frostpane-boundary PUBLIC frostpane)

# frostpane_module(NAME SOURCES...) links NAME.mjs and NAME.wasm: the core, with any further sources.
function(frostpane_module name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE frostpane-boundary)
  set_target_properties(${name} PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  # The minimal runtime loads nothing itself. With "streaming compilation" it takes a module that is compiled already.
  # conda-forge has no Binaryen of quite the version that Emscripten expects.
  target_link_options(
    ${name} PRIVATE -flto -fno-exceptions $<$<CONFIG:MinSizeRel>:-Oz> --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sFILESYSTEM=0
    -sJS_MATH -sMALLOC=emmalloc -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=1MB -sTEXTDECODER=2
    -sMINIMAL_RUNTIME -sMINIMAL_RUNTIME_STREAMING_WASM_COMPILATION -sINCOMING_MODULE_JS_API=wasm
    -Wno-version-check -sEXPORT_KEEPALIVE -sEXPORTED_RUNTIME_METHODS=GL,HEAPU8
    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0 -sGL_TRACK_ERRORS=0
    -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_POOL_TEMP_BUFFERS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0)
endfunction()

if(EMSCRIPTEN)
  frostpane_module(frostpane-core)
  target_link_options(frostpane-core PRIVATE "--js-library=${CMAKE_CURRENT_SOURCE_DIR}/small_glue.js")
  # Building the control flow afresh takes 1% off the gzipped size.
  target_link_options(frostpane-core PRIVATE "-sBINARYEN_EXTRA_PASSES=--flatten,--rereloop,-Oz,-Oz")
  set_property(TARGET frostpane-core PROPERTY LINK_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/small_glue.js")
endif()
