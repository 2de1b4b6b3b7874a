add_library(frostpane-boundary OBJECT boundary.cpp records.cpp renderer.cpp)
target_include_directories(frostpane-boundary PUBLIC .)
target_link_libraries(frostpane-boundary PUBLIC frostpane)

# frostpane_module(NAME SOURCES...) links NAME.cjs and NAME.wasm: the core, with any further sources.
function(frostpane_module name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE frostpane-boundary)
  set_target_properties(${name} PROPERTIES SUFFIX .cjs RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  # web/core/instantiate.ts hands the script its wasm. As an ES module the script would also name the wasm's file,
  # and a page's bundler would look for that.
  # The wasm is compiled synchronously: otherwise a page whose policy blocks it gets a rejection that nothing can handle.
  # conda-forge has no Binaryen of quite the version that Emscripten expects.
  target_link_options(
    ${name} PRIVATE -flto -fno-exceptions $<$<CONFIG:MinSizeRel>:-Oz> --no-entry -sMODULARIZE
    -sWASM_ASYNC_COMPILATION=0 -sENVIRONMENT=web -sFILESYSTEM=0 -sJS_MATH -sMALLOC=emmalloc -sDYNAMIC_EXECUTION=0
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=1MB -sTEXTDECODER=2 -sINCOMING_MODULE_JS_API=wasmBinary
    -sEXPORTED_RUNTIME_METHODS=GL,HEAPU8 -Wno-version-check
    -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0 -sGL_TRACK_ERRORS=0
    -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_POOL_TEMP_BUFFERS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0)
endfunction()

if(EMSCRIPTEN)
  frostpane_module(frostpane-core)
endif()
