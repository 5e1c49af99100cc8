#pragma once

#include "core/document/preset_editor.h"
#include "core/playback/playback.h"
#include <QAbstractSlider>

namespace kamuro {

/// The time of the preset that plays on a loop: a ruler from its break, and a bar for each layer. Its value
/// is in milliseconds.
class LayerScrubber : public QAbstractSlider {
    Q_OBJECT

public:
    LayerScrubber(PresetEditor& presetEditor, Playback& loop);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    /// Times are seconds from the break.
    struct Bar {
        const Layer* layer = nullptr;
        Range burning;
        Range held;
    };

    void addBars(const std::vector<Layer>& layers, Range from);
    void refresh();
    double xOf(double seconds) const;
    QRectF rowOf(std::size_t index) const;
    void paintRuler(QPainter& painter) const;

    PresetEditor& m_presetEditor;
    Playback& m_loop;
    PresetRef m_preset; ///< It owns the layers of the bars.
    std::vector<Bar> m_bars;
};

} // namespace kamuro
