#include "core/render/air/light_grid_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/render/air/light_grid_kernel.cpp"
#include <hwy/foreach_target.h>

#include "core/render/look/smoke_light-inl.h"

HWY_BEFORE_NAMESPACE();
namespace kamuro::HWY_NAMESPACE {
namespace {

HWY_FLATTEN void lightRowInLanes(const NodeRow& row, std::span<const LightSource> sources, float* nodes)
{
    for (int column = 0; column < row.count; column += wideFloats) {
        const Floats x = (hn::Iota(wide, 0) + static_cast<double>(column)) * row.step + row.first.x;
        Triples sum{all(0), all(0), all(0)};
        for (const LightSource& source : sources) {
            const double behind = source.place.z - row.first.z;
            const Floats squares =
                squared(x - source.place.x) + (squared(source.place.y - row.first.y) + squared(behind));
            const Floats share = fallingLight(squares, behind, source.spread, row.reach);
            sum = sum + Triples{share * source.flux.red, share * source.flux.green, share * source.flux.blue};
        }
        hn::StoreInterleaved4(sum.x, sum.y, sum.z, all(0), wide, nodes + 4L * column);
    }
}

} // namespace
} // namespace kamuro::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kamuro {

HWY_EXPORT(lightRowInLanes);

void lightRow(const NodeRow& row, std::span<const LightSource> sources, float* nodes)
{
    HWY_DYNAMIC_DISPATCH(lightRowInLanes)(row, sources, nodes);
}

} // namespace kamuro
#endif
