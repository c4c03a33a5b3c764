find_package(PkgConfig REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)
find_package(GIF REQUIRED)
find_package(TIFF 4.5 REQUIRED)
find_package(ZLIB REQUIRED)
find_path(PCG_INCLUDE_DIR pcg_random.hpp REQUIRED)

lavina_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_library(lavina_core STATIC)
lavina_target_sources(lavina_core ${sources})
target_include_directories(lavina_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(lavina_core SYSTEM PUBLIC ${PCG_INCLUDE_DIR})
target_link_libraries(lavina_core PUBLIC Qt6::Gui Threads::Threads PkgConfig::Highway)
target_link_libraries(lavina_core PUBLIC TIFF::TIFF ZLIB::ZLIB PRIVATE GIF::GIF)
target_precompile_headers(lavina_core PRIVATE
    <algorithm> <chrono> <cmath> <functional> <memory> <optional> <thread> <vector>
    <QCborArray> <QCborMap> <QCoreApplication> <QFile> <QImage> <QJsonObject> <QLocale> <QTimer>)
