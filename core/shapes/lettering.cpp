#include "core/shapes/lettering.h"

#include "core/base/tr.h"
#include "core/model/preset/text_lines.h"
#include "core/shapes/paths.h"
#include "core/shapes/tracing.h"

#include <QGlyphRun>
#include <QPainter>
#include <QRawFont>
#include <QTextBoundaryFinder>
#include <QTextLayout>

#include <clipper.hpp>

namespace kamuro {
namespace {

/// Large, so that Qt flattens curves finely.
constexpr int letterPixels = 1000;

/// Fine enough that Clipper's whole numbers lose nothing.
constexpr double clipperScale = 64;

/// The edges of all that the shapes cover. Fonts build letters from overlapping strokes, whose hidden edges
/// must get no stars. QPainterPath::simplified() loses letters that share an edge, as joined scripts do.
QPainterPath unionOf(const QList<QPainterPath>& shapes)
{
    ClipperLib::Paths all;
    for (const QPainterPath& shape : shapes) {
        ClipperLib::Paths own;
        for (const QPolygonF& polygon : shape.toSubpathPolygons()) {
            own.emplace_back();
            for (const QPointF& point : polygon)
                own.back().emplace_back(qRound64(point.x() * clipperScale),
                                        qRound64(point.y() * clipperScale));
        }
        // Fonts differ in the winding direction of their contours.
        ClipperLib::SimplifyPolygons(own, ClipperLib::pftNonZero);
        all.insert(all.end(), own.begin(), own.end());
    }
    ClipperLib::SimplifyPolygons(all, ClipperLib::pftNonZero);
    QPainterPath path;
    for (const ClipperLib::Path& edge : all) {
        QPolygonF polygon;
        for (const ClipperLib::IntPoint& point : edge)
            polygon.append(QPointF(static_cast<double>(point.X), static_cast<double>(point.Y)) /
                           clipperScale);
        path.addPolygon(polygon);
        path.closeSubpath();
    }
    return path;
}

Outline edgesOf(const QPainterPath& letters)
{
    Outline edges;
    for (const QPolygonF& polygon : letters.toSubpathPolygons()) {
        Contour contour;
        for (const QPointF& point : polygon)
            contour.points.push_back({point.x(), -point.y()});
        edges.append(simplified(contour, 1.5));
    }
    return edges;
}

Outline centreLinesOf(const QPainterPath& letters)
{
    constexpr double longestSide = 8000;
    const QRectF bounds = letters.boundingRect().adjusted(-20, -20, 20, 20);
    const double scale = std::min(0.16, longestSide / std::max(bounds.width(), bounds.height()));
    QImage image((bounds.size() * scale).toSize(), QImage::Format_ARGB32);
    image.fill(0);
    QPainter(&image).fillPath(QTransform::fromScale(scale, scale).map(letters.translated(-bounds.topLeft())),
                              Qt::black);
    return moved(centreLinesIn(image),
                 [&](Vec3 pixel) { return pixel * (1 / scale) + Vec3{bounds.left(), -bounds.top()}; });
}

/// The glyphs of one line, shaped and with fallback fonts, centred on x = 0 with the baseline at 0.
/// Gives nothing if one of them is missing or has no outline, as a colour emoji has none.
std::optional<QPainterPath> linePath(const QString& text, const QFont& font)
{
    QTextLayout layout(text, font);
    layout.beginLayout();
    const QTextLine line = layout.createLine();
    layout.endLayout();
    QList<QPainterPath> letters;
    for (const QGlyphRun& run : layout.glyphRuns()) {
        const QList<quint32> glyphs = run.glyphIndexes();
        for (qsizetype index = 0; index < glyphs.size(); ++index) {
            const QPainterPath glyph = run.rawFont().pathForGlyph(glyphs[index]);
            if (glyphs[index] == 0 || (glyph.isEmpty() && !run.rawFont().fontTable("CBDT").isEmpty()))
                return {};
            letters.append(glyph.translated(run.positions()[index]));
        }
    }
    const QPainterPath path = unionOf(letters);
    return path.translated(-path.boundingRect().center().x(), -line.ascent());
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

QFont fontOf(const form::Text& text)
{
    QFont font(text.font.isEmpty() ? QStringLiteral("Sans Serif") : text.font);
    font.setPixelSize(letterPixels);
    font.setBold(text.bold);
    // Flames need room between the letters of the usual font. Those of another, or of another script, may be
    // joined.
    const auto mayJoin = [](QChar letter) { return letter.script() > QChar::Script_Cyrillic; };
    if (text.centreLines && !text.bold && text.font.isEmpty() && std::ranges::none_of(text.text, mayJoin))
        font.setLetterSpacing(QFont::AbsoluteSpacing, 0.07 * letterPixels);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

} // namespace

Result<> traceText(form::Text& text)
{
    const QStringList lines = linesOf(text);
    const QString source = text.font + (text.bold ? " bold" : "") +
                           (text.centreLines ? " centre lines: " : ": ") + lines.join(u'\n');
    if (text.traced == source && !text.outline.isEmpty())
        return {};
    const QFont font = fontOf(text);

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
        Outline letters = (text.centreLines ? centreLinesOf : edgesOf)(path->translated(0, baseline));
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

bool suitsCentreLines(const form::Text& text)
{
    // The mean width of a letter's strokes is twice its area over the length of its edges.
    constexpr double widestStroke = 0.115 * letterPixels;
    const QFont font = fontOf(text);
    const QList<uint> letters = text.text.toUcs4();
    return std::ranges::all_of(QSet(letters.begin(), letters.end()), [&](char32_t letter) {
        const Outline edges = edgesOf(linePath(QString::fromUcs4(&letter, 1), font).value_or(QPainterPath()));
        // Holes have the opposite winding, so their area is subtracted.
        double twiceArea = 0;
        for (const Contour& edge : edges) {
            for (std::size_t point = 1; point < edge.points.size(); ++point)
                twiceArea += edge.points[point - 1].cross(edge.points[point]).z;
        }
        return std::abs(twiceArea) <= widestStroke * lengthOf(edges);
    });
}

} // namespace kamuro
