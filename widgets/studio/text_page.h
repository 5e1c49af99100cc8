#pragma once

#include "widgets/controls/drag.h"
#include "widgets/studio/studio_page.h"

class QCheckBox;
class QComboBox;
class QFontComboBox;
class QPlainTextEdit;

namespace kamuro {

/// A shape from lines of text in any font.
class TextPage : public StudioPage {
    Q_OBJECT

public:
    explicit TextPage(const StudioContext& context);

    void begin() override;

protected:
    void display() override;

private:
    form::Text typed() const;
    /// The text with centre lines or edges, whichever suits its letters, unless the user has chosen a style.
    form::Text withSuitedLines(form::Text text);

    QPlainTextEdit* m_text;
    QFontComboBox* m_font;
    QCheckBox* m_bold;
    QComboBox* m_style;
    Typing m_typing;
};

} // namespace kamuro
