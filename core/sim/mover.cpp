#include "core/sim/mover.h"

#include "core/sim/flight_kernel.h"

#include <algorithm>

namespace kamuro {

void Mover::move(std::span<const Star> stars, std::span<Knot> knots) const
{
    PerStar<FlyingBody> bodies;
    std::ranges::transform(stars, bodies.begin(),
                           [](const Star& star) { return FlyingBody{star.start, star.forces}; });
    flyFreely(std::span(bodies).first(stars.size()), m_clock, knots);
}

template <>
std::unique_ptr<Mover> makeMover<motion::Ballistic>(const Layer& /*layer*/)
{
    return std::make_unique<Mover>();
}

std::unique_ptr<Mover> moverFor(const Stage& stage)
{
    const Layer& layer = stage.layer;
    std::unique_ptr<Mover> flying =
        std::visit([&]<class Type>(Type) -> std::unique_ptr<Mover> { return makeMover<Type>(layer); },
                   layer.motion.type);
    if (layer.standsStill())
        return makeHoldingMover(stage, std::move(flying));
    return flying;
}

} // namespace kamuro
