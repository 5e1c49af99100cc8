#include "widgets/panels/preset_header.h"

#include "core/model/limits.h"
#include "widgets/controls.h"

#include <QGridLayout>
#include <QLineEdit>

namespace kamuro {

PresetHeader::PresetHeader(Workbench& bench, QAction* makeUnique, QAction* saveToLibrary)
    : m_bench(bench), m_name(new QLineEdit), m_reach(makeLabel({}, "quiet"))
{
    m_name->setObjectName("presetName");
    m_name->setProperty("role", "title");
    m_name->setAccessibleName(tr("Name of the preset"));
    m_name->setToolTip(tr("Click to rename"));
    m_name->setMaxLength(limits::nameLength);
    tameField(m_name);
    m_reach->setObjectName("presetReach");
    m_reach->setWordWrap(true);

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    for (QAction* action : {makeUnique, saveToLibrary}) {
        QToolButton* button = makeButton(action, "button");
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttons->addWidget(button);
        // These buttons leave the focus where it is, so a name still being typed is taken first.
        connect(button, &QToolButton::pressed, this, &PresetHeader::rename);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_name);
    column->addWidget(m_reach);
    column->addLayout(buttons);

    connect(m_name, &QLineEdit::editingFinished, this, &PresetHeader::rename);
    connect(m_name, &QLineEdit::returnPressed, m_name, &QWidget::clearFocus);
    connect(&bench, &Workbench::changed, this, &PresetHeader::refresh);
    refresh();
}

void PresetHeader::rename()
{
    if (!m_name->isModified())
        return;
    m_name->setModified(false);
    m_bench.renamePreset(m_name->text());
    refresh();
}

void PresetHeader::refresh()
{
    const PresetRef preset = m_bench.preset();
    m_name->setText(preset->name);
    m_name->setCursorPosition(0);
    const int uses = m_bench.show().usesOf(preset->id);
    if (!m_bench.presetIsInShow())
        m_reach->setText(tr("An edit makes a copy in this show."));
    else if (uses == 0)
        m_reach->setText(tr("This show’s copy. No cue uses it yet."));
    else
        m_reach->setText(tr("This show’s copy. Edits change %n cue(s).", nullptr, uses));
}

} // namespace kamuro
