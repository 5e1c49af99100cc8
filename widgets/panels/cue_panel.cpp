#include "widgets/panels/cue_panel.h"

#include "core/model/names.h"
#include "core/model/shown_name.h"
#include "widgets/controls.h"

#include <QComboBox>

#include <algorithm>

namespace kamuro {
namespace {

void offer(QComboBox& box, const QStringList& names, qsizetype current)
{
    box.clear();
    box.addItems(names);
    box.setCurrentIndex(static_cast<int>(current));
}

} // namespace

CuePanel::CuePanel(Workbench& bench, QAction* newSeed)
    : Panel(bench),
      m_empty(makeLabel(tr("No cue is selected.\n\nClick one on the timeline, or click the sky to add one."),
                        "quiet")),
      m_preset(new QComboBox), m_position(new QComboBox), m_ignition(makeLabel({}, "quiet")),
      m_newSeed(makeButton(newSeed, "button")),
      m_form(new FieldForm(
          bench.document(), cueFields(), Section::Cue,
          Binding<Cue>{[this] { return leadingCue(); }, std::bind_front(&CuePanel::editCues, this)}))
{
    m_empty->setWordWrap(true);
    add(m_empty);
    addForm(m_form);
    add(m_ignition);
    add(m_newSeed);
    for (QComboBox* box : {m_preset, m_position}) {
        tameField(box);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    m_preset->setObjectName("preset");
    m_position->setObjectName("position");
    m_form->addLeadingRow(tr("Preset"), m_preset);
    m_form->addLeadingRow(tr("Position"), m_position);

    connect(m_preset, &QComboBox::activated, this,
            [&bench](int index) { bench.changePreset(bench.show().presets.at(index)); });
    connect(m_position, &QComboBox::activated, this, [&bench](int index) {
        const PositionId position =
            index < bench.show().positions.size() ? bench.show().positions[index].id : PositionId{};
        bench.document().apply(tr("Change position"), withEachCue(bench.show(), bench.cues(), [&](Cue& cue) {
                                   cue.position = position;
                               }));
    });
}

std::optional<Cue> CuePanel::leadingCue() const
{
    const QList<Cue> cues = cuesIn(bench().show(), bench().cues());
    if (cues.isEmpty())
        return {};
    const Cue first = std::ranges::min(cues, {}, &Cue::time);
    return settled(first, *bench().show().preset(first.preset));
}

void CuePanel::editCues(const QString& label, const std::function<Failure(Cue&)>& change)
{
    // A new time moves the selection together; it does not pile the cues up.
    const std::optional<Cue> before = leadingCue();
    if (!before)
        return;
    if (Cue after = *before; !change(after) && after.time != before->time) {
        const QList<Cue> moved = shifted(cuesIn(bench().show(), bench().cues()), after.time - before->time);
        bench().document().apply(label, withCues(bench().show(), moved));
    } else {
        bench().editCues(label, [&](Cue& cue) {
            const double time = cue.time;
            const Failure failure = change(cue);
            cue.time = time;
            return failure;
        });
    }
}

void CuePanel::refresh()
{
    const std::optional<Cue> cue = leadingCue();
    m_empty->setVisible(!cue);
    for (QWidget* part : std::initializer_list<QWidget*>{m_form, m_ignition, m_newSeed})
        part->setVisible(cue.has_value());
    if (!cue)
        return;
    Panel::refresh();
    const Show& show = bench().show();
    const PresetRef preset = show.preset(cue->preset);
    m_form->setHeading(tr("%n selected cue(s)", nullptr, static_cast<int>(bench().cues().size())));
    m_ignition->setText(tr("Ignition at %1 s").arg(locale().toString(ignitionOf(*cue, *preset), 'f', 2)));
    offer(*m_preset, shownNames(namesOf(show.presets)), show.presets.indexOf(preset));

    QStringList positions = shownNames(positionNames(show));
    if (!cue->position)
        positions.append(tr("Origin"));
    offer(*m_position, positions,
          std::ranges::find(show.positions, cue->position, &Position::id) - show.positions.begin());
}

} // namespace kamuro
