add_library(frostpane-boundary OBJECT boundary.cpp records.cpp renderer.cpp)
target_include_directories(frostpane-boundary PUBLIC .)
target_link_libraries(frostpane-boundary PUBLIC frostpane)

# frostpane_module(NAME SOURCES...) links NAME.mjs and NAME.wasm: the core, with any further sources.
function(frostpane_module name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE frostpane-boundary)
  set_target_properties(${name} PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  # web/core/instantiate.ts compiles the wasm and hands it to the script, which therefore needs no loader and
  # names no file for a page's bundler to look for. The minimal runtime links only the libraries that it is given.
  # conda-forge has no Binaryen of quite the version that Emscripten expects.
  target_link_options(
    ${name} PRIVATE -flto -fno-exceptions $<$<CONFIG:MinSizeRel>:-Oz> --no-entry -sMODULARIZE -sMINIMAL_RUNTIME
    -sMINIMAL_RUNTIME_STREAMING_WASM_COMPILATION -sEXPORT_KEEPALIVE -lwebgl.js -lwebgl2.js -lhtml5_webgl.js -lhtml5.js
    -sENVIRONMENT=web -sFILESYSTEM=0 -sJS_MATH -sMALLOC=emmalloc -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH
    -sINITIAL_MEMORY=1MB -sTEXTDECODER=2 -sEXPORTED_RUNTIME_METHODS=GL,HEAPU8 -Wno-version-check
    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0 -sGL_TRACK_ERRORS=0
    -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_POOL_TEMP_BUFFERS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0
    -sGL_EXTENSIONS_IN_PREFIXED_FORMAT=0)
endfunction()

if(EMSCRIPTEN)
  frostpane_module(frostpane-core)
  # Rebuilding the control flow gives Binaryen's optimiser a little more to find.
  target_link_options(frostpane-core PRIVATE $<$<CONFIG:MinSizeRel>:-sBINARYEN_EXTRA_PASSES=--flatten,--rereloop,-Oz,-Oz>)
endif()
