set(packaging ${PROJECT_SOURCE_DIR}/resources/packaging)
include(${packaging}/common/QtTranslations.cmake)

add_executable(lavina ../main.cpp Launcher.cpp)
target_link_libraries(lavina PRIVATE lavina_commands)
qt_import_plugins(lavina EXCLUDE_BY_TYPE platforms iconengines EXCLUDE Qt6::QSvgPlugin)

add_executable(lavina-window WIN32 ../Window.cpp WindowMain.cpp)
target_link_libraries(lavina-window PRIVATE lavina_ui)
lavina_embed_qt_translations(lavina-window)

set(drawing ${PROJECT_SOURCE_DIR}/resources/icons/lavina.svg)
set(icon ${PROJECT_BINARY_DIR}/lavina.ico)
add_custom_command(OUTPUT ${icon} COMMAND ${packaging}/windows/icon ${drawing} ${icon} DEPENDS ${drawing})
add_custom_target(icon DEPENDS ${icon})

set(manifest ${packaging}/windows/lavina.manifest)
foreach(program lavina lavina-window)
    configure_file(${packaging}/windows/lavina.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
    set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${program}.rc PROPERTIES
        OBJECT_DEPENDS "${icon};${manifest}")
    add_dependencies(${program} icon)
    target_compile_definitions(${program} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:LAVINA_VERSION="${PROJECT_VERSION}">)
endforeach()
