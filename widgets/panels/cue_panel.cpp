#include "widgets/panels/cue_panel.h"

#include "core/model/show/names.h"
#include "core/text/shown_name.h"
#include "widgets/controls/controls.h"

#include <QComboBox>

#include "core/document/cue_commands.h"
#include "core/schedule/outward.h"
#include "core/text/time_text.h"
#include <algorithm>

namespace kamuro {
namespace {

constexpr QSize cardPicture{48, 36};

/// A `current` of -1 stands for mixed values.
void offer(QComboBox& box, const QStringList& names, qsizetype current)
{
    box.clear();
    box.addItems(names);
    box.setPlaceholderText(FieldEditor::mixedText());
    box.setCurrentIndex(static_cast<int>(current));
}

} // namespace

CuePanel::CuePanel(Selection& selection, const QList<QAction*>& onShots, const QList<QAction*>& onBlocks)
    : Panel(selection.document(), ~ShowParts(ShowPart::Markers)), m_selection(selection),
      m_design(makeButton(makeAction(this, "designPreset", tr("Edit the preset of these cues")), "card")),
      m_preset(new QComboBox), m_position(new QComboBox), m_ignition(makeLabel({}, "quiet")),
      m_onShots(makeButtonGrid(onShots, 2)), m_onBlocks(makeButtonGrid(onBlocks, 2)),
      m_resetColors(makeButton(whenTriggered(makeAction(this, "resetColors", tr("Reset the colours")),
                                             [&selection] {
                                                 editCues(selection, tr("Reset the colours"), [](Cue& cue) {
                                                     cue.setColors({});
                                                     return success();
                                                 });
                                             }),
                               "button")),
      m_form(new FieldForm(
          selection.document(), cueFields(), Section::Cue,
          Binding<Cue>{[this] { return m_shown; }, std::bind_front(&CuePanel::editSelected, this)}))
{
    onChange(selection, SelectionPart::Cues | SelectionPart::OpenBlock, this, [this] { refreshInSight(); });
    m_design->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_design->setIconSize(cardPicture);
    m_design->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_design, &QToolButton::clicked, this, [this] {
        if (const PresetRef preset = commonPreset())
            emit presetOpened(preset);
    });
    connect(&m_thumbnails, &Thumbnails::drawn, this, &CuePanel::showPreset);
    add(m_design);
    addForm(m_form);
    add(m_onBlocks);
    add(m_resetColors);

