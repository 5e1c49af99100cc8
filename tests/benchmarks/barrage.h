#pragma once

#include "core/render/renderer.h"
#include "tests/benchmarks/measures.h"

namespace kamuro::bench {

constexpr QSize fullHd{1920, 1080};
/// By this time a barrage has bursts and smoke of every age.
constexpr double steadyTime = 20;
/// That of the lake show.
constexpr Range finale{99, 119};
constexpr Range riverFinale{151, 159};
constexpr int finaleFrames = 20 * 60;

/// A steady barrage over the whole frame, just dense enough that its median frame draws this many particles.
ShowRef barrageOf(const PresetRef& preset, int particles, const ShowSettings& settings = {},
                  QSize size = fullHd);
/// The same of chrysanthemums, whose particles are mostly sparks, as in real shows.
ShowRef barrageOf(int particles, const ShowSettings& settings = {}, QSize size = fullHd);

/// The milliseconds of each of some frames at 60 a second, drawn as the editor draws them.
std::vector<double> frameTimes(Renderer& renderer, const RenderSetup& setup, double from, int frames);

/// The same from a new renderer. Each frame counts with its best of three runs, so that what is left is the
/// renderer's own unevenness.
std::vector<double> bestFrameTimes(const RenderSetup& setup, Range seconds);
/// The median exact frame of two seconds of a barrage.
Contender kamuroOn(const ShowRef& show, QSize size = fullHd, int threads = QThread::idealThreadCount());
RenderSetup lakeSetup();
RenderSetup liveSetup(const ShowRef& show, QSize size);
/// The median frame of the lake show's finale, by which other work is measured.
Contender finaleFrame(int threads = QThread::idealThreadCount());

} // namespace kamuro::bench
