#include "widgets/studio/formula_line.h"

#include "core/base/limits.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QPainter>

namespace kamuro {

FormulaLine::FormulaLine(const char* name)
{
    setObjectName(name);
    // One more than the limit, so that a text past it is refused and not cut short.
    setMaxLength(limits::formulaLength + 1);
    filterFieldKeys(this);
}

std::optional<FormulaMistake> FormulaLine::mistake() const
{
    const auto read = readFormula(text());
    const auto* found = std::get_if<FormulaMistake>(&read);
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

void FormulaLine::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    const std::optional<FormulaMistake> found = mistake();
    if (!found || (text().isEmpty() && !placeholderText().isEmpty()))
        return;
    // Qt gives a screen position only for the cursor, so the others are measured from it.
    const auto widthTo = [this](qsizetype index) {
        return QFontMetricsF(font()).horizontalAdvance(text().left(index));
    };
    const double start = cursorRect().center().x() + 1 - widthTo(cursorPosition());
    const QRectF mark(start + widthTo(found->at), 3,
                      std::max(7.0, widthTo(found->at + found->length) - widthTo(found->at)), height() - 6);
    QPainter painter(this);
    painter.fillRect(mark, theme::faded(theme::danger, 0.3));
    painter.fillRect(mark.adjusted(0, mark.height() - 2, 0, 0), theme::danger);
}

} // namespace kamuro