    add(m_onShots);
    for (QComboBox* box : {m_preset, m_position}) {
        filterFieldKeys(box);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    m_preset->setObjectName("preset");
    m_position->setObjectName("position");
    m_form->addLeadingRow(tr("Preset"), m_preset);
    m_form->addLeadingRow(tr("Position"), m_position);
    m_form->addFoldedRow(tr("Ignition"), m_ignition);

    connect(&m_soon, &QTimer::timeout, this, &CuePanel::display);
    connect(m_preset, &QComboBox::activated, this, [&selection](int index) {
        changePreset(selection, selection.working().show().presets.at(index));
    });
    connect(m_position, &QComboBox::activated, this, [&selection](int index) {
        const PositionId position = index < selection.working().show().positions.size()
                                        ? selection.working().show().positions[index].id
                                        : PositionId{};
        selection.working().apply(tr("Change position"),
                                  withEachShot(selection.working().show(), selection.cues(), [&](Shot& shot) {
                                      shot = firedFrom(selection.working().show(), shot, position);
                                  }));
    });
}

Cue CuePanel::completed(Cue cue)
{
    if (Shot* shot = cue.shot())
        *shot = withDefaultsResolved(*shot, *m_selection.working().show().preset(shot->preset),
                                     document().show().placeOf(shot->position).y);
    cue.visit([&](auto& own) { own.colors.main.value = m_resolver.shownColorsOf(cue).first(); });
    return cue;
}

std::vector<Cue> CuePanel::shownCues()
{
    m_resolver.follow(m_selection.working().show());
    std::vector<Cue> cues;
    cues.reserve(m_selection.cues().size());
    for (Cue& cue : m_selection.selectedCues())
        cues.push_back(completed(std::move(cue)));
    if (!cues.empty())
        std::iter_swap(cues.begin(), std::ranges::min_element(cues, {}, &Cue::time));
    return cues;
}

void CuePanel::editSelected(const QString& label, const std::function<Result<>(Cue&)>& change)
{
    const QList<Cue> cues = m_selection.selectedCues();
    if (cues.isEmpty())
        return;
    m_resolver.follow(m_selection.working().show());
    // A new time shifts all selected cues by the same amount, instead of giving them all that time.
    const Cue before = completed(*std::ranges::min_element(cues, {}, &Cue::time));
    if (Cue after = before; change(after) && after.time() != before.time()) {
        const QList<Cue> moved = shifted(cues, after.time() - before.time());
        m_selection.working().apply(label, withCues(m_selection.working().show(), moved));
        return;
    }
    editCues(m_selection, label, [&](Cue& cue) {
        const double time = cue.time();
        cue = completed(cue);
        const Result<> result = change(cue);
        cue.setTime(time);
        if (Shot* shot = cue.shot())
            shot->lift = {};
        return result;
    });
}

PresetRef CuePanel::commonPreset() const
{
    const auto firesTheFirst = [this](const Cue& cue) {
        return !cue.isBlock() && cue.preset() == m_shown.front().preset();
    };
    return !m_shown.empty() && std::ranges::all_of(m_shown, firesTheFirst)
               ? m_selection.working().show().preset(m_shown.front().preset())
               : nullptr;
}

void CuePanel::showPreset()
{
    const PresetRef preset = commonPreset();
    m_design->setVisible(preset != nullptr);
    if (!preset)
        return;
    m_design->defaultAction()->setIcon(m_thumbnails.of(preset, cardPicture * 2));
    m_design->defaultAction()->setIconText(shownName(preset->name).replace(u'&', QStringLiteral("&&")) +
                                           u'\n' + tr("Edit it in Design"));
}

void CuePanel::refresh()
{
    if (!m_soon.defers(m_selection.cues().size()))
        display();
}

void CuePanel::display()
{
    m_soon.stop();
    m_shown = shownCues();
    showPreset();
    const bool hasBlocks = std::ranges::any_of(m_shown, &Cue::isBlock);
    m_onBlocks->setVisible(hasBlocks);
    m_resetColors->setVisible(
        std::ranges::any_of(m_shown, [](const Cue& cue) { return cue.colors().isSet(); }));
    if (m_shown.empty())
        return;
    // The selection has one time, that of its first cue.
    const Cue first = m_shown.front();
    for (Cue& cue : m_shown)
        cue.setTime(first.time());
    Panel::refresh();

    const Show& show = m_selection.working().show();

    const auto agree = [&](auto member) {
        return std::ranges::count(m_shown, std::invoke(member, first), member) == std::ssize(m_shown);
    };
    m_form->setHeading(first.isBlock() && agree(&Cue::pattern)
                           ? tr("%n block(s) of “%1”", nullptr, static_cast<int>(m_shown.size()))
                                 .arg(shownName(show.pattern(first.pattern())->name))
                           : tr("%n selected cue(s)", nullptr, static_cast<int>(m_shown.size())));
    m_form->showRow(m_preset, !hasBlocks);
    m_form->showRow(m_position, !hasBlocks);
    m_ignition->clear();
    if (hasBlocks)
        return;
    const Shot& shot = *first.shot();
    double ignition = HUGE_VAL;
    for (const Shot& each : shotsIn(m_shown))
        ignition = std::min(ignition, ignitionOf(each, *show.preset(each.preset)));
    m_ignition->setText(momentText(ignition));
    offer(*m_preset, shownNames(namesOf(show.presets)), show.presets.indexOf(commonPreset()));

    QStringList positions = shownNames(positionNames(show));
    if (!shot.position)
        positions.append(tr("Origin"));
    const qsizetype place =
        std::ranges::find(show.positions, shot.position, &Position::id) - show.positions.begin();
    offer(*m_position, positions, agree([](const Cue& cue) { return cue.shot()->position; }) ? place : -1);
}

} // namespace kamuro
