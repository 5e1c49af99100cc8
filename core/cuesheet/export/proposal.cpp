#include "core/cuesheet/export/proposal.h"

#include "core/cuesheet/export/page_writer.h"
#include "core/cuesheet/export/totals.h"
#include "core/render/renderer.h"
#include "core/text/shown_name.h"
#include "core/text/time_text.h"
#include "core/text/units.h"

#include <QLocale>

namespace kamuro {
namespace {

constexpr QColor quietInk{96, 102, 116};
constexpr QColor goldInk{176, 120, 16};
constexpr int mostColumns = 5;
constexpr int mostSections = 15;

/// The time within the stretch at which the most stars have just opened.
double fullestMoment(const Schedule& schedule, Range seconds)
{
    constexpr double opening = 1.1;
    constexpr double together = 1.5;
    std::pair<double, double> best(0, seconds.min);
    auto first = schedule.from(seconds.min);
    double sum = 0;
    const auto weightOf = [](const ScheduledCue& cue) {
        return cue.design->caliber * cue.design->caliber *
               (kindOf(*cue.design) == EffectKind::Shell ? 1 : 0.05);
    };
    for (auto cue = first; cue != schedule.cues().end() && cue->time < seconds.max; ++cue) {
        for (sum += weightOf(*cue); first->time < cue->time - together; ++first)
            sum -= weightOf(*first);
        best = std::max(best, {sum, cue->time + opening});
    }
    return best.second;
}

class Proposal {
public:
    Proposal(Show show, const Progress& progress) : m_progress(progress)
    {
        show.titles.clear();
        if (ratioOf(show.settings.aspect) < 1 && !show.settings.scene.isPhoto())
            show.settings.aspect = Aspect::Wide;
        m_show = std::make_shared<const Show>(show);
        m_schedule.follow(show);
        m_totals = totalsOf(m_schedule);
    }

    bool isEmpty() const { return m_schedule.cues().empty(); }

    void printCover(PageWriter& pages, const QString& title)
    {
        // Before the finale the bursts are still apart, and their trails make the better photograph.
        constexpr double shutter = 2.5;
        const double moment = fullestMoment(m_schedule, {0, 0.8 * m_schedule.duration()}) + shutter / 2;
        paintPicture(pages, pages.take(pages.width() * 9 / 16), moment, shutter, 0);
        pages.take(34);
        write(pages, pages.take(14), Tr::tr("Proposal for a fireworks display").toUpper(), 9, true, goldInk);
        write(pages, pages.take(46), title, title.size() > 28 ? 19 : 30, true, Qt::black);
        pages.take(22);
        QList<std::pair<QString, QString>> figures{
            {timeText(m_schedule.duration(), 0), Tr::tr("Duration")},
            {QLocale().toString(m_totals.all.shots), Tr::tr("Shots")},
            {quantityText(m_totals.byCaliber.rbegin()->first, Unit::Millimetres), Tr::tr("Largest calibre")}};
        if (m_totals.hasCost())
            figures.append({moneyText(m_totals.all.cost, m_show->settings.currency),
                            m_totals.all.unpricedCues > 0 ? Tr::tr("Cost, in part") : Tr::tr("Cost")});
        const QRectF band = pages.take(62);
        pages.painter().fillRect(QRectF(band.topLeft(), QSizeF(band.width(), 0.6)), goldInk);
        for (int index = 0; index < figures.size(); ++index) {
            const QRectF cell(index * band.width() * 0.23, band.top() + 10,
                              band.width() * (index == 3 ? 0.31 : 0.23), 26);
            write(pages, cell, figures[index].first, 18, false, Qt::black);
            write(pages, cell.translated(0, 20), figures[index].second, 9, false, quietInk);
        }
        if (!m_show->music.isSet())
            return;
        constexpr int mostSongs = 12;
        QList<Song> songs = m_show->music.songs;
        std::ranges::stable_sort(songs, {}, &Song::start);
        pages.take(16);
        pages.heading(Tr::tr("Music"), 12);
        for (const Song& song : songs.mid(0, mostSongs)) {
            const QRectF line = pages.take(15);
            write(pages, line, timeText(song.start, 0), 10, false, quietInk);
            write(pages, line.adjusted(44, 0, 0, 0), song.name(), 10, false, Qt::black);
        }
        if (songs.size() > mostSongs)
            write(pages, pages.take(15), QStringLiteral("…"), 10, false, quietInk);
    }

