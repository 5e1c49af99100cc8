#include "widgets/presenter/presenter_dialog.h"

#include "core/base/tr.h"
#include "core/format/built_in.h"
#include "core/model/show/names.h"
#include "core/playback/speaker.h"
#include "core/schedule/framing.h"
#include "core/text/shown_name.h"
#include "core/text/time_text.h"
#include "widgets/canvas/sky_view.h"
#include "widgets/controls/controls.h"
#include "widgets/fields/options_dialog.h"
#include "widgets/presenter/overlay.h"
#include "widgets/presenter/sleep_inhibitor.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGuiApplication>
#include <QScreen>
#include <QTimeEdit>

namespace kamuro {
namespace {

QComboBox* makeChoice(const char* name, const QList<std::pair<QVariant, QString>>& items,
                      const QVariant& current)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto& [value, text] : items)
        box->addItem(text, value);
    box->setCurrentIndex(std::max(0, box->findData(current)));
    return box;
}

/// A button, and a small sky in which its shell breaks, to check that picture and sound are in sync.
QWidget* makeTestBang(const QComboBox* device, const PresenterOptions& options)
{
    auto* sky = new SkyView;
    sky->setFixedSize(128, 72);
    auto* playback = new Playback(sky);
    auto* speaker = new Speaker(*playback);
    speaker->setParent(sky);
    const auto show =
        std::make_shared<const Show>(soloShow(presetNamed(builtInPresets(), QStringLiteral("Red Peony"))));
    sky->setShow(show);
    sky->setTime(0.8);
    speaker->setSoundSetup({show});
    playback->setRange({-0.6, 3.5});
    QLabel* problem = makeLabel(
        SoundDevice::list().isEmpty() ? Tr::tr("No sound device was found.") : QString(), "mistake");
    problem->setWordWrap(true);
    QObject::connect(playback, &Playback::moved, sky, [sky](double time) { sky->setTime(time); });
    QObject::connect(speaker, &Speaker::silenced, problem,
                     [problem] { problem->setText(Tr::tr("No sound device was found.")); });
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->addWidget(makeButton(whenTriggered(makeAction(sky, "testBang", Tr::tr("Test bang")),
                                            [=, &options] {
                                                playback->setPlaying(false);
                                                speaker->setDevice(device->currentData().toByteArray(),
                                                                   options.delayMs / 1000.0);
                                                playback->seek(playback->range().min);
                                                playback->setPlaying(true);
                                            }),
                              "button"));
    row->addWidget(problem, 1);
    row->addWidget(sky);
    return row->parentWidget();
}

Result<> checkOptions(const PresenterOptions& options, const Show& show)
{
    using enum PresenterOptions::Source;
    if (options.composes() && options.source == Favourites && options.favourites.isEmpty())
        return Error{
            Tr::tr("You have no favourites yet. Star some in the Presets dock, or use the built-in ones.")};
    if (options.composes() && options.source == Show && show.presets.isEmpty())
        return Error{Tr::tr("This show has no presets yet. Use the built-in ones.")};
    return options.overlay ? checkOverlay() : success();
}

} // namespace

bool askPresenterOptions(QWidget* parent, const Show& show, PresenterOptions& options, QWidget* deck)
{
    PresenterOptions edited = options;
    OptionsDialog dialog(
        parent, Tr::tr("Present"),
        Tr::tr("During the show, Space pauses, the arrows seek, M mutes, B fades to black and Esc ends it."),
        presenterFields(), edited);
    QList<std::pair<QVariant, QString>> screens;
    for (const QScreen* screen : QGuiApplication::screens()) {
        const QString text = QStringLiteral("%1, %2×%3")
                                 .arg(screen->name())
                                 .arg(screen->size().width() * screen->devicePixelRatio(), 0, 'f', 0)
                                 .arg(screen->size().height() * screen->devicePixelRatio(), 0, 'f', 0);
        screens.insert(screen == parent->screen() ? screens.size() : 0,
                       {screen->name(), screen == parent->screen() ? Tr::tr("This screen") : text});
    }
    QList<std::pair<QVariant, QString>> devices{{QByteArray(), Tr::tr("The usual device")}};
    for (const auto& [id, name] : SoundDevice::list())
        devices.append({id, name});
    QList<Marker> markers = show.markers;
    std::ranges::sort(markers, {}, &Marker::time);
    QList<std::pair<QVariant, QString>> moments;
    for (const Marker& marker : std::as_const(markers))
        moments.append(
            {marker.time, QStringLiteral("%1 (%2)").arg(shownName(marker.name), momentText(marker.time))});
    moments.append({0.0, Tr::tr("The start of the show")});

    QComboBox* screen = makeChoice("screen", screens, edited.screen);
    QComboBox* device = makeChoice("device", devices, edited.device);
    QComboBox* moment = makeChoice("moment", moments, edited.moment > 0 ? edited.moment : -1);
    auto* clock = new QTimeEdit(edited.clock);
    clock->setObjectName("clock");
    clock->setDisplayFormat(QStringLiteral("HH:mm:ss"));
    clock->setButtonSymbols(QAbstractSpinBox::NoButtons);
    QLabel* when = makeLabel({}, "quiet");
    FieldForm& form = dialog.form();
    form.addLeadingRow(Tr::tr("Screen"), screen);
    form.addFoldedRow(Tr::tr("Sound"), device);
    form.addFoldedRow({}, makeTestBang(device, edited));
    dialog.addBelow(deck);
    form.addTrailingRow(Tr::tr("So that"), moment);
    form.addTrailingRow(Tr::tr("falls at"), clock);
    form.addTrailingRow({}, when);
    const Result<> awake = SleepInhibitor().checkAgreed();
    const double seconds = durationOf(show);
    const auto follow = [&] {
        const Result<> playable = checkOptions(edited, show);
        dialog.setVerdict((playable ? awake : playable).errorMessage(), static_cast<bool>(playable));
        for (QWidget* row : std::initializer_list<QWidget*>{moment, clock, when})
            form.showRow(row, edited.waitsForClock());
        deck->setVisible(edited.firesLive());
        edited.moment = edited.waitsForClock() ? moment->currentData().toDouble() : 0;
        edited.clock = clock->time();
        const QDateTime now = QDateTime::currentDateTime();
        when->setText(startText(edited, dueTimeOf(edited, seconds, now), now));
    };
    QObject::connect(&dialog, &OptionsDialog::edited, when, follow);
    QObject::connect(clock, &QTimeEdit::timeChanged, when, follow);
    QObject::connect(moment, &QComboBox::currentIndexChanged, when, follow);
    follow();
    if (dialog.exec() != QDialog::Accepted)
        return false;
    options = edited;
    options.screen = screen->currentData().toString();
    options.device = device->currentData().toByteArray();
    return true;
}

} // namespace kamuro
