lavina_sources(pictures ${CMAKE_CURRENT_SOURCE_DIR}/render)
add_library(lavina_render STATIC ${pictures})
target_link_libraries(lavina_render PUBLIC lavina_core)
target_precompile_headers(lavina_render REUSE_FROM lavina_core)

lavina_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
list(REMOVE_ITEM sources ${pictures})
add_library(lavina_ui STATIC ${sources})
target_link_libraries(lavina_ui PUBLIC lavina_render Qt6::Widgets $<TARGET_NAME_IF_EXISTS:Qt6::Charts> Qt6::Svg)
target_compile_options(lavina_ui PRIVATE $<$<CONFIG:Release>:-O2>)
target_precompile_headers(lavina_ui PRIVATE <QtWidgets> <thread>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB files CONFIGURE_DEPENDS ${resources}/icons/*.svg ${resources}/lessons/*.json)
qt_add_resources(lavina_ui resources PREFIX / BASE ${resources} FILES ${files})

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(lavina_ui TS_FILES ${catalogues} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(lavina_ui translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
