#pragma once

#include "widgets/studio/studio_page.h"

class QSpinBox;
class QToolButton;

namespace kamuro {

class DrawingPad;

/// A shape from strokes, with its pens, its ink and its symmetry.
class DrawingPage : public StudioPage {
    Q_OBJECT

public:
    explicit DrawingPage(PresetEditor& presetEditor);

    void begin() override { follow(); }

protected:
    void display() override;

private:
    void applyPad();
    void offerInks();

    DrawingPad* m_pad;
    QAction* m_mirror;
    QSpinBox* m_symmetry;
    QToolButton* m_ink;
    std::optional<Rgb> m_inkColor;
};

} // namespace kamuro
