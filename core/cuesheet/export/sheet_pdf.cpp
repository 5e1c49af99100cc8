#include "core/base/tr.h"
#include "core/cuesheet/export/early_ignitions.h"
#include "core/cuesheet/export/sheet_export.h"
#include "core/cuesheet/export/totals.h"
#include "core/schedule/schedule.h"
#include "core/text/shown_name.h"
#include "core/text/time_text.h"

#include <QBuffer>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>

#include <algorithm>
#include <map>

namespace kamuro {
namespace {

QPageSize localPaper()
{
    static const QList letterTerritories{QLocale::UnitedStates, QLocale::PuertoRico, QLocale::Canada,
                                         QLocale::Mexico, QLocale::Philippines};
    return QPageSize(letterTerritories.contains(QLocale().territory()) ? QPageSize::Letter : QPageSize::A4);
}

/// Lays text out down the pages, in points. It draws plain text only, so no name can be taken for markup.
class PageWriter {
public:
    PageWriter(QPdfWriter& writer, QString title)
        : m_writer(writer), m_painter(&writer), m_title(std::move(title))
    {
        paintFoot();
    }

    void heading(const QString& text, int size)
    {
        makeRoom(size * 2 + 3 * rowHeight);
        setFont(size, true);
        m_painter.drawText(QRectF(0, m_y, width(), size * 2.2), Qt::AlignVCenter, elided(text, width()));
        m_y += size * 2.2;
    }

    /// `widths` are shares of the page.
    void table(const QStringList& header, const QList<double>& widths, const QList<QStringList>& rows)
    {
        row(header, widths, true, false);
        for (qsizetype index = 0; index < rows.size(); ++index) {
            if (makeRoom(heightOf(rows[index], widths, false)))
                row(header, widths, true, false);
            row(rows[index], widths, false, index % 2 == 0);
        }
        m_y += rowHeight;
    }

    void note(const QString& text) { row({text}, {1}, false, false); }

    /// Seen from above, with the audience at the foot. Positions are numbered as they are listed.
    void sitePlan(const QList<Position>& positions)
    {
        QPolygonF places;
        for (const Position& position : positions)
            places.append({position.x, position.z});
        const QRectF site = places.boundingRect();
        const double scale =
            std::min((width() - 60) / std::max(site.width(), 10.0), 190 / std::max(site.height(), 10.0));
        const QRectF plan(0, m_y, width(), site.height() * scale + 64);
        setFont(7, false);
        m_painter.setPen(QPen(Qt::gray, 0.5));
        m_painter.drawRect(plan);
        m_painter.setPen(QPen(Qt::black, 0.6));
        m_painter.drawText(plan.adjusted(0, 0, 0, -3), Qt::AlignHCenter | Qt::AlignBottom,
                           Tr::tr("Audience"));
        for (qsizetype index = 0; index < places.size(); ++index) {
            const QPointF at = plan.center() + (places[index] - site.center()) * scale;
            m_painter.drawEllipse(at, 2, 2);
            m_painter.drawText(QRectF(at.x() - 15, at.y() + (index % 2 == 0 ? -13 : 3), 30, 10),
                               Qt::AlignCenter, QString::number(index + 1));
        }
        m_y = plan.bottom() + 6;
    }

private:
    static constexpr double rowHeight = 13;
    static constexpr int flags = Qt::AlignVCenter | Qt::TextWordWrap;

    double width() const { return m_writer.width(); }
    QString elided(const QString& text, double room)
    {
        return m_painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, static_cast<int>(room));
    }

    void setFont(int size, bool bold)
    {
        QFont font;
        font.setPixelSize(size);
        font.setBold(bold);
        font.setHintingPreference(QFont::PreferNoHinting);
        m_painter.setFont(font);
    }

    /// Starts a new page if `height` does not fit on this one, and returns whether it did.
    bool makeRoom(double height)
    {
        if (m_y + height <= m_writer.height() - 2 * rowHeight)
            return false;
        m_writer.newPage();
        m_y = 0;
        paintFoot();
        return true;
    }

    void paintFoot()
    {
        setFont(7, false);
        const QRectF foot(0, m_writer.height() - rowHeight, width(), rowHeight);
        m_painter.drawText(foot, Qt::AlignVCenter, elided(m_title, 0.8 * width()));
        m_painter.drawText(foot, Qt::AlignVCenter | Qt::AlignRight, QString::number(++m_page));
    }

    /// A cell that does not fit takes more lines, as a cut name would be no use on site.
    double heightOf(const QStringList& cells, const QList<double>& widths, bool bold)
    {
        setFont(8, bold);
        double height = rowHeight;
        for (qsizetype index = 0; index < cells.size(); ++index) {
            const QRectF room(0, 0, widths[index] * width() - 5, 1000);
            height = std::max(height, m_painter.boundingRect(room, flags, cells[index]).height() + 3);
        }
        return std::min(height, 6 * rowHeight);
    }

    void row(const QStringList& cells, const QList<double>& widths, bool bold, bool shaded)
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

