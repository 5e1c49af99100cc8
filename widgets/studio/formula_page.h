#pragma once

#include "widgets/studio/studio_page.h"

#include "widgets/controls/drag.h"
#include <QTimer>

class QComboBox;
class QFormLayout;

namespace kamuro {

class FieldEditor;
class FormulaLine;

/// A shape from r(θ), or from x(t), y(t) and perhaps z(t), with a slider for each other letter.
class FormulaPage : public StudioPage {
    Q_OBJECT

public:
    explicit FormulaPage(const StudioContext& context);

    void begin() override;

protected:
    void display() override;

private:
    QWidget* makeExamples();
    void displayLines(const form::Formula& formula);
    void displaySliders(const form::Formula& formula);
    void followKey(const FormulaLine& line);
    void applyLines();
    void switchCoordinates();

    QComboBox* m_coordinates;
    QFormLayout* m_rows;
    FormulaLine* m_r;
    FormulaLine* m_x;
    FormulaLine* m_y;
    FormulaLine* m_z;
    FormulaLine* m_from;
    FormulaLine* m_to;
    QFormLayout* m_sliderRows;
    QMap<QString, FieldEditor*> m_sliders;
    QTimer m_pause;
    Typing m_typing;
};

} // namespace kamuro
