set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp backends/imgui_impl_opengl3.cpp)
list(TRANSFORM imgui_sources PREPEND "${FROSTPANE_IMGUI_DIR}/")
add_library(imgui STATIC ${imgui_sources})
target_include_directories(imgui SYSTEM PUBLIC "${FROSTPANE_IMGUI_DIR}" "${FROSTPANE_IMGUI_DIR}/backends")
target_compile_definitions(
  imgui PUBLIC IMGUI_IMPL_OPENGL_ES3 IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS
               IMGUI_DISABLE_FILE_FUNCTIONS IMGUI_DISABLE_OBSOLETE_FUNCTIONS)
target_compile_options(imgui PRIVATE -w)

file(GLOB inspector_sources CONFIGURE_DEPENDS *.cpp)
frostpane_module(inspector-core ${inspector_sources})
target_link_libraries(inspector-core PRIVATE imgui)
# ImGui's static data and font baker need more room than the core starts with.
target_link_options(inspector-core PRIVATE -sSTACK_SIZE=256KB -sINITIAL_MEMORY=8MB)
