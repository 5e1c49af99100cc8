#include "widgets/panels/preset_header.h"

#include "core/base/limits.h"
#include "core/fields/set_field.h"
#include "core/model/preset/caliber.h"
#include "core/presets/recoloring.h"
#include "core/text/shown_name.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"
#include "widgets/fields/color_picker.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

namespace kamuro {
namespace {

constexpr qsizetype mostColorDots = 4;

QString caliberText(double millimetres)
{
    const QString metric = quantityText(millimetres, Unit::Millimetres);
    return millimetres >= 50 && std::fmod(millimetres, 25) == 0
               ? QStringLiteral("%1″ %2").arg(millimetres / 25).arg(metric)
               : metric;
}

} // namespace

PresetHeader::PresetHeader(PresetEditor& presetEditor, const Actions& actions)
    : m_presetEditor(presetEditor), m_name(new QLineEdit),

      m_caliber(new QComboBox), m_reach(makeLabel({}, "quiet"))
{
    m_name->setObjectName("presetName");
    m_name->setProperty("role", "title");
    m_name->setAccessibleName(tr("Name of the preset"));
    m_name->setToolTip(tr("Click to rename"));
    m_name->setMaxLength(limits::nameLength);
    filterFieldKeys(m_name);
    m_name->installEventFilter(this);
    m_reach->setObjectName("presetReach");
    m_reach->setWordWrap(true);

    m_caliber->setObjectName("presetCaliber");
    m_caliber->setAccessibleName(tr("Calibre"));
    m_caliber->setToolTip(tr("Calibre"));
    for (const int caliber : usualCalibers)
        m_caliber->addItem(caliberText(caliber));
    filterFieldKeys(m_caliber);
    auto* title = new QHBoxLayout;
    title->setSpacing(2);
    title->addWidget(m_name, 1);
    for (qsizetype index = 0; index < mostColorDots; ++index) {
        m_colors.append(makeColorDot(
            whenTriggered(makeAction(this, "presetColor", tr("Change this colour in the whole preset")),
                          [this, index] { pickInPlaceOf(index); })));
        title->addWidget(m_colors.last());
    }
    title->addWidget(makeButton(actions.variations));
    title->addWidget(m_caliber);

    QToolButton* unique = makeButton(actions.makeUnique, "link");
    connect(actions.makeUnique, &QAction::enabledChanged, unique, &QWidget::setVisible);
    auto* reach = new QHBoxLayout;
    reach->addWidget(m_reach, 1);
    reach->addWidget(unique);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(title);
    column->addLayout(reach);
    column->addWidget(makeButtonGrid(actions.main, 2));
    unique->setVisible(actions.makeUnique->isEnabled());
    // These buttons leave the focus where it is, so a name still being typed is taken first.
    for (const QToolButton* button : findChildren<QToolButton*>())
        connect(button, &QToolButton::pressed, this, &PresetHeader::rename);

    connect(m_name, &QLineEdit::editingFinished, this, &PresetHeader::rename);
    connect(m_name, &QLineEdit::returnPressed, m_name, &QWidget::clearFocus);

    connect(m_caliber, &QComboBox::activated, this, [this](int index) {
        const double caliber = usualCalibers.at(index);
        m_presetEditor.editPreset(tr("Change calibre"), [&](Preset& preset) {
            return setField(presetFields(), preset, preset.caliber, caliber);
        });
    });
    onChange(presetEditor, PresetEditor::Part::Preset, this, [this] { refresh(); });
    onChange(presetEditor.document(), ShowPart::Presets | ShowPart::Cues | ShowPart::Patterns, this,
             [this] { showReach(); });
    refresh();
}

bool PresetHeader::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const QEvent::Type type = event->type();
    if (!m_name->isModified() &&
        (type == QEvent::FocusIn || type == QEvent::FocusOut || type == QEvent::Resize))
        showName();
    return false;
}

void PresetHeader::showName()
{
    // Copies differ at the end of their names, so the middle is elided.
    const QString name = shownName(m_presetEditor.preset()->name);
    m_name->setText(m_name->hasFocus()
                        ? name
                        : m_name->fontMetrics().elidedText(name, Qt::ElideMiddle, m_name->width() - 8));
}

void PresetHeader::rename()
{
    if (!m_name->isModified())
        return;
    m_name->setModified(false);
    m_presetEditor.renamePreset(m_name->text());
    refresh();
}

void PresetHeader::pickInPlaceOf(qsizetype index)
{
    const PresetRef before = m_presetEditor.preset();
    const Rgb from = mainColorsOf(*before).at(index);
    const auto use = [&](Rgb color) {
        m_presetEditor.editPreset(tr("Change colour"), [&](Preset& preset) {
            preset.layers = before->layers;
            if (color != from)
                recolor(preset, from, color);
            return success();
        });
    };
    pickColor({m_colors[index], m_presetEditor.document(), from, use});
}

void PresetHeader::refresh()
{
    const PresetRef preset = m_presetEditor.preset();
    showName();
    const Palette colors = mainColorsOf(*preset);
    for (qsizetype index = 0; index < m_colors.size(); ++index) {
        m_colors[index]->defaultAction()->setIcon(theme::dot(colors.value(index).color()));
        m_colors[index]->setVisible(index < colors.size());
    }
    m_caliber->setPlaceholderText(caliberText(preset->caliber));
    m_caliber->setCurrentIndex(m_caliber->findText(caliberText(preset->caliber)));
    showReach();
}

void PresetHeader::showReach()
{
    const int uses = m_presetEditor.document().schedule().usesOf(m_presetEditor.preset()->id);
    if (!m_presetEditor.presetIsInShow())
        m_reach->setText(tr("An edit makes a copy in this show."));
    else if (uses == 0)
        m_reach->setText(tr("This show’s copy. No cue uses it yet."));
    else
        m_reach->setText(tr("Edits change %n cue(s).", nullptr, uses));
}

} // namespace kamuro
