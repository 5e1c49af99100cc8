#include "core/sim/mover.h"

namespace kamuro {

void Mover::move(const Star& star, std::span<Kinematics> knots) const
{
    knots[0] = star.start;
    for (int knot = 1; knot < std::ssize(knots); ++knot)
        knots[knot] = advance(knots[knot - 1], star.forces, m_clock.ageAt(knot) - m_clock.ageAt(knot - 1));
}

template <>
std::unique_ptr<Mover> makeMover<motion::Ballistic>(const Layer& /*layer*/)
{
    return std::make_unique<Mover>();
}

std::unique_ptr<Mover> moverFor(const Layer& layer)
{
    std::unique_ptr<Mover> flying =
        std::visit([&]<class Type>(Type) -> std::unique_ptr<Mover> { return makeMover<Type>(layer); },
                   layer.motion.type);
    if (layer.standsStill())
        return makeHoldingMover(layer, std::move(flying));
    return flying;
}

} // namespace kamuro
