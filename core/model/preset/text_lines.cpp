#include "core/model/preset/text_lines.h"

#include <QTextBoundaryFinder>
#include <algorithm>

namespace kamuro {
namespace {

/// The width of a text, counted in Latin letters.
int columnsOf(QStringView text)
{
    int columns = 0;
    for (const QChar letter : text.trimmed())
        columns += isWideLetter(letter) ? 2 : 1;
    return columns;
}

/// A word that is longer than `columns` has a line of its own.
QStringList wrapped(const QString& text, int columns)
{
    QStringList lines{QString()};
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    for (qsizetype from = 0; breaks.toNextBoundary() > 0;) {
        // Unicode allows a break between any two syllables of Korean, which has spaces between its words.
        if (breaks.position() < text.size() && text[breaks.position() - 1].script() == QChar::Script_Hangul)
            continue;
        const QString word = text.mid(from, breaks.position() - from);
        from = breaks.position();
        if (!lines.last().isEmpty() && columnsOf(QString(lines.last() + word)) > columns)
            lines.append(QString());
        lines.last() += word;
    }
    return lines;
}

} // namespace

bool isWideLetter(QChar letter)
{
    constexpr char16_t firstWide = 0x2e80;
    return letter.unicode() >= firstWide && !letter.isSurrogate();
}

QStringList linesOf(const form::Text& text)
{
    if (!text.fit || text.text.contains(u'\n'))
        return text.text.split(u'\n');
    // The target ratio of columns to lines for the wrapped text.
    constexpr double columnsForLine = 5.5;
    const int all = columnsOf(text.text);
    const int wanted = std::max(1, qRound(std::sqrt(all / columnsForLine)));
    for (int columns = all / wanted; columns < all; ++columns) {
        if (QStringList lines = wrapped(text.text, columns); lines.size() <= wanted)
            return lines;
    }
    return {text.text};
}

} // namespace kamuro
