#include "widgets/presenter/presenter_options.h"

#include "core/base/tr.h"

#include <QSettings>

namespace kamuro {

PresenterOptions PresenterOptions::remembered()
{
    QSettings settings;
    settings.beginGroup("presenter");
    return {.calm = settings.value("calm").toBool(),
            .screen = settings.value("screen").toString(),
            .device = settings.value("device").toByteArray(),
            .delayMs = settings.value("delay").toInt()};
}

void PresenterOptions::remember() const
{
    QSettings settings;
    settings.beginGroup("presenter");
    settings.setValue("calm", calm);
    settings.setValue("screen", screen);
    settings.setValue("device", device);
    settings.setValue("delay", delayMs);
}

const Fields<PresenterOptions>& presenterFields()
{
    static const Fields<PresenterOptions> fields{
        field("loop", &PresenterOptions::loop, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Loop"),
              QT_TRANSLATE_NOOP("Field",
                                "At the end the show starts again. Without this the screen stays black"))
            .in(Section::Options)
            .when([](const PresenterOptions& options) { return !options.endless; }),
        field("live", &PresenterOptions::live,
              kind::Choice{
                  {{PresenterOptions::Live::Off, "off", QT_TRANSLATE_NOOP("Field", "Off")},
                   {PresenterOptions::Live::OverShow, "over", QT_TRANSLATE_NOOP("Field", "Over the show")},
                   {PresenterOptions::Live::EmptySky, "empty",
                    QT_TRANSLATE_NOOP("Field", "Over an empty sky")}}},
              QT_TRANSLATE_NOOP("Field", "Fire live"),
              QT_TRANSLATE_NOOP("Field",
                                "The keys 1 to 9 and clicks fire presets, and the right button draws rays"))
            .in(Section::Options)
            .when([](const PresenterOptions& options) { return !options.endless && !options.overlay; }),
        field("start", &PresenterOptions::start,
              kind::Choice{
                  {{PresenterOptions::Start::AtOnce, "now", QT_TRANSLATE_NOOP("Field", "At once")},
                   {PresenterOptions::Start::OnSpace, "space",
                    QT_TRANSLATE_NOOP("Field", "When I press Space")},
                   {PresenterOptions::Start::ByClock, "clock", QT_TRANSLATE_NOOP("Field", "By the clock")}}},
              QT_TRANSLATE_NOOP("Field", "Start"),
              QT_TRANSLATE_NOOP("Field", "Until then the screen is black"))
            .in(Section::Options),
        field("fill", &PresenterOptions::fillsWait, kind::Toggle{},
              QT_TRANSLATE_NOOP("Field", "Fill the wait"),
              QT_TRANSLATE_NOOP("Field", "An endless show plays until shortly before the start"))
            .in(Section::Options)
            .when(
                [](const PresenterOptions& options) { return options.waitsForClock() && !options.endless; }),
        field("presets", &PresenterOptions::source,
              kind::Choice{
                  {{PresenterOptions::Source::BuiltIn, "built-in", QT_TRANSLATE_NOOP("Field", "Built-in")},
                   {PresenterOptions::Source::Favourites, "favourites",
                    QT_TRANSLATE_NOOP("Field", "Favourites")},
                   {PresenterOptions::Source::Show, "show", QT_TRANSLATE_NOOP("Field", "This show")}}},
              QT_TRANSLATE_NOOP("Field", "Presets"),
              QT_TRANSLATE_NOOP("Field", "Where the presets are picked from"))
            .in(Section::Options)
            .when([](const PresenterOptions& options) { return options.composes(); }),
        field("intensity", &PresenterOptions::intensity, kind::Number{{0, 1}, Unit::Fraction, 0, {0, 1}},
              QT_TRANSLATE_NOOP("Field", "Intensity"),
              QT_TRANSLATE_NOOP("Field", "From a few shells at a time to a full sky"))
            .in(Section::Options)
            .when([](const PresenterOptions& options) { return options.composes(); }),
        field("countdown", &PresenterOptions::countsDown, kind::Toggle{},
              QT_TRANSLATE_NOOP("Field", "Countdown"),
              QT_TRANSLATE_NOOP("Field", "The audience sees the time that is left"))
            .in(Section::Options)
            .when([](const PresenterOptions& options) { return options.waitsForClock(); }),
        field(
            "endless", &PresenterOptions::endless, kind::Toggle{},
            QT_TRANSLATE_NOOP("Field", "Improvise for ever"),
            QT_TRANSLATE_NOOP(
                "Field",
                "In place of the cues and the music, a show that is composed as it goes, in the same scene"))
            .under(Section::Options),
        field("calm", &PresenterOptions::calm, kind::Toggle{}, QT_TRANSLATE_NOOP("Field", "Reduce flashing"),
              QT_TRANSLATE_NOOP("Field", "Strobes burn steadily, and breaks and crackle are soft"))
            .under(Section::Options),
        field(
            "overlay", &PresenterOptions::overlay, kind::Toggle{},
            QT_TRANSLATE_NOOP("Field", "Over the desktop"),
            QT_TRANSLATE_NOOP(
                "Field", "Only the fireworks are seen, over all other windows, and clicks pass through them"))
            .under(Section::Options),
        field("delay", &PresenterOptions::delayMs, kind::Count{{0, 1000}, {0, 500}},
              QT_TRANSLATE_NOOP("Field", "Speaker delay, ms"),
              QT_TRANSLATE_NOOP("Field", "Wireless speakers sound late, often by 200 ms. Raise this until "
                                         "the test bang and its flash come together"))
            .under(Section::Options),
    };
    return fields;
}

QDateTime dueTimeOf(const PresenterOptions& options, double showSeconds, const QDateTime& now)
{
    // A show without an end can start up to an hour late. After that it waits for the next day.
    constexpr double openEnd = 3600;
    const bool isOpenEnded = options.endless || options.loop || options.firesLive();
    const double left =
        std::max(options.endless ? 0 : showSeconds - options.moment, isOpenEnded ? openEnd : 0);
    QDateTime due(now.date().addDays(-1), options.clock);
    while (due.addMSecs(qRound64(1000 * left)) < now)
        due = QDateTime(due.date().addDays(1), options.clock);
    return due;
}

QString startText(const PresenterOptions& options, const QDateTime& due, const QDateTime& now)
{
    const QDateTime start = due.addMSecs(qRound64(-1000 * options.moment));
    if (start < now)
        return Tr::tr("The show joins in at once, part of the way through.");
    return (start.date() > now.date() ? Tr::tr("The show starts tomorrow at %1.")
                                      : Tr::tr("The show starts at %1."))
        .arg(start.time().toString());
}

} // namespace kamuro