    QPdfWriter& m_writer;
    QPainter m_painter;
    QString m_title;
    double m_y = 0;
    int m_page = 0;
};

QString guessedText(double value, Unit unit, bool guessed)
{
    return (guessed ? "≈ " : "") + quantityText(value, unit, 1);
}

/// The preset's name, followed by the imported sheet's text if that differs.
QString effectText(const Preset& preset, const Shot& cue)
{
    const bool isSame = cue.text.isEmpty() || preset.name.startsWith(cue.text, Qt::CaseInsensitive);
    return markedName(preset) + (isSame ? QString() : u'\n' + cue.text);
}

QList<QStringList> effectRows(const Show& show, const Schedule& schedule)
{
    std::map<std::pair<QString, double>, int> counts;
    for (const ScheduledCue* scheduled : schedule.during(-HUGE_VAL, HUGE_VAL))
        ++counts[{effectText(*scheduled->preset, *show.cues.find(scheduled->cue)->shot()),
                  scheduled->preset->caliber}];
    QList<QStringList> rows;
    for (const auto& [effect, count] : counts)
        rows.append(
            {QString::number(count), effect.first, quantityText(effect.second, Unit::Millimetres, 1)});
    std::ranges::stable_sort(rows, std::greater(), [](const QStringList& row) { return row[0].toInt(); });
    return rows;
}

void print(PageWriter& pages, const Show& show, const QString& title)
{
    const Schedule schedule(show);
    pages.heading(title, 16);
    pages.note(Tr::tr("%n cue(s), %1 long. A preview: it gives no safety distances. ≈ marks a guess.",
                      nullptr, static_cast<int>(show.cues.size()))
                   .arg(timeText(schedule.duration(), 0)));
    if (const QString early = earlyIgnitionsText(schedule); !early.isEmpty())
        pages.note("! " + early);
    const QList<Position> positions = show.sortedPositions();
    QHash<PositionId, QString> places;
    QList<QStringList> rows;
    for (const Position& position : positions) {
        places.insert(position.id, shownName(position.name));
        rows.append({QString::number(rows.size() + 1), shownName(position.name),
                     guessedText(position.x, Unit::Metres, position.guessed),
                     guessedText(position.z, Unit::Metres, position.guessed),
                     QString::number(schedule.cuesAt(position.id))});
    }
    const QList<QStringList> summary = summaryTable(totalsOf(schedule));
    pages.heading(Tr::tr("Summary"), 12);
    pages.table(summary.first(),
                QList<double>(summary.first().size(), 1.0 / static_cast<double>(summary.first().size())),
                summary.mid(1));
    pages.heading(Tr::tr("Site plan"), 12);
    pages.sitePlan(positions);
    pages.table({{}, Tr::tr("Position"), Tr::tr("Across"), Tr::tr("Forward"), Tr::tr("Cues")},
                {0.06, 0.5, 0.16, 0.16, 0.12}, std::exchange(rows, {}));

    pages.heading(Tr::tr("Effects"), 12);
    pages.table({Tr::tr("Count"), Tr::tr("Effect"), Tr::tr("Calibre")}, {0.1, 0.76, 0.14},
                effectRows(show, schedule));

    std::vector<const ScheduledCue*> shots = schedule.during(-HUGE_VAL, HUGE_VAL);
    std::ranges::stable_sort(shots, {}, &ScheduledCue::ignition);
    for (const ScheduledCue* scheduled : shots) {
        const Shot& cue = *show.cues.find(scheduled->cue)->shot();
        // A COBRA step is fired by hand, so only the time since the step is exact.
        const auto step = std::ranges::find(show.markers, cue.marker, &Marker::id);
        const QString about = step != show.markers.end() ? QStringLiteral("≈ ") : QString();
        const QString fromStep =
            about.isEmpty() ? QString()
                            : QStringLiteral("\n%1 + %2")
                                  .arg(shownName(step->name), momentText(scheduled->ignition - step->time));
        const QString pitch = cue.pitch == 0
                                  ? QString()
                                  : u'\n' + (cue.pitch > 0 ? Tr::tr("%1 forward") : Tr::tr("%1 back"))
                                                .arg(quantityText(std::abs(cue.pitch), Unit::Degrees, 1));
        rows.append(
            {(scheduled->isLitEarly() ? "! " : "") + about + momentText(scheduled->ignition) + fromStep,
             about + momentText(scheduled->time), cue.address, places.value(scheduled->position),
             guessedText(cue.angle, Unit::Degrees, cue.angleGuessed) + pitch,
             effectText(*scheduled->preset, cue)});
    }
    pages.heading(Tr::tr("Cues"), 12);
    pages.table({Tr::tr("Ignition"), Tr::tr("Burst time"), Tr::tr("Address"), Tr::tr("Position"),
                 Tr::tr("Angle"), Tr::tr("Effect")},
                {0.17, 0.115, 0.095, 0.13, 0.08, 0.41}, rows);
}

} // namespace

QByteArray cueSheetPdf(const Show& show, const QString& fileName)
{
    const QString title = show.settings.title.isEmpty() ? fileName : shownName(show.settings.title);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(title);
    writer.setResolution(72);
    writer.setPageLayout({localPaper(), QPageLayout::Portrait, {42, 42, 42, 36}});
    {
        PageWriter pages(writer, title);
        print(pages, writtenOut(show), title);
    }
    return buffer.data();
}

} // namespace kamuro