    void printDetails(PageWriter& pages)
    {
        constexpr double gap = 4;
        constexpr qsizetype mostRows = 14;
        pages.newPage();
        const QList<std::pair<Marker, Range>> sections = shownSections();
        pages.heading(Tr::tr("The course of the show"), 12);
        const int columns = sections.size() > 12 ? mostColumns : mostColumns - 1;
        const double width = (pages.width() - gap * (columns - 1)) / columns;
        QRectF row;
        for (int index = 0; index < sections.size() && !m_progress.isCancelled(); ++index) {
            if (index % columns == 0)
                row = pages.take(width * 9 / 16 + 18);
            const QRectF area(index % columns * (width + gap), row.top(), width, width * 9 / 16);
            const auto& [marker, seconds] = sections[index];
            paintPicture(pages, area, fullestMoment(m_schedule, seconds), 0,
                         (index + 1.0) / (mostSections + 1));
            write(pages, QRectF(area.left(), area.bottom(), width, 14),
                  timeText(seconds.min, 0) + u' ' + shownName(marker.name), 8, false, Qt::black);
        }
        pages.heading(Tr::tr("Site plan"), 12);
        pages.sitePlan(*m_show, 60, false);
        pages.heading(Tr::tr("Summary"), 12);
        QList<QStringList> rows = summaryTable(m_totals, m_show->settings.currency);
        // Of very many calibres, the largest are listed.
        if (rows.size() > mostRows) {
            rows.remove(1, rows.size() - mostRows);
            rows[1] = QStringList{QStringLiteral("…")};
        }
        pages.table(rows);
    }

private:
    static void write(PageWriter& pages, const QRectF& area, const QString& text, int size, bool bold,
                      const QColor& ink)
    {
        pages.setFont(size, bold);
        pages.painter().setPen(ink);
        pages.painter().drawText(area, Qt::AlignVCenter, pages.elided(text, area.width()));
        pages.painter().setPen(Qt::black);
    }

    /// The sections that fire something; of too many, those with the most shots. A show without markers is
    /// cut evenly.
    QList<std::pair<Marker, Range>> shownSections() const
    {
        QList<std::pair<Marker, Range>> sections;
        auto counted = m_totals.bySection;
        std::ranges::stable_sort(counted, std::greater(),
                                 [](const auto& section) { return section.count.shots; });
        for (const auto& [marker, count, end] : counted.mid(0, mostSections)) {
            if (count.shots > 0)
                sections.append({marker, {marker.time, end}});
        }
        constexpr int parts = 8;
        const double part = m_schedule.duration() / parts;
        if (m_show->markers.isEmpty()) {
            sections.clear();
            for (int index = 0; index < parts; ++index)
                sections.append({{}, {index * part, (index + 1) * part}});
        }
        std::ranges::sort(sections, {}, [](const auto& section) { return section.second.min; });
        return sections;
    }

    void paintPicture(PageWriter& pages, const QRectF& area, double time, double shutter, double done)
    {
        constexpr double pixelsInPoint = 3.5;
        const RenderSetup setup{
            .show = m_show, .size = (area.size() * pixelsInPoint).toSize(), .shutter = shutter};
        pages.painter().drawImage(
            area, m_renderer.render(setup, time, Renderer::Pass::Whole, m_progress.heldAt(done)));
    }

    const Progress& m_progress;
    ShowRef m_show;
    Schedule m_schedule;
    Totals m_totals;
    Renderer m_renderer;
};

} // namespace

Result<QByteArray> proposalPdf(const Show& show, const QString& fileName, const Progress& progress)
{
    Proposal proposal(show, progress);
    if (proposal.isEmpty())
        return Error{Tr::tr("The show has no cues to propose.")};
    const QString title = show.settings.title.isEmpty() ? fileName : shownName(show.settings.title);
    const QByteArray pdf = pdfOf(title, [&](PageWriter& pages) {
        proposal.printCover(pages, title);
        proposal.printDetails(pages);
    });
    return progress.report(1) ? Result(pdf) : cancelled();
}

} // namespace kamuro
