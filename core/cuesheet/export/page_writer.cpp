#include "core/cuesheet/export/page_writer.h"

#include "core/base/tr.h"
#include "core/text/shown_name.h"

#include <QBuffer>
#include <QLocale>

namespace kamuro {
namespace {

QPageSize localPaper()
{
    static const QList letterTerritories{QLocale::UnitedStates, QLocale::PuertoRico, QLocale::Canada,
                                         QLocale::Mexico, QLocale::Philippines};
    return QPageSize(letterTerritories.contains(QLocale().territory()) ? QPageSize::Letter : QPageSize::A4);
}

} // namespace

void PageWriter::heading(const QString& text, int size)
{
    makeRoom(size * 2 + 3 * rowHeight);
    setFont(size, true);
    m_painter.drawText(QRectF(0, m_y, width(), size * 2.2), Qt::AlignVCenter, elided(text, width()));
    m_y += size * 2.2;
}

void PageWriter::table(const QStringList& header, const QList<double>& widths, const QList<QStringList>& rows)
{
    row(header, widths, true, false);
    for (qsizetype index = 0; index < rows.size(); ++index) {
        if (makeRoom(heightOf(rows[index], widths, false)))
            row(header, widths, true, false);
        row(rows[index], widths, false, index % 2 == 0);
    }
    m_y += rowHeight;
}

void PageWriter::sitePlan(const Show& show, double depth, bool isNumbered)
{
    QPolygonF places;
    for (const Position& position : show.sortedPositions())
        places.append({position.x, position.z});
    QList<QPolygonF> outlines;
    QPolygonF all = places;
    for (const Structure& structure : show.structures) {
        const Box box = structure.bounds();
        QPolygonF& outline = outlines.emplace_back();
        for (const Vec3 corner :
             {box.min, Vec3{box.max.x, 0, box.min.z}, box.max, Vec3{box.min.x, 0, box.max.z}})
            outline.append({structure.toSite(corner).x, structure.toSite(corner).z});
        all += outline;
    }
    const QRectF site = all.boundingRect();
    const double scale =
        std::min((width() - 60) / std::max(site.width(), 10.0), depth / std::max(site.height(), 10.0));
    const QRectF plan = take(site.height() * scale + 64);
    setFont(7, false);
    m_painter.setPen(QPen(Qt::gray, 0.5));
    m_painter.drawRect(plan);
    m_painter.setPen(QPen(Qt::black, 0.6));
    m_painter.drawText(plan.adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom, Tr::tr("Audience"));
    const QTransform toPage = QTransform()
                                  .translate(plan.center().x(), plan.center().y())
                                  .scale(scale, scale)
                                  .translate(-site.center().x(), -site.center().y());
    for (qsizetype index = 0; index < outlines.size(); ++index) {
        const QPolygonF outline = toPage.map(outlines[index]);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(QColor(222, 226, 234));
        m_painter.drawPolygon(outline);
        m_painter.setPen(QPen(Qt::black, 0.6));
        const QRectF around = outline.boundingRect();
        m_painter.drawText(QRectF(around.center().x() - 60, around.top() - (isNumbered ? 21 : 11), 120, 10),
                           Qt::AlignCenter, elided(shownName(show.structures[index].name), 120));
    }
    m_painter.setBrush(Qt::NoBrush);
    for (qsizetype index = 0; index < places.size(); ++index) {
        const QPointF at = toPage.map(places[index]);
        m_painter.drawEllipse(at, 2, 2);
        if (isNumbered)
            m_painter.drawText(QRectF(at.x() - 15, at.y() + (index % 2 == 0 ? -13 : 3), 30, 10),
                               Qt::AlignCenter, QString::number(index + 1));
    }
    m_y = plan.bottom() + 6;
}

QString PageWriter::elided(const QString& text, double room)
{
    return m_painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, static_cast<int>(room));
}

void PageWriter::setFont(int size, bool bold)
{
    QFont font;
    font.setPixelSize(size);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    m_painter.setFont(font);
}

bool PageWriter::makeRoom(double height)
{
    if (m_y + height <= m_writer.height() - 2 * rowHeight)
        return false;
    m_writer.newPage();
    m_y = 0;
    paintFoot();
    return true;
}

void PageWriter::paintFoot()
{
    setFont(7, false);
    const QRectF foot(0, m_writer.height() - rowHeight, width(), rowHeight);
    m_painter.drawText(foot, Qt::AlignVCenter, elided(m_title, 0.8 * width()));
    m_painter.drawText(foot, Qt::AlignVCenter | Qt::AlignRight, QString::number(++m_page));
}

double PageWriter::heightOf(const QStringList& cells, const QList<double>& widths, bool bold)
{
    setFont(8, bold);
    double height = rowHeight;
    for (qsizetype index = 0; index < cells.size(); ++index) {
        const QRectF room(0, 0, widths[index] * width() - 5, 1000);
        height = std::max(height, m_painter.boundingRect(room, flags, cells[index]).height() + 3);
    }
    return std::min(height, 6 * rowHeight);
}

void PageWriter::row(const QStringList& cells, const QList<double>& widths, bool bold, bool shaded)
{
    const double height = heightOf(cells, widths, bold);
    makeRoom(height);
    setFont(8, bold);
    if (shaded)
        m_painter.fillRect(QRectF(0, m_y, width(), height), QColor(240, 240, 240));
    double x = 0;
    for (qsizetype index = 0; index < cells.size(); x += widths[index++] * width())
        m_painter.drawText(QRectF(x + 2, m_y, widths[index] * width() - 5, height), flags, cells[index]);
    m_y += height;
}

QRectF PageWriter::take(double height)
{
    makeRoom(height);
    m_y += height;
    return {0, m_y - height, width(), height};
}

void PageWriter::newPage()
{
    makeRoom(HUGE_VAL);
}

QByteArray pdfOf(const QString& title, const std::function<void(PageWriter&)>& print)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setResolution(72);
    writer.setPageLayout({localPaper(), QPageLayout::Portrait, {42, 42, 42, 36}});
    {
        PageWriter pages(writer, title);
        print(pages);
    }
    return buffer.data();
}

} // namespace kamuro
