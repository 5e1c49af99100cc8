#pragma once

#include <cmath>

namespace kamuro {

/// The budgets of a picture. Over budget, only a fraction is drawn, brighter or thicker to compensate.
struct RenderQuality {
    /// The number of resolvable details along all spark trails in view.
    double sparkDetail = HUGE_VAL;
    /// A slow machine draws this fraction of the sparks that fit that budget.
    double sparkFraction = 1;
    /// The metres of fresh threads of smoke in view.
    double smokeMetres = HUGE_VAL;
    /// The points that the fire of one figure may take, alone in the sky.
    double firePoints = HUGE_VAL;

    /// Every spark, and all the smoke that fits the memory. It is the default of exports.
    static RenderQuality exact() { return {}; }
    /// For the canvas and the presenter.
    static RenderQuality live(double sparkFraction = 1) { return {70'000, sparkFraction, 30'000, 150'000}; }

    bool isLive() const { return *this != exact(); }
    bool operator==(const RenderQuality&) const = default;
};

} // namespace kamuro
