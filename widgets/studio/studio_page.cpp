#include "widgets/studio/studio_page.h"

#include "core/presets/grid.h"
#include "core/presets/shape_edits.h"
#include "widgets/controls/controls.h"

#include <QBoxLayout>
#include <QScopedValueRollback>

namespace kamuro {

StudioPage::StudioPage(const StudioContext& context)
    : m_presetEditor(context.presetEditor), m_controller(context.controller), m_column(new QVBoxLayout(this)),
      m_mistake(makeLabel({}, "mistake"))
{
    m_column->setContentsMargins({});
    m_column->setSpacing(6);
    m_mistake->setObjectName("mistake");
    m_mistake->setWordWrap(true);
    m_mistake->hide();
}

void StudioPage::follow()
{
    if (!m_applying)
        showMistake({});
    display();
}

bool StudioPage::apply(const QString& label, const Form& form, Placing placing)
{
    Layer edited = m_presetEditor.layer();
    const Result<> result = placing == Placing::OnGrid ? setFormOnGrid(edited, form, *m_presetEditor.preset())
                                                       : setForm(edited, form);
    showMistake(result ? QString() : result.error().message);
    const QScopedValueRollback applying(m_applying, true);
    return result && m_presetEditor.editLayer(label, [&](Layer& layer) {
        layer = edited;
        return success();
    });
}

void StudioPage::showMistake(const QString& mistake)
{
    m_mistake->setText(mistake.left(1).toUpper() + mistake.mid(1));
    m_mistake->setVisible(!mistake.isEmpty());
}

} // namespace kamuro
