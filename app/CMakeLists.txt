# A library of their own, so that a command which reaches for a widget does not compile.
lavina_sources(sources ${CMAKE_CURRENT_SOURCE_DIR}/commands)
add_library(lavina_commands STATIC)
lavina_target_sources(lavina_commands ${sources})
target_link_libraries(lavina_commands PUBLIC lavina_render)
target_precompile_headers(lavina_commands REUSE_FROM lavina_core)

if(WIN32)
    add_subdirectory(windows)
    return()
endif()
add_executable(lavina main.cpp Window.cpp Window.h)
target_link_libraries(lavina PRIVATE lavina_commands lavina_ui)
target_compile_definitions(lavina PRIVATE LAVINA_VERSION="${PROJECT_VERSION}")
