#pragma once

// Include this before any Highway header. It leaves the AVX-512 that can count bits, AVX2, SSE4 and the
// baseline on x86, and NEON on Arm: every further instruction set compiles each kernel once more, and needs a
// processor to be tested on. The bits below AVX2's are the kinds of AVX-512, whose number grows with
// Highway's version.
#define HWY_WANT_AVX3_DL
#define HWY_DISABLED_TARGETS                                                                                 \
    (HWY_SSSE3 | (HWY_AVX2 - 1 - HWY_AVX3_DL) | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
