#include "core/shapes/lettering.h"

#include "core/base/tr.h"
#include "core/model/text_lines.h"
#include "core/shapes/paths.h"

#include <QGlyphRun>
#include <QRawFont>
#include <QTextBoundaryFinder>
#include <QTextLayout>

namespace kamuro {
namespace {

/// Large, so that Qt flattens curves finely.
constexpr int letterPixels = 1000;

/// The glyphs of one line, shaped and with fallback fonts, centred on x = 0 with the baseline at 0.
/// Gives nothing if one of them is missing or has no outline, as a colour emoji has none.
std::optional<QPainterPath> linePath(const QString& text, const QFont& font)
{
    QTextLayout layout(text, font);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const QGlyphRun& run : layout.glyphRuns()) {
        const QList<quint32> glyphs = run.glyphIndexes();
        for (qsizetype index = 0; index < glyphs.size(); ++index) {
            const QPainterPath glyph = run.rawFont().pathForGlyph(glyphs[index]);
            if (glyphs[index] == 0 || (glyph.isEmpty() && !run.rawFont().fontTable("CBDT").isEmpty()))
                return {};
            path.addPath(glyph.translated(run.positions()[index]));
        }
    }
    // Fonts build letters from overlapping strokes, whose hidden edges must get no stars.
    return path.simplified().translated(-path.boundingRect().center().x(), -line.ascent());
}

QString missingLetter(const QString& line, const QFont& font)
{
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, line);
    for (qsizetype from = 0; letters.toNextBoundary() > 0; from = letters.position()) {
        if (const QString letter = line.mid(from, letters.position() - from); !linePath(letter, font))
            return letter;
    }
    return line;
}

} // namespace

Failure traceText(form::Text& text)
{
    const QStringList lines = linesOf(text);
    const QString source = text.font + (text.bold ? " bold: " : ": ") + lines.join(u'\n');
    if (text.traced == source && !text.outline.isEmpty())
        return {};
    QFont font(text.font.isEmpty() ? QStringLiteral("Sans Serif") : text.font);
    font.setPixelSize(letterPixels);
    font.setBold(text.bold);
    font.setHintingPreference(QFont::PreferNoHinting);

    Outline outline;
    double baseline = 0;
    for (const QString& line : lines) {
        const std::optional<QPainterPath> path = linePath(line.simplified(), font);
        if (!path) {
            const QString letter = missingLetter(line, font);
            return Error{
                Tr::tr("no font on this machine has an outline for “%1” (U+%2)")
                    .arg(letter,
                         QString::number(letter.toUcs4().value(0), 16).toUpper().rightJustified(4, u'0'))};
        }
        Outline letters;
        for (const QPolygonF& polygon : path->toSubpathPolygons()) {
            Contour contour;
            for (const QPointF& point : polygon)
                contour.points.push_back({point.x(), -point.y() - baseline});
            letters.append(simplified(contour, 1.5));
        }
        // In reading order, which is the order that stars leave in when they leave one by one.
        std::ranges::stable_sort(letters, {},
                                 [](const Contour& contour) { return boundsOf({contour}).left(); });
        outline += letters;
        baseline += 1.15 * letterPixels;
    }
    if (outline.isEmpty())
        return Error{Tr::tr("the text is empty")};
    text.outline = rounded(unitSized(centred(outline)));
    text.traced = source;
    return {};
}

} // namespace kamuro
