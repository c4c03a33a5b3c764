find_package(benchmark REQUIRED)

# Not linked to test_support, whose lighter optimisation would slow the baselines down.
lavina_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(lavina_bench)
lavina_target_sources(lavina_bench ${sources})
target_link_libraries(lavina_bench PRIVATE lavina_ui benchmark::benchmark)
set_target_properties(lavina_bench PROPERTIES AUTOMOC OFF)
