#include "widgets/studio/model_page.h"

#include "core/shapes/model_import.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/waiting.h"
#include "widgets/studio/shape_plot.h"
#include <QBoxLayout>
#include <QComboBox>

namespace kamuro {

ModelPage::ModelPage(Workbench& bench)
    : FilePage(bench, makeAction(nullptr, "chooseModel", tr("Choose a model…"), "open"),
               tr("Models (*.obj *.stl *.ply *.gltf *.glb)")),
      m_where(new QComboBox), m_plot(new ShapePlot)
{
    m_where->setObjectName("modelStars");
    m_where->setAccessibleName(tr("Where the stars stand"));
    m_where->addItem(tr("Stars on its sharp edges"), false);
    m_where->addItem(tr("Stars over its surface"), true);
    filterFieldKeys(m_where);
    m_plot->setPrompt(tr("Drop an OBJ, STL, PLY or glTF model here."));
    column().addWidget(m_where);
    column().addWidget(mistakeLabel());
    column().addWidget(m_plot, 1);
    connect(m_where, &QComboBox::activated, this, [this] {
        auto model = form<form::Model>();
        model.filled = m_where->currentData().toBool();
        if (!apply(tr("Change filling"), model))
            display();
    });
}

std::optional<Result<Form>> ModelPage::read(const QString& path)
{
    const auto model = waitFor(window(), tr("Reading the model…"), std::bind_front(importModel, path));
    if (!model)
        return {};
    return *model ? Result<Form>(**model) : model->error();
}

void ModelPage::display()
{
    const bool isRead = bench().layer().shape.is<form::Model>();
    showSource(form<form::Model>().source);
    m_where->setCurrentIndex(m_where->findData(form<form::Model>().filled));
    m_where->setEnabled(isRead);
    if (isRead)
        m_plot->setStars(bench().layer());
    else
        m_plot->setLines({}, {}, 1);
}

} // namespace kamuro
