#include "widgets/studio/model_page.h"

#include "core/base/file_types.h"
#include "core/shapes/import/model_import.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/waiting.h"
#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QHBoxLayout>

namespace kamuro {

ModelPage::ModelPage(const StudioContext& context)
    : FilePage(context, makeAction(nullptr, "chooseModel", tr("Choose a model…"), "open"),
               fileFilter(tr("Models"), {FileKind::Model})),
      m_where(new QComboBox), m_tip(makeAction(this, "standUpright", tr("Stand upright")))
{
    m_where->setObjectName("modelStars");
    m_where->setAccessibleName(tr("Where the stars stand"));
    m_where->addItem(tr("Stars on its lines"), false);
    m_where->addItem(tr("Stars over its surface"), true);
    filterFieldKeys(m_where);

    m_tip->setToolTip(tr("Tips the model by a quarter turn, for a file in which another axis is up"));
    auto* row = new QHBoxLayout;
    row->addWidget(m_where, 1);
    row->addWidget(makeButton(m_tip, "button"));
    column().addLayout(row);
    connect(m_tip, &QAction::triggered, this, &ModelPage::tipBack);
    column().addWidget(mistakeLabel());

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
    if (!*model)
        return model->error();
    m_read = **model;
    return Form(m_read.model);
}

void ModelPage::tipBack()
{
    const auto shown = form<form::Model>();
    form::Model tipped = tippedBack(shown);
    if (isLastRead() && shown.edges == m_read.model.edges) {
        const Mesh mesh = tippedBack(m_read.mesh);
        const auto made =
            waitFor(window(), tr("Reading the model…"), [mesh](const Progress&) { return modelOf(mesh); });
        if (!made)
            return;
        tipped = {shown.source, shown.filled, made->edges, made->surface};
        m_read = {tipped, mesh};
    }
    apply(tr("Stand upright"), tipped);
}

void ModelPage::display()
{
    const bool isRead = presetEditor().layer().shape.is<form::Model>();
    showSource(isRead ? form<form::Model>().source : tr("OBJ, STL, PLY, 3MF or glTF"));
    m_where->setCurrentIndex(m_where->findData(form<form::Model>().filled));
    m_where->setEnabled(isRead);
    m_tip->setEnabled(isRead);
}

} // namespace kamuro
