#pragma once

#include "core/render/light/frame_plan.h"
#include "core/render/light/light_field.h"
#include "core/schedule/flight_cache.h"

namespace kamuro {

/// Turns the flights of a frame into linear light, for pictures of one size.
class LightPainter {
public:
    /// Splats are drawn whenever `bytesInRound` of them have piled up, which bounds the memory of any frame.
    LightPainter(QSize size, WorkerPool& workers, std::size_t bytesInRound = 56'000'000);

    void begin(const FramePlan& plan);
    /// The frame's last group also writes all its light to `reduced`, of the grid's reduced size.
    void draw(const FramePlan& plan, const FlownGroup& group, Planes& reduced, const Progress& progress);

    const LightField& field() const { return m_field; }
    LightField& field() { return m_field; }
    /// The heads and sparks drawn since begin().
    int particles() const { return m_particles; }
    /// How often splats have been drawn since begin().
    int rounds() const { return m_rounds; }

private:
    WorkerPool& m_workers;
    std::size_t m_bytesInRound;
    LightField m_field;
    std::vector<SplatBatch> m_batches;

    bool m_isDrawn = false; ///< The splats in the batches have already been drawn.
    int m_particles = 0;
    int m_rounds = 0;
};

} // namespace kamuro
