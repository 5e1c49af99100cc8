// The vectors that kernels work with. Highway compiles this once for each SIMD target, hence the
// toggling guard.
#if defined(KAMURO_VECTORS_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef KAMURO_VECTORS_INL_H
#undef KAMURO_VECTORS_INL_H
#else
#define KAMURO_VECTORS_INL_H
#endif

#include <hwy/highway.h>

// The emulated target, which Highway compiles last, makes a loop of each operation. Forced into one function
// for each kernel, those loops take five times as long to compile as all other targets together.
#if HWY_TARGET == HWY_EMU128
#undef HWY_INLINE
#define HWY_INLINE inline
#undef HWY_FLATTEN
#define HWY_FLATTEN
#endif

namespace kamuro::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// One, two or four whole pixels, or up to a packet of stars.
constexpr hn::CappedTag<float, 16> wide;

constexpr auto wideFloats = static_cast<std::ptrdiff_t>(hn::MaxLanes(wide));

} // namespace kamuro::HWY_NAMESPACE

#endif
