# How every part is compiled for the browser.
add_compile_options(-fwasm-exceptions -msimd128)
# Or else Clang refuses a precompiled header that ccache kept from an earlier checkout.
add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
add_compile_definitions(HWY_COMPILE_ONLY_STATIC)
# The other libraries are installed beside Qt.
set(ENV{PKG_CONFIG_PATH} ${QT6_INSTALL_PREFIX}/lib/pkgconfig)
