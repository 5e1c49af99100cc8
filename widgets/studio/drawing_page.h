#pragma once

#include "widgets/studio/studio_page.h"

class QActionGroup;

class QToolButton;

namespace kamuro {

class DrawingTool;
class FieldEditor;

/// A shape from strokes, with its pens, its ink and its symmetry.
class DrawingPage : public StudioPage {
    Q_OBJECT

public:
    explicit DrawingPage(const StudioContext& context);

    void begin() override;
    void putToolsDown() override;

protected:
    void display() override;

private:
    void takeUpPen();
    void applyStrokes();
    void setSymmetry(const Value& symmetry);
    void offerInks();

    DrawingTool* m_tool;
    QActionGroup* m_pens;
    QAction* m_mirror;
    FieldEditor* m_symmetry;
    QToolButton* m_ink;
    std::optional<Rgb> m_inkColor;
};

} // namespace kamuro
