#include "widgets/panels/panel.h"

#include "core/presets/layer_edits.h"
#include <QBoxLayout>

namespace kamuro {

Panel::Panel(Workbench& bench) : m_bench(bench), m_column(new QVBoxLayout(new QWidget))
{
    m_column->setContentsMargins(10, 2, 6, 8);
    m_column->setSpacing(8);
    m_column->addStretch();
    setWidget(m_column->parentWidget());
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    const auto refreshInSight = [this] {
        if (isVisible())
            refresh();
    };
    connect(&bench, &Workbench::changed, this, refreshInSight);
    // A refused edit must not leave its value in the field.
    connect(&bench.document(), &Document::refused, this, refreshInSight);
}

void Panel::add(QWidget* widget)
{
    m_column->insertWidget(m_column->count() - 1, widget);
}

FieldForm* Panel::addForm(FieldForm* form)
{
    add(form);
    m_forms.append(form);
    return form;
}

FieldForm* Panel::addLayerForm(Section section)
{
    const Binding<Layer> binding{[this] { return std::vector{m_bench.layer()}; },
                                 std::bind_front(&Workbench::editLayer, &m_bench)};
    m_layerForm = addForm(new FieldForm(m_bench.document(), layerFields(), section, binding));
    return m_layerForm;
}

FieldForm* Panel::addPresetForm(Section section)
{
    const Binding<Preset> binding{[this] { return std::vector{*m_bench.preset()}; },
                                  std::bind_front(&Workbench::editPreset, &m_bench)};
    FieldForm* form = addForm(new FieldForm(m_bench.document(), presetFields(), section, binding));
    form->setHeading(tr("Whole preset"));
    return form;
}

void Panel::refresh()
{
    if (m_layerForm != nullptr)
        m_layerForm->setHeading(tr("Layer: %1").arg(titlesOf(*m_bench.preset()).value(m_bench.layer().id)));
    for (FieldForm* form : std::as_const(m_forms))
        form->refresh();
}

void Panel::showEvent(QShowEvent* event)
{
    refresh();
    QScrollArea::showEvent(event);
}

} // namespace kamuro
