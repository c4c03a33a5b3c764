# Compiles Qt's own translations into a statically linked program. Linux has them installed.
function(lavina_embed_qt_translations target)
    set(ours ${PROJECT_SOURCE_DIR}/translations)
    set(installed ${QT_HOST_PATH}/share/qt6/translations)
    file(GLOB catalogues CONFIGURE_DEPENDS RELATIVE ${ours} ${ours}/*.ts)
    list(TRANSFORM catalogues REPLACE "lavina_(.*)\\.ts" "${installed}/qtbase_\\1.qm")
    qt_add_resources(${target} qt_translations PREFIX /i18n BASE ${installed} FILES ${catalogues})
    file(CONFIGURE OUTPUT qt.conf CONTENT "[Paths]\nTranslations=:/i18n\n")
    qt_add_resources(${target} qt_paths PREFIX /qt/etc BASE ${CMAKE_CURRENT_BINARY_DIR}
        FILES ${CMAKE_CURRENT_BINARY_DIR}/qt.conf)
endfunction()
