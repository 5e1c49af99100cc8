#pragma once

#include "core/render/renderer.h"

namespace kamuro::bench {

constexpr QSize fullHd{1920, 1080};
/// By this time a barrage has bursts and smoke of every age.
constexpr double steadyTime = 20;

/// A steady barrage over the whole frame, just dense enough that its median frame draws this many particles.
ShowRef barrageOf(const PresetRef& preset, int particles, const ShowSettings& settings = {},
                  QSize size = fullHd);
/// The same of chrysanthemums, whose particles are mostly sparks, as in real shows.
ShowRef barrageOf(int particles, const ShowSettings& settings = {}, QSize size = fullHd);

/// The milliseconds of each of some frames at 60 a second, drawn as the editor draws them.
std::vector<double> frameTimes(Renderer& renderer, const RenderSetup& setup, double from, int frames);

/// It draws every spark, so that the counts of particles mean what they say.
RenderSetup unthinned(const ShowRef& show, QSize size);

} // namespace kamuro::bench
