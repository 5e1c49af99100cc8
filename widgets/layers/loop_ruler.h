#pragma once

#include "core/playback/playback.h"
#include "widgets/layers/loop_scale.h"

#include <QAbstractSlider>
#include <optional>

namespace kamuro {

/// The time of the preset that plays on a loop, as a ruler from its break. Its value is in milliseconds.
class LoopRuler : public QAbstractSlider {
    Q_OBJECT

public:
    explicit LoopRuler(Playback& loop);

    const Playback& loop() const { return m_loop; }
    LoopScale scale() const { return {m_keptRange.value_or(m_loop.range()), width()}; }
    /// While a time is dragged, the scale must not follow the length of the loop.
    void keepScale(bool keeps);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Playback& m_loop;
    std::optional<Range> m_keptRange;
};

} // namespace kamuro
