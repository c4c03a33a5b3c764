#pragma once

// Include this before any Highway header. On x86 it leaves AVX2, SSE4 and the portable fallback: every
// further instruction set compiles each kernel once more, and needs a processor to be tested on.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_AVX3 | HWY_AVX3_DL)
